#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "rimando/translator.hpp"

/// Marks as XML tags in a line: `<m1>Anna</m1> &amp; <m2><m1>her</m1> dog</m2>`.
namespace rimando::translation {

/// Numbers the marks from `first`.
std::string write_tags(const MarkedText& sentence, std::size_t first);

/// Nothing for a line with tags that do not pair up, or that are not its `count` from `first`.
std::optional<MarkedText> read_tags(std::string_view line, std::size_t first, std::size_t count);

}  // namespace rimando::translation
