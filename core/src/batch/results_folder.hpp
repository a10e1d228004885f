#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "batch/recipe.hpp"
#include "rimando/file_lock.hpp"
#include "rimando/hash.hpp"

namespace rimando::batch {

/// They only wait, and a file system serves many in the time that it takes for one.
inline constexpr std::size_t disk_threads = 32;

/// The files of a batch that have no result, or a stale one.
struct Work {
  std::vector<std::string> paths;
  /// Of each one's size and date, before it is read.
  std::vector<Hash> stamps;
};

/// A folder with one result for each input, and in .rimando/ what a rerun needs to know.
class ResultsFolder {
 public:
  static bool is_one(const std::filesystem::path& folder);
  static std::filesystem::path executor_folder(const std::filesystem::path& folder);

  /// A run that `leads` has no other leader beside it; one that `works` has its shard to itself.
  struct Role {
    bool leads = false;
    bool works = false;
  };

  /// Makes the folder, or throws unless its results follow the recipe.
  ResultsFolder(const FileBatch& batch, const Recipe& recipe, Role role);

  [[nodiscard]] std::filesystem::path result_of(const std::string& name) const;
  [[nodiscard]] std::filesystem::path journals() const { return records_ / "journals"; }
  [[nodiscard]] std::filesystem::path journal_of(Shard shard) const;
  [[nodiscard]] std::filesystem::path log_of(Shard shard) const;
  /// It exists when the shard's last run came to its end and had failures.
  [[nodiscard]] std::filesystem::path failures_of(Shard shard) const;

  /// Holds while the input has that stamp and the result stays as it now is. 0 if there is none.
  [[nodiscard]] Hash receipt(const std::string& name, Hash stamp) const;
  [[nodiscard]] Work work_left() const;
  /// Throws if a file that no batch has made is in the way, unless it may be overwritten.
  void make_way_for(const Work& work) const;

  /// Those of the shard; for the whole, those of every shard.
  void forget_failures(Shard shard) const;
  /// Removes all that batches have put here, and the folder if that empties it.
  void remove();

 private:
  void follow(const Recipe& recipe) const;
  void for_each_claim(const std::function<void(const std::string& name)>& visit) const;
  [[nodiscard]] bool has_results(const std::string& ending) const;
  void remove_results(const std::string& ending) const;
  void lock(const std::string& name);

  const FileBatch* batch_;
  std::string ending_;
  std::filesystem::path records_;
  std::vector<std::unique_ptr<FileLock>> locks_;
};

}  // namespace rimando::batch
