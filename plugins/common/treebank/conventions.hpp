#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/treebank/sample.hpp"

namespace rimando::treebank {

/// Whether the sentence has a relation that only version 1 of Universal Dependencies has.
bool shows_version_1(const Sample& sample);
/// Rewrites a sentence of version 1 as version 2 would have it.
void upgrade(Sample& sample);

/// Removes features by name ("Typo") or by value ("Gender=Com").
void remove_features(Node& word, const std::vector<std::string>& unwanted);

/// Treebanks differ in which features and lemmas they give a function word. Each word of a closed
/// class takes the lemma that is most common for it and the features that most of its kind have.
void harmonise_function_words(std::span<Sample> samples);

}  // namespace rimando::treebank
