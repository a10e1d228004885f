#pragma once

#include "lexicon.hpp"
#include "rimando/document.hpp"

namespace rimando::tokenizer {

/// Cuts and joins a corpus's own words into the treebank's, keeping sentences and empty nodes.
/// Tags, lemmas and trees survive only when no word is cut or joined.
void recut(Document& document, const Lexicon& lexicon);

}  // namespace rimando::tokenizer
