#pragma once

#include <deque>
#include <optional>

#include "common/neural/trainer.hpp"
#include "model.hpp"

namespace rimando::fast {

/// A copy of an example with the mentions that are to be linked: its factory's, or else the gold.
Example with_mentions(const Example& example, const Context& context);

/// Teaches a window a step. A few documents take turns, each from its start to its end, so that a
/// mention meets the entities of earlier windows as it will at prediction.
class WindowCourse final : public neural::Course {
 public:
  /// The examples have mentions, and must outlive it.
  WindowCourse(const Model& model, std::span<const Example> examples);

  [[nodiscard]] std::vector<const neural::Segment*> segments() const;

  std::size_t plan_epoch(Random& random) override;
  Tensor loss(std::size_t step, Noise& noise) override;

 private:
  struct Lesson {
    std::unique_ptr<Text> text;
    std::optional<Discourse> discourse;
    Cues cues;
    /// The gold entity of each mention.
    std::vector<std::uint32_t> entities;
    /// The type of each gold entity, if the corpus gives them.
    std::vector<std::uint8_t> types;
    /// It lacks the singletons that other corpora of its scheme have, so an unmarked word may well
    /// start a mention.
    bool is_partial = false;
    /// For each window, a stretch of `cues.order`.
    std::vector<std::span<const MentionId>> mentions;

    /// From its first window to its last: the gold entities so far, by their first mentions, and
    /// each mention's vector as it was in its own step.
    std::optional<Memory> memory;
    std::unordered_map<std::uint32_t, MentionId> openers;
    Tensor vectors;
  };

  [[nodiscard]] Tensor finding_loss(const Lesson& lesson, std::span<const MentionId> mentions,
                                    const Page& page, Noise& noise) const;
  /// Undefined when no mention of the window has anything to teach.
  [[nodiscard]] Tensor linking_loss(Lesson& lesson, std::span<const MentionId> mentions,
                                    const Tensor& vectors, Noise& noise);

  const Model* model_;
  Random slips_{0};
  std::deque<Lesson> lessons_;
  /// Lessons and their windows.
  std::vector<std::pair<std::size_t, std::size_t>> steps_;
};

}  // namespace rimando::fast
