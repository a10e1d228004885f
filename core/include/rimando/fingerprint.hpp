#pragma once

#include <string>
#include <string_view>

#include "rimando/config.hpp"
#include "rimando/document.hpp"

/// Parts of the keys under which a plugin keeps work of its own in the `Cache`.
namespace rimando {

/// Of all that a stage can see of a document, but `known` and `gold`.
std::string fingerprint(const Document& document);
/// Of a plugin's options, the files that they name, its library and the core's.
std::string fingerprint(std::string_view kind, const Config& choice);

}  // namespace rimando
