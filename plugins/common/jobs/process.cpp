#include "common/jobs/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "rimando/error.hpp"

namespace rimando::jobs {
namespace {

/// Runs between `fork` and `exec`, where nothing may allocate. Returns only on failure.
void become(char* const* arguments, char* const* variables, int in, int out, int err,
            pid_t parent) {
  if (::setpgid(0, 0) != 0 || ::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || ::getppid() != parent ||
      ::dup2(in, STDIN_FILENO) < 0 || ::dup2(out, STDOUT_FILENO) < 0 ||
      ::dup2(err, STDERR_FILENO) < 0) {
    return;
  }
  // What the terminal sent to the parent's group just now is not for us. Ignoring discards it.
  for (const int signal : {SIGINT, SIGTERM, SIGTSTP}) {
    std::signal(signal, SIG_IGN);
    std::signal(signal, SIG_DFL);
  }
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::execve(arguments[0], arguments, variables);
}

}  // namespace

Handle::~Handle() {
  if (is_open()) {
    ::close(number_);
  }
}

Pipe::Pipe(int flags) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), flags | O_CLOEXEC) != 0) {
    fail_to("make a pipe");
  }
  reader = Handle(ends[0]);
  writer = Handle(ends[1]);
}

void fail_to(const std::string& action) {
  throw Error(fmt::format("cannot {}: {}", action, std::generic_category().message(errno)));
}

pid_t start_process(std::vector<std::string> command, const Handle& out, const Handle& err,
                    std::string_view hidden, const Handle& in) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  std::vector<char*> variables;
  for (char* const* variable = environ; *variable != nullptr; ++variable) {
    if (hidden.empty() || !std::string_view(*variable).starts_with(hidden)) {
      variables.push_back(*variable);
    }
  }
  variables.push_back(nullptr);
  const Handle nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
  // A successful `exec` closes it, and a failed one sends `errno` through it.
  Pipe report;

  // The child must not run the parent's handlers.
  sigset_t all;
  sigset_t before;
  ::sigfillset(&all);
  ::pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t parent = ::getpid();
  const pid_t child = ::fork();
  if (child == 0) {
    become(arguments.data(), variables.data(), (in.is_open() ? in : nothing).number(), out.number(),
           err.number(), parent);
    const int failure = errno;
    [[maybe_unused]] const auto sent = ::write(report.writer.number(), &failure, sizeof failure);
    ::_exit(127);
  }
  int failure = errno;
  ::pthread_sigmask(SIG_SETMASK, &before, nullptr);

  if (child > 0) {
    report.writer = Handle();
    if (TEMP_FAILURE_RETRY(::read(report.reader.number(), &failure, sizeof failure)) <= 0) {
      return child;
    }
    reap(child);
  }
  errno = failure;
  fail_to("start " + command.front());
}

bool has_exited(pid_t process) {
  siginfo_t info{};
  return ::waitid(P_PID, process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

int reap(pid_t process) {
  int status = 0;
  TEMP_FAILURE_RETRY(::waitpid(process, &status, 0));
  return status;
}

int finish(pid_t process) {
  ::killpg(process, SIGKILL);
  return reap(process);
}

std::string describe_end(int status) {
  if (!WIFSIGNALED(status)) {
    return status == 0 ? "" : fmt::format("exited with status {}", WEXITSTATUS(status));
  }
  const int signal = WTERMSIG(status);
  if (signal == SIGKILL) {
    return "was killed by signal 9 (SIGKILL), which may be the memory limit";
  }
  return fmt::format("was killed by signal {} ({})", signal, ::strsignal(signal));
}

}  // namespace rimando::jobs
