#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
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

/// Starts the program at `command[0]` with `in` or nothing on its standard input, and without the
/// variables whose `NAME=value` begins with `hidden`. It leads a process group of its own, out of
/// the terminal's reach, and is killed when the calling thread ends. Throws `Error` when it cannot
/// start.
pid_t start_process(std::vector<std::string> command, const Handle& out, const Handle& err,
                    std::string_view hidden = {}, const Handle& in = Handle());

/// Leaves it unreaped, so that its id, which is also its group's, cannot be reused yet.
bool has_exited(pid_t process);
/// Waits for a child, and gives its status as `waitpid` does.
int reap(pid_t process);
/// The same, after killing whatever is left of its group.
int finish(pid_t process);

/// Such a status, as `Executor::Ended` takes it.
std::string describe_end(int status);

}  // namespace rimando::jobs
