#pragma once

#include <vector>

#include "rimando/discourse.hpp"
#include "rimando/workers.hpp"

namespace rimando {

/// All but `paragraph`, `turn` and `reports`.
std::vector<MentionFacts> gather_facts(const Tree& tree, const Language& language,
                                       const Workers& workers = Workers(1));

/// Sets `is_bound`, from the order of the words and not from the tree.
void bind_names(const Tree& tree, std::vector<MentionFacts>& facts);

/// Finds the turns, and tells each mention its own.
std::vector<Turn> gather_turns(const Tree& tree, const Language& language,
                               std::vector<MentionFacts>& facts);

/// The predicate that a word belongs to: itself, or the nearest one above it.
NodeId clause_of(const Tree& tree, NodeId word);

}  // namespace rimando
