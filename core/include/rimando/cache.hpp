#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/config.hpp"
#include "rimando/file_lock.hpp"

namespace rimando {

/// 32 hexadecimal digits that differ between any two lists of texts.
std::string digest(const std::vector<std::string>& texts);
/// The same for the bytes of a file, or for the names and bytes of all that a folder holds. A
/// process reads a file again only when its size or date has changed.
std::string digest_of_files(const std::filesystem::path& path);

/// Results on disk, found by what they were made from. Any number of threads and processes may
/// share it. Past its limit, the entries that have gone unused for longest are removed.
class Cache {
 public:
  /// A folder that one holder has at a time. It outlasts a killed process, and so suits
  /// checkpoints.
  class Workspace {
   public:
    /// Waits for its present holder.
    Workspace(const Cache& cache, std::string_view key);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    void discard() const noexcept;

   private:
    std::filesystem::path folder_;
    FileLock lock_;
  };

  /// While one lives, `load` finds nothing and `store` keeps nothing, so that work can be timed.
  class Pause {
   public:
    Pause();
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause();
  };

  struct Shelf {
    std::string name;
    std::size_t files = 0;
    std::uintmax_t bytes = 0;
  };

  /// The top shelves. Nothing else in the folder is ever counted or removed.
  static constexpr std::string_view documents = "documents";
  static constexpr std::string_view weights = "weights";
  static constexpr std::string_view frozen = "frozen";

  /// In `$RIMANDO_CACHE` or the user's cache folder, and limited by `$RIMANDO_CACHE_LIMIT`.
  Cache();
  Cache(std::filesystem::path folder, std::uintmax_t limit);

  /// A size such as "500 MB" or "20G", in bytes. Throws `ConfigError`.
  static std::uintmax_t parse_limit(const Config& size);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::uintmax_t limit() const { return limit_; }

  /// `shelf` is a top shelf or a path below one. Nothing for an entry that is missing or damaged.
  [[nodiscard]] std::optional<std::string> load(std::string_view shelf, std::string_view key) const;
  /// Whole or not at all. Throws `Error`.
  void store(std::string_view shelf, std::string_view key, std::string_view bytes) const;

  [[nodiscard]] std::vector<Shelf> contents() const;
  /// Removes entries until at most `bytes` are left, beside the workspaces that are in use.
  void trim(std::uintmax_t bytes) const;

 private:
  std::filesystem::path folder_;
  std::uintmax_t limit_;
};

}  // namespace rimando
