#include "common/jobs/events.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

#include "rimando/error.hpp"
#include "rimando/log.hpp"

namespace rimando::jobs {
namespace {

constexpr const char* requests_name = "stop-requests";
constexpr int patience_ms = 30'000;

std::atomic<int> wake_number = -1;
std::atomic<int> stop_signal = 0;
std::atomic<bool> suspended = false;

void note_signal(int signal) {
  const int interrupted = errno;
  if (signal == SIGTSTP) {
    suspended = true;
  } else if (signal != SIGCHLD) {
    stop_signal = signal;
  }
  [[maybe_unused]] const auto sent = ::write(wake_number, "!", 1);
  errno = interrupted;
}

/// Whether there was anything to read.
bool drain(const Handle& pipe) {
  std::array<char, 256> bytes{};
  bool any = false;
  while (::read(pipe.number(), bytes.data(), bytes.size()) > 0) {
    any = true;
  }
  return any;
}

/// Both ends: so a reader sees no end of file, and a writer gets no SIGPIPE.
Handle open_both_ends(const std::filesystem::path& pipe) {
  return Handle(::open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
}

}  // namespace

Events::Events(const std::filesystem::path& folder)
    : requests_file_(folder / requests_name), wake_(O_NONBLOCK) {
  if (int none = -1; !wake_number.compare_exchange_strong(none, wake_.writer.number())) {
    throw Error("a process can run only one set of jobs at a time");
  }
  stop_signal = 0;
  suspended = false;
  struct sigaction action{};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
  for (std::size_t index = 0; index < signals.size(); ++index) {
    ::sigaction(signals[index], &action, &earlier_[index]);
  }

  ::unlink(requests_file_.c_str());
  if (::mkfifo(requests_file_.c_str(), 0600) == 0) {
    requests_ = open_both_ends(requests_file_);
  }
  if (!requests_.is_open()) {
    log::warning(fmt::format("{} cannot hold a named pipe, so stop this process by a signal",
                             folder.string()));
  }
}

Events::~Events() {
  ::unlink(requests_file_.c_str());
  for (std::size_t index = 0; index < signals.size(); ++index) {
    ::sigaction(signals[index], &earlier_[index], nullptr);
  }
  wake_number = -1;
}

void Events::wait(std::optional<std::chrono::milliseconds> limit) {
  std::array watched{pollfd{.fd = wake_.reader.number(), .events = POLLIN, .revents = 0},
                     pollfd{.fd = requests_.number(), .events = POLLIN, .revents = 0}};
  ::poll(watched.data(), watched.size(), limit ? static_cast<int>(limit->count()) : -1);
  drain(wake_.reader);
  cancelled_ |= drain(requests_);
}

void Events::throw_if_stopped() {
  if (stop_signal != 0) {
    throw Error(
        fmt::format("the jobs were stopped by {}", stop_signal == SIGINT ? "SIGINT" : "SIGTERM"));
  }
  cancelled_ |= drain(requests_);
  if (cancelled_) {
    throw_cancelled();
  }
}

bool Events::take_suspension() { return suspended.exchange(false); }

bool ask_to_stop(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / requests_name;
  // This fails unless a living process reads the pipe.
  const Handle writer(::open(file.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
  if (!writer.is_open() && errno == EACCES) {
    fail_to("stop the jobs of " + folder.string());
  }
  struct stat status{};
  if (!writer.is_open() || ::fstat(writer.number(), &status) != 0 || !S_ISFIFO(status.st_mode)) {
    return false;
  }
  [[maybe_unused]] const auto sent = ::write(open_both_ends(file).number(), "!", 1);
  // The last reader's end shows as an error.
  pollfd watched{.fd = writer.number(), .events = 0, .revents = 0};
  if (TEMP_FAILURE_RETRY(::poll(&watched, 1, patience_ms)) == 0) {
    log::warning("the jobs were asked to stop, but the process that runs them has not answered");
  }
  return true;
}

void throw_cancelled() { throw Error("the jobs were cancelled"); }

}  // namespace rimando::jobs
