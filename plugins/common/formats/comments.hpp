#pragma once

#include <optional>
#include <string_view>

namespace rimando::formats {

/// The value in "# key = value"; empty for a bare "# key", and none for any other line.
std::optional<std::string_view> comment_value(std::string_view line, std::string_view key);

}  // namespace rimando::formats
