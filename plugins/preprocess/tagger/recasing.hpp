#pragma once

#include "dictionary.hpp"
#include "rimando/document.hpp"

namespace rimando::tagger {

/// Whether a text is in a script that has capitals, and uses next to none.
bool lacks_capitals(const Document& document);

/// Capitalises the forms that open sentences, and those that the dictionary and the tags of all
/// their occurrences show to be names.
void restore_capitals(Document& document, const Dictionary& dictionary, const TagSet& tags);

}  // namespace rimando::tagger
