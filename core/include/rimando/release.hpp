#pragma once

#include <string_view>

namespace rimando {

/// As in "0.1.0".
std::string_view release();

}  // namespace rimando
