#pragma once

#include <filesystem>
#include <string>

#include "rimando/plugin.hpp"

namespace rimando {

/// Opens a plugin library once, after the ABI handshake. It is never unloaded, since exceptions,
/// deleters and vtables point into it.
const Library& load_library(const std::filesystem::path& file);

/// As `blame`, where `failure` says what failed.
[[noreturn]] void blame_library(const std::filesystem::path& file, const std::string& failure);

/// The file of the core library itself.
std::filesystem::path core_library();

}  // namespace rimando
