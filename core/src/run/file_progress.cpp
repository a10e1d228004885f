#include "run/file_progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

namespace rimando {

FileProgress::FileProgress(std::size_t total)
    : bar_("files", total),
      total_(total),
      next_line_(::isatty(STDERR_FILENO) != 0 ? Seconds::max() : Seconds(2)) {}

void FileProgress::advance(std::size_t files) {
  done_ += files;
  if (files == 0 || done_ >= total_) {
    return;
  }
  const Seconds elapsed = std::chrono::steady_clock::now() - start_;
  const double rate = static_cast<double>(done_) / elapsed.count();
  const std::string state = fmt::format(
      "{} of {} files, {}", done_, total_,
      rate < 10 ? fmt::format("{:.1f} a minute", 60 * rate) : fmt::format("{:.0f} a second", rate));
  bar_.advance(files, state);
  if (elapsed >= next_line_) {
    next_line_ = elapsed + std::min(elapsed, Seconds(60));
    const long left = std::lround(static_cast<double>(total_ - done_) / rate);
    log::info(
        fmt::format("{}, {}:{:02}:{:02} left", state, left / 3600, left / 60 % 60, left % 60));
  }
}

}  // namespace rimando
