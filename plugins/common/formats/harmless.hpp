#pragma once

#include <string>
#include <string_view>

namespace rimando::formats {

/// Replaces what would move the cursor, start an escape or reorder the line.
std::string harmless(std::string_view text);

}  // namespace rimando::formats
