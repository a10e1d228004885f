#pragma once

#include <sys/stat.h>

#include <filesystem>

namespace rimando::io {

/// Another process may remove a file that we have open, and a lock on it then keeps nobody out.
inline bool is_still_named(int descriptor, const std::filesystem::path& file) {
  struct stat opened{};
  struct stat named{};
  return ::fstat(descriptor, &opened) == 0 && ::stat(file.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

}  // namespace rimando::io
