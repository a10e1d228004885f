#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace rimando::io {

/// An open file, whose failures are `Error`s under its name.
class Descriptor {
 public:
  /// Closes `number` at the end unless it is borrowed.
  Descriptor(int number, std::string name, bool borrowed = false);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  /// Whether `read` would return at once.
  [[nodiscard]] bool ready() const;
  /// Appends what has arrived, waiting for at least one byte; false at the end.
  bool read(std::string& bytes);
  void write(std::string_view bytes);
  /// Waits for the disk, which may be the first to tell that it is full.
  void flush();

 private:
  int number_;
  std::string name_;
  bool borrowed_;
};

inline constexpr std::size_t block_bytes = std::size_t{64} << 10U;

/// Throws `Error` for a folder and for a file that is missing or closed to us.
int open_for_reading(const std::filesystem::path& file);

/// Throws "NAME: cannot ACTION: " and what `errno` says.
[[noreturn]] void fail_with_errno(const std::string& name, std::string_view action);

}  // namespace rimando::io
