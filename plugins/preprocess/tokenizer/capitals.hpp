#pragma once

#include <span>
#include <string>
#include <string_view>

#include "atoms.hpp"
#include "lexicon.hpp"

namespace rimando::tokenizer {

/// Lowers a text that is written in capitals, and keeps every offset.
void lower_if_in_capitals(std::string& text);

/// In a text without capitals, takes the words that should open a sentence as capitalised.
void imagine_capitals(std::string_view text, std::span<Token> tokens, const Lexicon& lexicon);

}  // namespace rimando::tokenizer
