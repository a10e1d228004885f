#pragma once

#include <vector>

#include "model.hpp"

namespace rimando::fast {

/// What the language's rules add to the network's log-odds for one word.
struct Vote {
  /// That the word alone is a mention.
  float word = 0;
  /// That it has a dropped subject.
  float zero = 0;
};

/// One for each word of the text; all 0 unless the language can read it.
std::vector<Vote> vote_on_words(const Model& model, const Text& text);

}  // namespace rimando::fast
