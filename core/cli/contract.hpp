#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rimando::cli {

/// Runs the contract suite of its kind on each plugin of a library or a folder, or on the language
/// of a YAML table, and gives the exit status. `settings` assign the plugins' options.
int check_plugin(const std::filesystem::path& path, const std::vector<std::string>& settings);

}  // namespace rimando::cli
