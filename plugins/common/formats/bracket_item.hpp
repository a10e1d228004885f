#pragma once

#include <string_view>

namespace rimando::formats {

/// One of the items that follow each other with no separator: "(a", "b)" or "(c)".
struct BracketItem {
  bool opens = false;
  std::string_view text{};
  bool closes = false;
};

/// Removes the first from a cell.
inline BracketItem take_bracket_item(std::string_view& rest) {
  const bool opens = rest.starts_with('(');
  rest.remove_prefix(opens ? 1 : 0);
  const std::string_view text = rest.substr(0, rest.find_first_of("()"));
  rest.remove_prefix(text.size());
  const bool closes = rest.starts_with(')');
  rest.remove_prefix(closes ? 1 : 0);
  return {opens, text, closes};
}

}  // namespace rimando::formats
