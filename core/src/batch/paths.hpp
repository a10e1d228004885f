#pragma once

#include <algorithm>
#include <filesystem>

namespace rimando::batch {

/// With no ".", ".." or last slash. Links stay as they are.
inline std::filesystem::path plain_absolute(const std::filesystem::path& path) {
  const std::filesystem::path normal =
      std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

/// A folder lies in itself. Both are plain and absolute.
inline bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace rimando::batch
