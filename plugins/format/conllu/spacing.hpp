#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"

namespace rimando::formats::conllu {

/// Makes the text from the tokens and the SpaceAfter, SpacesAfter and SpacesBefore in their
/// residues, and "# text". A document that has none of those gets ordinary text.
void restore_text(Document& document);

/// The MISC that restores the text, by the first node of each token; "_" for other nodes.
std::vector<std::string> describe_spacing(const Document& document);

}  // namespace rimando::formats::conllu
