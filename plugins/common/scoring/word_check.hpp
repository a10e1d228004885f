#pragma once

#include "rimando/document.hpp"

namespace rimando::scoring {

/// Throws `Error` when the numbers of words differ, and warns when their forms do. Both say where.
void check_words(const Document& key, const Document& response);

}  // namespace rimando::scoring
