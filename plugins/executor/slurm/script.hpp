#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "arrays.hpp"

namespace rimando::slurm {

/// The files of one call of `run`, which the nodes share.
struct Files {
  explicit Files(const std::filesystem::path& executor_folder);

  std::filesystem::path root;
  /// Holds the name that all the jobs have in Slurm, for as long as any may be alive.
  std::filesystem::path name = root / "job-name";
  /// Tells a process on another machine of a `cancel`.
  std::filesystem::path cancelled = root / "cancelled";
  /// What Slurm itself writes to the jobs' output.
  std::filesystem::path log = root / "slurm.log";
  /// Scripts note here how each job ended, since Slurm soon forgets.
  std::filesystem::path status = root / "status";
};

/// The batch script of an array. `flags` are those of `sbatch`, and only shown.
std::string batch_script(const Array& array, std::span<const Job> jobs, const Files& files,
                         int requeues, std::span<const std::string> flags);

/// How a job ended, as `Executor::Ended` takes it, by its script's note. Nothing if it did not run
/// to its end.
std::optional<std::string> noted_end(const Files& files, std::size_t job);

/// The pattern for `sbatch --output` that stands for exactly this path.
std::string output_pattern(const std::filesystem::path& file);

}  // namespace rimando::slurm
