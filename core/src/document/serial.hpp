#pragma once

#include <string>

#include "rimando/document.hpp"

namespace rimando {

/// All of a document but its `source` and `gold`, for the cache. Equal documents give equal bytes.
std::string to_bytes(const Document& document);
/// Overwrites those same parts. Throws `Error`.
void from_bytes(std::string bytes, Document& document);

}  // namespace rimando
