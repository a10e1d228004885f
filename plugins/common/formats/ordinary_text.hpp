#pragma once

#include <functional>
#include "rimando/document.hpp"

namespace rimando::formats {

/// Whether the underscores of a token are written so, and do not stand for spaces.
using KeepsUnderscores = std::function<bool(const Sentence&, std::string_view form)>;

/// Gives a document that has only tokens the text that a person would have written, and sets every
/// span. A sentence without final punctuation, such as a headline, ends its paragraph.
void rebuild_text(Document& document, const KeepsUnderscores& keeps_underscores = {});

}  // namespace rimando::formats
