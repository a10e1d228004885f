#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace rimando::pretrained::hub {

/// Lower-case hexadecimal of that length. Only such words from a server become file names.
bool is_hash(std::string_view text, std::size_t digits);
inline constexpr std::size_t sha1_digits = 40;
inline constexpr std::size_t sha256_digits = 64;

/// A file of the cache, made if need be. Its calls throw `Error`.
class CacheFile {
 public:
  explicit CacheFile(std::filesystem::path file);
  CacheFile(const CacheFile&) = delete;
  CacheFile& operator=(const CacheFile&) = delete;
  ~CacheFile();

  /// Waits for other threads and processes, Python's too. The lock ends with the object.
  void lock(const std::string& message_if_waiting) const;
  [[nodiscard]] std::uint64_t size() const;
  void write_at(std::uint64_t offset, std::string_view bytes);
  /// Flushes it to the disk first.
  void rename_to(const std::filesystem::path& target);
  void remove();

 private:
  std::filesystem::path file_;
  int number_ = -1;
};

/// One repository's part of the cache, laid out as huggingface_hub does it.
class Cache {
 public:
  Cache(const std::filesystem::path& root, const std::string& repository);

  /// The commit that a branch or tag last named, or the commit itself, if it has a snapshot.
  [[nodiscard]] std::optional<std::string> commit_of(const std::string& revision) const;
  [[nodiscard]] std::optional<std::filesystem::path> find(const std::string& commit,
                                                          std::string_view file) const;
  [[nodiscard]] bool known_absent(const std::string& commit, std::string_view file) const;

  /// These two are only savings, so a cache that is read-only does without them.
  void note_commit(const std::string& revision, const std::string& commit) const;
  void note_absent(const std::string& commit, std::string_view file) const;

  [[nodiscard]] std::filesystem::path blob(const std::string& etag) const;
  [[nodiscard]] std::filesystem::path lock_file(const std::string& etag) const;
  /// Shows a blob in a snapshot. Hold the blob's lock.
  void link(const std::string& etag, const std::string& commit, std::string_view file) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace rimando::pretrained::hub
