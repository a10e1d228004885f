#pragma once

#include "rimando/document.hpp"

namespace rimando::formats {

/// Gives a document that has only tokens the text that a person would have written, and sets every
/// span. A sentence without final punctuation, such as a headline, ends its paragraph.
void rebuild_text(Document& document);

}  // namespace rimando::formats
