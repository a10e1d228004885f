#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "rimando/io.hpp"

namespace rimando::test {

/// Bytes by path from a folder.
using Files = std::map<std::string, std::string>;

/// At any depth; none for a folder that is absent.
inline Files files_in(const std::filesystem::path& folder) {
  Files files;
  std::error_code absent;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, absent)) {
    if (entry.is_regular_file()) {
      files[entry.path().lexically_relative(folder)] = read_bytes(entry.path());
    }
  }
  return files;
}

inline std::vector<std::string> names_of(const Files& files) {
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const auto& [name, bytes] : files) {
    names.push_back(name);
  }
  return names;
}

}  // namespace rimando::test
