#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rimando/trial.hpp"

namespace rimando::ablate {

/// What one process does for the run in `folder`, which holds its config.
struct Assignment {
  std::filesystem::path folder;
  Trial::Task task;
  /// Above 0 for a step that runs share, which ends after so many milestones.
  std::size_t milestones = 0;
};

/// The command line that hands it to this same program.
std::vector<std::string> command_for(const Assignment& assignment, std::size_t threads);
/// The other end of that command line: `job` is the value of --job.
void work(const std::filesystem::path& config, const std::string& job, std::size_t threads);

}  // namespace rimando::ablate
