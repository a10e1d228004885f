#pragma once

#include "rimando/document.hpp"

namespace rimando::fuzz {

/// A few Italian sentences with every layer up to the mentions.
const Document& sample();

}  // namespace rimando::fuzz
