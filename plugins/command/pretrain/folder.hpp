#pragma once

#include <filesystem>
#include <optional>

#include "rimando/file_lock.hpp"

namespace rimando::pretrain {

/// What marks a folder as the result of a run.
inline constexpr const char* record_name = "pretraining.json";

/// Where a run keeps its files until the model is whole: beside the result, as NAME.partial.
class WorkFolder {
 public:
  /// Throws `Error` when `out` holds anything but a result, or when another run is at work on it.
  explicit WorkFolder(const std::filesystem::path& out);
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  /// Leaves nothing but the checkpoint of a run that has not ended.
  ~WorkFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path pieces() const;
  /// Empty at first.
  [[nodiscard]] std::filesystem::path model() const;

  /// Makes `model` the result in one step, which fails rather than replace a file.
  void publish() const;

 private:
  void clear() const noexcept;

  std::filesystem::path out_;
  std::filesystem::path path_;
  std::optional<FileLock> lock_;
};

}  // namespace rimando::pretrain
