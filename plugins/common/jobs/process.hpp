#pragma once

#include <sys/types.h>

#include <string>
#include <utility>
#include <vector>

namespace rimando::jobs {

/// Owns an open file's number, or -1.
class Handle {
 public:
  explicit Handle(int number = -1) : number_(number) {}
  Handle(Handle&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Handle();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

struct Pipe {
  /// `flags` go to `pipe2`. Throws `Error`.
  explicit Pipe(int flags = 0);

  Handle reader;
  Handle writer;
};

/// Throws `Error` with "cannot ACTION: " and what `errno` says.
[[noreturn]] void fail_to(const std::string& action);

/// Starts the program at `command[0]` with nothing on its standard input. It leads a process group
/// of its own, out of the terminal's reach, and is killed when the calling thread ends. Throws
/// `Error` when it cannot start.
pid_t start_process(std::vector<std::string> command, const Handle& out, const Handle& err);

/// Waits for a child, and gives its status as `waitpid` does.
int reap(pid_t process);

/// As `Executor::Ended` takes them: the first is empty for 0.
std::string describe_exit(int status);
std::string describe_signal(int signal);

}  // namespace rimando::jobs
