#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/plugin.hpp"

namespace rimando::test {

/// With the Italian language plugin.
const Context& italian();

/// A text after it-fast's preprocessing and the untrained rules for mentions.
Document with_mentions(std::string_view text, const Scheme& scheme = {});

std::string text_of(const Document& document, const Mention& mention);

/// Each entity as its mentions' texts, as in "Anna|Sorrideva".
std::vector<std::string> chains(const Document& document);

}  // namespace rimando::test
