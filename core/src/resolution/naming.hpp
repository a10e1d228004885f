#pragma once

#include <span>
#include <vector>

#include "rimando/discourse.hpp"
#include "rimando/rewriter.hpp"

namespace rimando {

/// What an entity is called.
struct Naming {
  /// Its words are empty when the entity has only pronouns.
  Referent referent{};
  /// Where those words stand; empty for the name of a known entity.
  NodeRange source{};
};

/// One for each entity. `facts` describe the mentions, and `rewriter` may be null.
std::vector<Naming> name_entities(const Tree& tree, std::span<const MentionFacts> facts,
                                  const Rewriter* rewriter);

/// The words on one line, with no capital that they owe to their place, and with those `edits` made
/// that lie within them.
std::string words_to_reuse(const Document& document, NodeRange words, std::span<const Edit> edits);

}  // namespace rimando
