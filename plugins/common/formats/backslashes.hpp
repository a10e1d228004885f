#pragma once

#include <string>
#include <string_view>

namespace rimando::formats {

/// Puts a text on one line and in one cell, with "\n", "\r", "\t", "\f", "\b" and "\\".
std::string with_backslashes(std::string_view text);
/// The reverse. Before any other character, a backslash only protects it.
std::string without_backslashes(std::string_view text);

}  // namespace rimando::formats
