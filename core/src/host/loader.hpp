#pragma once

#include <filesystem>

#include "rimando/plugin.hpp"

namespace rimando {

/// Opens a plugin library once, after the ABI handshake. It is never unloaded, since exceptions,
/// deleters and vtables point into it.
const Library& load_library(const std::filesystem::path& file);

/// The file of the core library itself.
std::filesystem::path core_library();

/// The folder with the shipped `pipelines` and `configs`.
std::filesystem::path shared_files_folder();

}  // namespace rimando
