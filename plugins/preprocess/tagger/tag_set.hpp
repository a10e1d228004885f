#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rimando/binary.hpp"
#include "rimando/hash.hpp"
#include "rimando/node.hpp"

namespace rimando::tagger {

using TagId = std::uint32_t;

/// A part of speech with its features.
struct Tag {
  Upos upos = Upos::none;
  std::string features{};
  /// Whether a word that the dictionary lacks may have it.
  bool open = false;
  /// The part of speech with the verb form, and the whole tag, as features.
  Hash coarse{};
  Hash fine{};
  /// The score that it takes from each feature's group of scores.
  std::vector<std::size_t> columns{};
};

/// The tags, and how a row of scores rates them. A row has a group of scores for the part of speech
/// and one for each feature, so a tag that training never saw is rated by its parts.
class TagSet {
 public:
  TagSet() = default;
  explicit TagSet(BinaryReader& reader);
  void save(BinaryWriter& writer) const;

  TagId add(Upos upos, const std::string& features);
  /// Ends the adding. `counts` says how often training saw each tag.
  void close(std::vector<std::size_t> counts);

  [[nodiscard]] std::size_t size() const { return tags_.size(); }
  [[nodiscard]] const Tag& operator[](TagId tag) const { return tags_[tag]; }
  [[nodiscard]] std::size_t width() const { return group_starts_.back(); }
  [[nodiscard]] std::span<const TagId> open_tags(Upos upos) const {
    return open_tags_[static_cast<std::size_t>(upos)];
  }

  [[nodiscard]] Upos best_upos(std::span<const float> scores) const;
  /// Comparable among the tags of one part of speech.
  [[nodiscard]] float rate(TagId tag, std::span<const float> scores) const;
  /// Turns scores into the gradient of the cross-entropy.
  void differentiate(TagId truth, bool with_features, std::span<float> scores) const;

 private:
  void lay_out();

  std::vector<Tag> tags_;
  std::map<std::pair<Upos, std::string>, TagId> ids_;
  /// Of the features' groups; the parts of speech come before them.
  std::vector<std::size_t> group_starts_;
  std::vector<std::vector<TagId>> open_tags_;
};

}  // namespace rimando::tagger
