#pragma once

#include <cstdint>
#include <filesystem>

namespace rimando {

/// Keeps other processes and threads out for as long as it lives, and ends with a killed process.
/// On a file system without locks it keeps nobody out.
class FileLock {
 public:
  enum class IfTaken : std::uint8_t { wait, give_up };

  /// Makes `file`, whose folder exists, and removes it again at the end. Throws `Error`.
  FileLock(std::filesystem::path file, IfTaken if_taken);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  [[nodiscard]] bool is_held() const { return descriptor_ >= 0; }

 private:
  std::filesystem::path file_;
  int descriptor_ = -1;
};

}  // namespace rimando
