#pragma once

#include <string_view>

#include "rimando/recogniser.hpp"

namespace rimando::italian {

/// Whether a word's spelling shows it to be Italian, or not to be.
Recogniser::Origin origin_of(std::string_view word);

}  // namespace rimando::italian
