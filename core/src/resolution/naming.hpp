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

/// A document of just the article and the words of a name that has a source, with their analysis.
Document phrase_alone(const Document& document, const Naming& naming);

/// With one space for each run of white space.
std::string on_one_line(std::string_view text);

}  // namespace rimando
