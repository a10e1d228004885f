#pragma once

#include <string>
#include <string_view>

#include "common/grammar/word_set.hpp"

namespace rimando::italian {

using grammar::ends_with_any;
using grammar::is_one_of;
using grammar::WordSet;

/// One byte of UTF-8 in lower case, given the one before it.
constexpr char fold_case(char previous, char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  const bool accented_capital = previous == '\xC3' && byte >= 0x80 && byte <= 0x9E && byte != 0x97;
  return (byte >= 'A' && byte <= 'Z') || accented_capital ? static_cast<char>(byte + 0x20) : letter;
}

/// Lowers the letters that Italian uses and keeps every byte in place, so offsets stay valid.
std::string fold_case(std::string_view text);

/// `fold_case(text) == lower`, without the copy.
constexpr bool folds_to(std::string_view text, std::string_view lower) {
  if (text.size() != lower.size()) {
    return false;
  }
  char previous = 0;
  for (std::size_t index = 0; index < text.size(); previous = text[index++]) {
    if (fold_case(previous, text[index]) != lower[index]) {
      return false;
    }
  }
  return true;
}

/// The word without its last `count` bytes, and with `ending` in their place.
std::string with_ending(std::string_view word, std::size_t count, std::string_view ending);

}  // namespace rimando::italian
