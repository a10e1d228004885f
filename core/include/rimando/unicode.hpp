#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// Helpers over valid UTF-8.
namespace rimando::unicode {

/// The form that stages read: composed accents, straight apostrophes, plain spaces, ligatures
/// spelled out, and no invisible characters (unless there is nothing else).
std::string normalise(std::string_view text);
std::string lowercase(std::string_view text);
/// With its first character in upper case, or in lower case.
std::string capitalise(std::string_view text);
std::string decapitalise(std::string_view text);
bool starts_uppercase(std::string_view text);
std::size_t count_code_points(std::string_view text);
/// Decodes the code point at `offset` and moves past it.
char32_t next_code_point(std::string_view text, std::size_t& offset);

}  // namespace rimando::unicode
