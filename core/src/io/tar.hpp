#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace rimando::io {

/// By its name, which ends in ".tar", ".tar.gz" or ".tgz".
bool is_tar(const std::filesystem::path& file);

/// Hands over each regular file of a tar archive, gzipped or not, in the archive's order. Nothing
/// is written to disk. Throws `Error`.
void read_tar(const std::filesystem::path& archive,
              const std::function<void(const std::string& name, std::string bytes)>& take);

}  // namespace rimando::io
