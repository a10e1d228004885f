#pragma once

#include <chrono>
#include <cstddef>

#include "rimando/log.hpp"

namespace rimando {

/// The count, the rate and the time left: as a bar on a terminal, and else as lines of the log,
/// which grow rarer, down to one a minute.
class FileProgress {
 public:
  explicit FileProgress(std::size_t total);

  void advance(std::size_t files = 1);

 private:
  using Seconds = std::chrono::duration<double>;

  log::Progress bar_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Seconds next_line_;
};

}  // namespace rimando
