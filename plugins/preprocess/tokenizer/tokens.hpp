#pragma once

#include <string_view>
#include <vector>

#include "atoms.hpp"
#include "lexicon.hpp"

namespace rimando::tokenizer {

/// The written tokens of a text, with each quotation mark known to open or to close.
std::vector<Token> find_tokens(std::string_view text, const Lexicon& lexicon);

}  // namespace rimando::tokenizer
