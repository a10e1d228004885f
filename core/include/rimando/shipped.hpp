#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rimando/config.hpp"

namespace rimando {

/// The folder that holds Rimando's `bin`, `lib` and `share`.
std::filesystem::path installation_folder();

/// The installation's share/rimando, which holds `pipelines` and `configs`.
std::filesystem::path shared_files_folder();

/// The names of the trained pipelines that come with the program, in alphabetical order.
std::vector<std::string> shipped_pipelines();

/// The folder of a shipped pipeline, or else the one that the value is a path to.
std::filesystem::path find_pipeline(const Config& name_or_path);

}  // namespace rimando
