#pragma once

#include <string_view>

#include "rimando/recogniser.hpp"

namespace rimando::english {

/// Whether a word's spelling shows it to be English, or not to be.
Recogniser::Origin origin_of(std::string_view word);

}  // namespace rimando::english
