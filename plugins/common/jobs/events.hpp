#pragma once

#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <optional>

#include "common/jobs/process.hpp"

namespace rimando::jobs {

/// What an executor waits for: the end of a child, SIGINT, SIGTERM, Ctrl-Z, and `ask_to_stop`. It
/// owns those signals while it lives, so a process has one at a time.
class Events {
 public:
  explicit Events(const std::filesystem::path& folder);
  Events(const Events&) = delete;
  Events& operator=(const Events&) = delete;
  ~Events();

  /// Returns after any event since the last call, or at the limit.
  void wait(std::optional<std::chrono::milliseconds> limit = {});
  /// Throws `Error` once a stop has been asked for.
  void throw_if_stopped();
  /// Whether Ctrl-Z was pressed since the last call. The caller then raises SIGSTOP.
  [[nodiscard]] static bool take_suspension();

 private:
  static constexpr std::array signals{SIGCHLD, SIGINT, SIGTERM, SIGTSTP};

  std::filesystem::path requests_file_;
  Handle requests_;
  bool cancelled_ = false;
  Pipe wake_;
  std::array<struct sigaction, signals.size()> earlier_{};
};

/// Stops the `Events` of `folder`, if a process of this machine has one, and waits for its end.
/// The request goes through a named pipe, so there is no process id that could have been reused.
bool ask_to_stop(const std::filesystem::path& folder);

[[noreturn]] void throw_cancelled();

}  // namespace rimando::jobs
