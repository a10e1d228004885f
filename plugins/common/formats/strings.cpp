#include "common/formats/strings.hpp"

#include <unicode/uchar.h>

#include "rimando/unicode.hpp"

namespace rimando::formats {

std::string_view nth_field(std::string_view text, std::size_t index, char separator) {
  for (; index > 0 && !text.empty(); --index) {
    take(text, separator);
  }
  return take(text, separator);
}

void split(std::string_view text, char separator, Fields& fields) {
  fields.clear();
  const auto* start = text.begin();
  for (const auto* at = start; at != text.end(); ++at) {
    if (*at == separator) {
      fields.emplace_back(start, at);
      start = at + 1;
    }
  }
  fields.emplace_back(start, text.end());
}

void split_at_spaces(std::string_view text, Fields& fields) {
  fields.clear();
  for (const auto* end = text.begin();;) {
    const auto* start = std::find_if_not(end, text.end(), is_space);
    if (start == text.end()) {
      return;
    }
    end = std::find_if(start, text.end(), is_space);
    fields.emplace_back(start, end);
  }
}

std::string without_spaces(std::string_view text, char filler) {
  std::string result;
  bool in_run = false;
  for (std::size_t offset = 0; offset < text.size();) {
    if (text[offset] > ' ' && text[offset] < '\x7f') {
      result += text[offset++];
      in_run = false;
      continue;
    }
    const std::size_t start = offset;
    const auto character = static_cast<UChar32>(unicode::next_code_point(text, offset));
    const bool blank = u_isUWhiteSpace(character) != 0 || u_charType(character) == U_CONTROL_CHAR;
    if (!blank) {
      result += text.substr(start, offset - start);
    } else if (!in_run) {
      result += filler;
    }
    in_run = blank;
  }
  return result;
}

std::string quote(std::string_view text) {
  std::size_t end = 0;
  for (int shown = 0; shown < 40 && end < text.size(); ++shown) {
    unicode::next_code_point(text, end);
  }
  return '"' + without_spaces(text.substr(0, end), ' ') + (end < text.size() ? "…\"" : "\"");
}

Fields opening_lines(std::string_view opening) {
  Fields lines;
  while (!opening.empty() && lines.size() < 300) {
    const auto* end =
        std::ranges::find_if(opening, [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::string_view line(opening.begin(), end);
    opening.remove_prefix(std::min(opening.size(), line.size() + 1));
    if (!trim(line).empty()) {
      lines.push_back(trim(line));
    }
  }
  return lines;
}

}  // namespace rimando::formats
