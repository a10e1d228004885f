#pragma once

#include <span>
#include <string_view>

#include "atoms.hpp"
#include "lexicon.hpp"

namespace rimando::tokenizer {

/// Turns each `Gap::line` into a space, where a line was only wrapped, or into a paragraph gap.
void settle_line_breaks(std::string_view text, std::span<Token> tokens, const Lexicon& lexicon);

}  // namespace rimando::tokenizer
