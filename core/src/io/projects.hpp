#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "rimando/format.hpp"

/// Stand-off formats, in which a project file names the others of its folder.
namespace rimando::io {

/// By its name, which ends in ".mmax" or ".ann".
bool is_project_file(const std::filesystem::path& file);

/// Those right in a folder, and its WebAnno files, by name; none for anything but a folder.
std::vector<std::filesystem::path> project_files(const std::filesystem::path& folder);

enum class BadRecords : std::uint8_t { thrown, handed_over };

/// Reads a file, or each project file of a folder.
void read_path(const std::filesystem::path& path, std::string_view format, const DocumentSink& sink,
               BadRecords bad_records = BadRecords::thrown);

}  // namespace rimando::io
