#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "rimando/execution.hpp"
#include "rimando/file_lock.hpp"

/// What the commands that run many experiments have in common.
namespace rimando::study {

inline constexpr Flag job_threads_flag{"threads", "N",
                                       "Threads for each job (default: its share of the cores)"};

/// The variables by which jobs, and the stages in them, find the cache that the config asks for.
std::map<std::string, std::string> cache_variables(const Config& cache);
/// Sets them in this process.
void use_cache(const Config& cache);

/// Makes the output folder, or throws `Error` if another `work`, such as "search", has it.
std::unique_ptr<FileLock> lock_folder(const std::filesystem::path& folder, std::string_view work);

}  // namespace rimando::study
