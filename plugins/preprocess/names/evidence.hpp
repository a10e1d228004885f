#pragma once

#include <vector>

#include "model.hpp"
#include "rimando/language.hpp"
#include "rimando/tree.hpp"
#include "spans.hpp"

namespace rimando::names {

/// What one occurrence of a name shows.
struct Evidence {
  /// What the lists say of its own words, which is the same wherever it occurs.
  Scores spelling{};
  /// What they say of the words around it: a title, a noun in apposition.
  Scores neighbours{};
  /// For the learned model.
  std::vector<Hash> context_features{};
  std::vector<Hash> spelling_features{};
  Gender title_gender = Gender::unknown;
  Gender article_gender = Gender::unknown;
  Gender name_gender = Gender::unknown;
  bool determined = false;
  /// It is a subject or a vocative.
  bool acts = false;
  bool speaks = false;
};

Evidence gather_evidence(const Text& text, const Tree& tree, const Name& name);

}  // namespace rimando::names
