#include "common/formats/comments.hpp"

#include "common/formats/strings.hpp"

namespace rimando::formats {

std::optional<std::string_view> comment_value(std::string_view line, std::string_view key) {
  if (!line.starts_with('#')) {
    return std::nullopt;
  }
  line = trim(line.substr(1));
  if (!line.starts_with(key)) {
    return std::nullopt;
  }
  line = trim(line.substr(key.size()));
  if (line.starts_with('=')) {
    return trim(line.substr(1));
  }
  return line.empty() ? std::optional(line) : std::nullopt;
}

}  // namespace rimando::formats
