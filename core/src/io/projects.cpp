#include "io/projects.hpp"

#include <algorithm>

namespace rimando::io {

namespace fs = std::filesystem;

bool is_project_file(const fs::path& file) {
  return file.extension() == ".mmax" && !file.filename().string().starts_with('.');
}

std::vector<fs::path> project_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
    if (is_project_file(entry.path()) && entry.is_regular_file()) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

void read_path(const fs::path& path, std::string_view format, const DocumentSink& sink,
               BadRecords bad_records) {
  const std::vector<fs::path> projects = project_files(path);
  for (const fs::path& file : projects.empty() ? std::vector{path} : projects) {
    Input input(file);
    if (bad_records == BadRecords::handed_over) {
      input.tolerate_bad_records();
    }
    read_documents(input, format, sink);
  }
}

}  // namespace rimando::io
