#include "folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/study/reports.hpp"
#include "rimando/io.hpp"
#include "rimando/stored_format.hpp"

namespace rimando::ablate {
namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;
constexpr const char* mark_file = "grid.json";
constexpr const char* other_folder = "choose another --out, or pass --overwrite to replace them";

void check_format(const fs::path& mark) {
  try {
    if (fs::exists(mark)) {
      check_stored_format(mark, "grid", Config::parse(read_bytes(mark))["format"].as_integer(),
                          format_version);
    }
  } catch (const ConfigError&) {
    // A damaged one is written again.
    return;
  }
}

}  // namespace

Records Folder::read_any(const Grid& grid) const {
  check_format(path_ / mark_file);
  Records records;
  for (const Run& run : grid.runs()) {
    records.push_back(read_record(path_ / run.folder));
  }
  return records;
}

Records Folder::read_current(const Grid& grid) const {
  Records records = read_any(grid);
  for (std::size_t index = 0; index < records.size(); ++index) {
    const Run& run = grid.runs()[index];
    if (records[index] && records[index]->fingerprint != run.fingerprint) {
      records[index].reset();
    }
  }
  return records;
}

std::vector<fs::path> Folder::other_runs(const Grid& grid, bool by_name) const {
  std::set<fs::path> own;
  for (const Run& run : grid.runs()) {
    const std::string claimed = by_name ? "" : claimed_fingerprint(path_ / run.folder).value_or("");
    if (claimed.empty() || claimed == run.fingerprint) {
      own.insert(path_ / run.folder);
    }
  }
  std::vector<fs::path> others;
  std::error_code none;
  for (const fs::directory_entry& variant : fs::directory_iterator(path_ / "runs", none)) {
    for (const fs::directory_entry& run : fs::directory_iterator(variant.path(), none)) {
      // A folder with a results.json is an experiment's, and never ours to remove.
      if (run.path().filename().string().starts_with("seed-") && !own.contains(run.path()) &&
          fs::exists(run.path() / config_file, none) &&
          !fs::exists(run.path() / study::json_report, none)) {
        others.push_back(run.path());
      }
    }
  }
  std::ranges::sort(others);
  return others;
}

void Folder::refuse_if_foreign(const Grid& grid, bool by_name) const {
  if (!fs::exists(path_ / mark_file)) {
    std::vector<std::string> names(study::report_files.begin(), study::report_files.end());
    names.insert(names.end(), {"runs", of_shared_steps().filename(), of_executor().filename()});
    for (const std::string& name : names) {
      if (fs::exists(path_ / name)) {
        throw Error(
            {path_},
            fmt::format("this folder holds results that are not an ablation's, such as \"{}\"",
                        name),
            other_folder);
      }
    }
  }
  std::vector<fs::path> others = other_runs(grid, by_name);
  std::erase_if(others, [](const fs::path& run) { return !claimed_fingerprint(run); });
  if (!others.empty()) {
    throw Error({path_},
                fmt::format("this folder holds the results of {} other run{}, such as {}: their "
                            "config, data or plugins are not this grid's",
                            others.size(), others.size() == 1 ? "" : "s",
                            others.front().lexically_relative(path_).string()),
                other_folder);
  }
}

void Folder::claim(const Grid& grid, const Records& current) const {
  if (!fs::exists(path_ / mark_file)) {
    set_report_source("");
  }
  for (const fs::path& run : other_runs(grid, false)) {
    fs::remove_all(run);
    std::error_code has_more_runs;
    fs::remove(run.parent_path(), has_more_runs);
  }
  for (std::size_t index = 0; index < current.size(); ++index) {
    if (!is_done(current[index])) {
      fs::remove(path_ / grid.runs()[index].folder / record_file);
    }
  }
}

std::string Folder::report_source() const {
  const auto is_there = [&](const char* name) { return fs::exists(path_ / name); };
  if (!is_there(mark_file) || !std::ranges::all_of(study::report_files, is_there)) {
    return {};
  }
  try {
    return Config::parse(read_bytes(path_ / mark_file))["report"].as_string();
  } catch (const ConfigError&) {
    return {};
  }
}

void Folder::set_report_source(const std::string& source) const {
  write_file(path_ / mark_file,
             fmt::format("{{\"format\": {}, \"report\": \"{}\"}}\n", format_version, source));
}

}  // namespace rimando::ablate
