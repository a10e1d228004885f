#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "rimando/error.hpp"

namespace rimando::formats {

using Value = nlohmann::ordered_json;

/// Of an object that starts at `where`. Throws `Error` with the place of the fault.
Value parse_value(std::string_view object, Location where);
/// In quotes. An id is a file's name, which need not be UTF-8.
std::string to_json(std::string_view text);

}  // namespace rimando::formats
