#include "common/study/execution.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "rimando/cache.hpp"

namespace rimando::study {

namespace fs = std::filesystem;

std::map<std::string, std::string> cache_variables(const Config& cache) {
  Problems problems;
  cache.check_keys({"folder", "limit"}, "the cache", problems);
  problems.throw_if_any();
  std::map<std::string, std::string> variables;
  if (!cache["folder"].is_null()) {
    variables["RIMANDO_CACHE"] = fs::absolute(cache["folder"].as_path());
  }
  if (!cache["limit"].is_null()) {
    variables["RIMANDO_CACHE_LIMIT"] = std::to_string(Cache::parse_limit(cache["limit"]));
  }
  return variables;
}

void use_cache(const Config& cache) {
  for (const auto& [name, value] : cache_variables(cache)) {
    ::setenv(name.c_str(), value.c_str(), 1);
  }
}

std::unique_ptr<FileLock> lock_folder(const fs::path& folder, std::string_view work) {
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw Error({folder}, "this is a file", "name a folder in --out");
  }
  fs::create_directories(folder);
  auto lock = std::make_unique<FileLock>(folder / "grid.lock", FileLock::IfTaken::give_up);
  if (!lock->is_held()) {
    throw Error({folder}, fmt::format("another {} is running in this folder", work),
                "wait for it, stop it with --cancel, or choose another --out");
  }
  return lock;
}

}  // namespace rimando::study
