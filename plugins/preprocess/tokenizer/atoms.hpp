#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "rimando/node.hpp"

namespace rimando::tokenizer {

/// The white space before a piece of text.
enum class Gap : std::uint8_t { none, space, line, paragraph };

/// Trained models store the first four by value.
enum class Kind : std::uint8_t {
  lower,
  capitalised,
  number,
  /// A word whose case says nothing: "iPod", a link, a script without capitals.
  caseless,
  stop,
  /// "?" and "!".
  exclamation,
  ellipsis,
  semicolon,
  colon,
  comma,
  dash,
  apostrophe,
  /// A quotation mark that may open or close. No token is left with this kind.
  quote,
  opening_quote,
  closing_quote,
  opening_bracket,
  closing_bracket,
  symbol
};

constexpr bool is_word(Kind kind) { return kind <= Kind::caseless; }
constexpr bool is_terminal(Kind kind) {
  return kind == Kind::stop || kind == Kind::exclamation || kind == Kind::ellipsis;
}

/// What is never cut: a run of letters and digits, or one other character with all that combines
/// with it. Tokens, which are runs of atoms, are described in the same way.
struct Atom {
  ByteRange span{};
  /// In visible characters, as is `width`.
  std::uint32_t column = 0;
  std::uint16_t width = 0;
  Kind kind = Kind::symbol;
  Gap gap = Gap::none;
  /// The ASCII character that a mark is or stands for; 0 for anything else.
  char ascii = 0;
  /// An abbreviation whose full stop closes the sentence as well.
  bool ends_sentence = false;
};
using Token = Atom;

/// The atoms of valid UTF-8, in order. The first follows a paragraph gap.
std::vector<Atom> scan(std::string_view text);

}  // namespace rimando::tokenizer
