#include "rimando/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>

namespace rimando::log {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> bar_on_screen = false;

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("rimando", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%v");
    return made;
  }();
  return instance;
}

void erase_bar() {
  if (bar_on_screen.exchange(false)) {
    std::fputs("\r\x1b[K", stderr);
  }
}

// Messages quote users' text, which must not drive the terminal.
void emit(spdlog::level::level_enum level, std::string prefix, std::string_view message) {
  if (!logger().should_log(level)) {
    return;
  }
  for (const char byte : message) {
    const bool control = static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t';
    prefix += control ? '?' : byte;
  }
  erase_bar();
  logger().log(level, std::string_view(prefix));
}

}  // namespace

void set_level(Level level) {
  logger().set_level(
      static_cast<spdlog::level::level_enum>(spdlog::level::debug + static_cast<int>(level)));
}

void debug(std::string_view message) { emit(spdlog::level::debug, "", message); }
void info(std::string_view message) { emit(spdlog::level::info, "", message); }
void warning(std::string_view message) { emit(spdlog::level::warn, "warning: ", message); }
void error(std::string_view message) { emit(spdlog::level::err, "error: ", message); }

Progress::Progress(std::string label, std::size_t total)
    : label_(std::move(label)),
      total_(total),
      start_(Clock::now()),
      next_draw_(isatty(STDERR_FILENO) != 0 && logger().should_log(spdlog::level::info)
                     ? start_ + std::chrono::milliseconds(500)
                     : Clock::time_point::max()) {}

Progress::~Progress() { erase_bar(); }

void Progress::advance(std::size_t steps) { advance(steps, {}); }

void Progress::advance(std::size_t steps, std::string_view note) {
  const std::scoped_lock lock(mutex_);
  done_ = std::min(done_ + steps, total_);
  const Clock::time_point now = Clock::now();
  if (now < next_draw_ || done_ == 0) {
    return;
  }
  next_draw_ = now + std::chrono::milliseconds(100);
  constexpr std::size_t width = 24;
  const double share = static_cast<double>(done_) / static_cast<double>(total_);
  const auto seconds_left =
      static_cast<long>(std::chrono::duration<double>(now - start_).count() * (1 - share) / share);
  const std::string bar = fmt::format("\r{} [{:<{}}] {:3.0f}%  {}:{:02} left  {}\x1b[K", label_,
                                      std::string(done_ * width / total_, '='), width, 100 * share,
                                      seconds_left / 60, seconds_left % 60, note);
  std::fputs(bar.c_str(), stderr);
  bar_on_screen = true;
}

}  // namespace rimando::log
