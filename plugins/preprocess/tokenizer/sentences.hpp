#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "atoms.hpp"
#include "lexicon.hpp"

namespace rimando::tokenizer {

/// Tiles tokens, whose line breaks are settled, with sentences of at most `longest` tokens.
std::vector<std::span<const Token>> find_sentences(std::string_view text,
                                                   std::span<const Token> tokens,
                                                   const Lexicon& lexicon, std::size_t longest);

}  // namespace rimando::tokenizer
