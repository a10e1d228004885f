#pragma once

#include <optional>

#include "common/scoring/text_alignment.hpp"
#include "rimando/tree.hpp"

namespace rimando::scoring {

/// Finds a verb with its auxiliaries from whatever analysis a document has.
class VerbGroups {
 public:
  explicit VerbGroups(const AlignedText& text);

  /// The tokens of the group around a verb, an auxiliary or an enclitic: by dependencies, else by
  /// tags, else the word's own token.
  [[nodiscard]] Extent around(NodeId word) const;

 private:
  void add_by_dependencies(Extent& group, NodeId word) const;
  void add_by_tags(Extent& group, NodeId word) const;

  const AlignedText* text_;
  std::optional<Tree> tree_;
};

}  // namespace rimando::scoring
