#pragma once

#include <filesystem>
#include <vector>

#include "rimando/schema.hpp"

namespace rimando {

/// Writes what a library declares into a file beside it, so that it need not be loaded to be known.
void write_manifest(const std::filesystem::path& library);

/// From the library's manifest; from the library itself when it has none, or one of another ABI.
std::vector<PluginInfo> describe_plugins(const std::filesystem::path& library);

}  // namespace rimando
