#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace rimando {

/// XXH3's 128 bits in hexadecimal.
std::string xxh128(std::string_view bytes);

/// The regular files at any depth, in the order of their paths.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

}  // namespace rimando
