#pragma once

#include <span>
#include <string>
#include <vector>

#include "rimando/document.hpp"

namespace rimando {

/// Whether two edits cannot both be made.
bool collide(const Edit& left, const Edit& right);

/// Puts edits that do not collide in reading order.
void sort_edits(std::vector<Edit>& edits);

/// Bytes of the text, with those of the sorted `edits` made that lie within them.
std::string edited(const Document& document, ByteRange range, std::span<const Edit> edits);

/// Whether a word has a capital only because it opens a sentence or a quotation.
bool owes_capital(const Document& document, NodeId word);

/// Sorted edits as users get them: over whole tokens, joined where they touch, with a
/// sentence's capital on whatever now comes first, and in the text's own case and apostrophes.
std::vector<Edit> over_whole_tokens(const Document& document, std::span<const Edit> edits);

}  // namespace rimando
