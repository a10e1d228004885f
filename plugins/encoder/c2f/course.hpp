#pragma once

#include "common/neural/trainer.hpp"
#include "model.hpp"

namespace rimando::c2f {

/// Summed over the rows. `entities` is [spans], with -1 for a span that is no mention.
Tensor marginal_loss(const Ranking& ranking, const Tensor& entities);
Tensor hinge_loss(const Ranking& ranking, const Tensor& entities);

/// One step for each window of a few segments, drawn anew in every epoch.
class WindowCourse final : public neural::Course {
 public:
  WindowCourse(const Model& model, std::span<const Example* const> examples, const Context& context,
               const Workers& workers);

  [[nodiscard]] std::vector<const neural::Segment*> segments() const;

  std::size_t plan_epoch(Random& random) override;
  Tensor loss(std::size_t step, neural::Noise& noise) override;

 private:
  struct Text {
    const Document* document = nullptr;
    neural::Segments segments{};
    std::optional<Answers> answers{};
  };
  struct Step {
    const Answers* answers = nullptr;
    Window window{};
  };

  const Model* model_;
  std::vector<Text> texts_;
  std::vector<Step> steps_;
};

}  // namespace rimando::c2f
