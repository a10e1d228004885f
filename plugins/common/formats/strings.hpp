#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rimando::formats {

using Fields = std::vector<std::string_view>;

/// Parts the fields of a residue. `Input` lets no file hold it.
inline constexpr char residue_separator = '\0';

inline bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

inline std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) {
    text.remove_prefix(1);
  }
  return trim_end(text);
}

/// Removes what comes before the separator, and the separator, and gives the former.
inline std::string_view take(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), field.size() + 1));
  return field;
}

/// Empty when there are too few.
std::string_view nth_field(std::string_view text, std::size_t index,
                           char separator = residue_separator);

/// Keeps empty fields.
void split(std::string_view text, char separator, Fields& fields);
void split_at_spaces(std::string_view text, Fields& fields);

inline std::optional<std::uint32_t> to_number(std::string_view text) {
  std::uint32_t number = 0;
  const char* begin = std::to_address(text.begin());
  const auto [end, error] = std::from_chars(begin, begin + text.size(), number);
  return error == std::errc{} && end == begin + text.size() ? std::optional(number) : std::nullopt;
}

/// Puts one `filler` for each run of white space and control characters.
std::string without_spaces(std::string_view text, char filler);

/// In quotation marks, shortened, and safe to show in a message.
std::string quote(std::string_view text);

/// The lines of a file's opening, less those that are blank.
Fields opening_lines(std::string_view opening);

}  // namespace rimando::formats
