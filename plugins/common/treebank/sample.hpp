#pragma once

#include <cstddef>
#include <vector>

#include "rimando/node.hpp"

namespace rimando::treebank {

struct Word : Node {
  /// Whether it is written as one with the word before, as "lo" is in "farlo".
  bool joined = false;

  bool operator==(const Word&) const = default;
};

/// A training sentence. It has no empty node, and heads are indices into `words`.
struct Sample {
  std::vector<Word> words{};
  /// The file that it came from.
  std::size_t file = 0;
  /// Whether it follows the conventions that the output is to follow.
  bool exemplary = true;
  /// Whether a grammar made it. Its words then may lack lemmas.
  bool generated = false;
  /// Whether its features and lemmas are too often wrong to learn from.
  bool doubtful = false;
  /// The chance that an epoch shows it.
  float weight = 1;
};

}  // namespace rimando::treebank
