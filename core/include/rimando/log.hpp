#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

/// Everything here goes to standard error.
namespace rimando::log {

enum class Level : std::uint8_t { debug, info, warning, error };

void set_level(Level level);
void debug(std::string_view message);
void info(std::string_view message);
void warning(std::string_view message);
void error(std::string_view message);

/// A bar with the time left, drawn only on a terminal and only for work that takes a while.
class Progress {
 public:
  Progress(std::string label, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Safe from any thread.
  void advance(std::size_t steps = 1);
  /// The same, with `note` shown after the time left.
  void advance(std::size_t steps, std::string_view note);

 private:
  std::string label_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point start_;
  std::chrono::steady_clock::time_point next_draw_;
  std::mutex mutex_;
};

}  // namespace rimando::log
