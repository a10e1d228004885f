#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "rimando/command.hpp"
#include "rimando/executor.hpp"

/// For commands that hand their work to an executor.
namespace rimando {

inline constexpr Flag jobs_flag{"jobs,j", "N", "Jobs to run at once (default on this machine: 1)"};
inline constexpr Flag cancel_flag{"cancel", "", "Stop the jobs that were started for the folder"};

/// The key `executor`, spelled out, as --jobs and --threads change it.
Config chosen_executor(const Config& config, const Arguments& arguments);
std::unique_ptr<Executor> make_executor(const Config& choice);
/// Makes the executor's folder, and records whose it is.
void note_executor(const std::filesystem::path& folder, const Config& chosen);
/// The one that knows of the jobs which were started from the folder, whatever the config now says.
std::unique_ptr<Executor> earlier_executor(const std::filesystem::path& folder,
                                           const Config& chosen);

/// The last error that a job logged, with its cure; empty when there is none.
std::string logged_error(const std::filesystem::path& log);

}  // namespace rimando
