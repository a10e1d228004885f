#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/node.hpp"

namespace rimando::pretrained::subwords {

/// A code point of the text as it is rewritten, with the bytes of the one that it came from.
struct Letter {
  char32_t code = 0;
  ByteRange span{};
};

using Letters = std::vector<Letter>;
using LetterView = std::span<const Letter>;

Letters decode(std::string_view text);
void append_utf8(std::string& text, char32_t code);

/// Appends what `old` became. The n-th new letter comes from the n-th old one, or else the last.
void append_rewritten(Letters& letters, LetterView old, std::string_view text);

/// From the first letter's bytes to the last's.
inline ByteRange extent(LetterView letters) {
  return {letters.front().span.begin, letters.back().span.end};
}

bool is_space(char32_t code);
/// What `\w` matches.
bool is_word_letter(char32_t code);

/// Whether that version of Unicode had the code point. The tables of the `tokenizers` library are
/// old, and models have learned from what they say.
bool existed_in(int version, char32_t code);
/// Whether the code point was, in Unicode 8, of one of the general categories in ICU's `mask`.
bool had_category(std::uint32_t mask, char32_t code);

}  // namespace rimando::pretrained::subwords
