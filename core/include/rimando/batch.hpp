#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "rimando/config.hpp"
#include "rimando/document.hpp"
#include "rimando/workers.hpp"

/// Resolving many files in such a way that a rerun does only what is left.
namespace rimando {

/// One of `count` parts of the files, counted from 1. A file's name alone decides its part.
struct Shard {
  std::size_t number = 1;
  std::size_t count = 1;
};

/// A file, and the whole message on why it has no result.
struct FailedFile {
  std::string path;
  std::string error;
};

struct InputFiles {
  std::vector<std::string> operands{};
  /// The deepest folder that holds all the operands, as an absolute path.
  std::filesystem::path base{};
  Shard shard{};
  /// Whether an operand was a folder, and no annotation project.
  bool has_folder = false;
  /// Those of the shard, spelled as their operands are.
  std::vector<std::string> paths{};
  std::vector<FailedFile> unreadable_folders{};

  /// Its path from `base`.
  [[nodiscard]] std::string name_of(const std::string& path) const;
};

/// The operands in their order, each folder replaced by the files under it in the order of their
/// names. `patterns`, if any, choose among those by name. What lies in `output` is no input.
/// Throws `Error` when there is no file for any shard.
InputFiles list_inputs(const std::vector<std::string>& operands,
                       const std::vector<std::string>& patterns, Shard shard,
                       const std::filesystem::path& output);

struct FileBatch {
  InputFiles inputs{};
  /// As for `Pipeline::load`.
  std::string pipeline{};
  std::vector<std::string> settings{};
  /// Empty for detecting each file's format.
  std::string from{};
  Config to{};
  /// Gets one file for each input.
  std::filesystem::path folder{};
  /// If set, the results are joined into this file at the end, and leave `folder`.
  std::filesystem::path joined{};
  /// Removes results that were made in another way, which are otherwise an error.
  bool overwrite = false;
};

/// Does what is left in this process, and gives the number of files that failed. `seen` gets each
/// document that is resolved.
std::size_t run_batch(const FileBatch& batch, const Workers& workers,
                      const std::function<void(const Document&)>& seen);

/// The same with a shard for each job of an executor. `command` makes a job's command line.
std::size_t run_batch_in_jobs(
    const FileBatch& batch, const Config& executor,
    const std::function<std::vector<std::string>(Shard, std::size_t threads)>& command);

/// Stops the jobs that write into `folder`, and tells whether there were any.
bool cancel_batch(const std::filesystem::path& folder, const Config& executor);

}  // namespace rimando
