#pragma once

#include <cstdint>
#include <vector>

#include "model.hpp"
#include "rimando/document.hpp"

namespace rimando::names {

/// Distant supervision: the treebank's names that the lexicon labels with confidence teach what
/// each label's contexts and spellings look like.
Model learn(const std::vector<Document>& treebank, Lexicon lexicon, std::uint64_t seed);

}  // namespace rimando::names
