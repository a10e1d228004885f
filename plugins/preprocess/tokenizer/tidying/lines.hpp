#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rimando::tokenizer {

/// One byte that ends a paragraph.
inline constexpr char paragraph_break = '\f';

/// A line that is not blank, less the white space around it.
struct Line {
  std::size_t begin = 0;
  std::size_t end = 0;
  /// It is the first, or follows a blank line.
  bool opens_block = false;

  [[nodiscard]] std::string_view in(std::string_view text) const {
    return text.substr(begin, end - begin);
  }
};

std::vector<Line> lines_of(std::string_view text);

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_space(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

/// Overwrites some bytes with spaces, the first of them with `first`.
inline void blank(std::string& text, std::size_t begin, std::size_t end, char first = ' ') {
  text.replace(begin, end - begin, end - begin, ' ');
  if (begin < end) {
    text[begin] = first;
  }
}

/// Whether a line ends in a full stop or the like, before any closing marks.
bool ends_sentence(std::string_view line);

}  // namespace rimando::tokenizer
