#include "common/formats/json_values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rimando/unicode.hpp"

namespace rimando::formats {

Value parse_value(std::string_view object, Location where) {
  try {
    return Value::parse(object);
  } catch (const Value::parse_error& error) {
    std::string_view before = object.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
    if (const std::size_t line_end = before.rfind('\n'); line_end != std::string_view::npos) {
      where.line += std::ranges::count(before, '\n');
      where.column = 1;
      before.remove_prefix(line_end + 1);
    }
    where.column += unicode::count_code_points(before);
    // The library's message has its own position before this, and may quote the whole text after.
    std::string_view cause = error.what();
    cause = cause.substr(cause.find(": ") + 2);
    throw Error(where, fmt::format("invalid JSON: {}", cause.substr(0, cause.find("; last read"))));
  } catch (const Value::out_of_range&) {
    throw Error(where, "invalid JSON: a number is too large");
  }
}

std::string to_json(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace rimando::formats
