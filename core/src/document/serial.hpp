#pragma once

#include <string>

#include "rimando/document.hpp"

namespace rimando {

/// All of a document but its `source`, its `gold` and what only `resolve` uses, for the cache.
/// Equal documents give equal bytes.
std::string to_bytes(const Document& document);
/// Overwrites those same parts. Throws `Error`.
void from_bytes(std::string bytes, Document& document);

}  // namespace rimando
