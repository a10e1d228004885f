#include "common/jobs/filter.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <sstream>

namespace rimando::jobs {
namespace {

constexpr std::size_t kept_complaints = 2000;

bool is_program(const std::filesystem::path& file) {
  return ::access(file.c_str(), X_OK) == 0 && !std::filesystem::is_directory(file);
}

Handle file_holding(std::string_view bytes) {
  Handle file = memory_file();
  for (std::size_t done = 0; done < bytes.size();) {
    const std::string_view rest = bytes.substr(done);
    const ssize_t written = TEMP_FAILURE_RETRY(
        ::pwrite(file.number(), rest.data(), rest.size(), static_cast<off_t>(done)));
    if (written < 0) {
      fail_to("hold a program's input");
    }
    done += written;
  }
  return file;
}

/// Whether anything came. A pipe that has ended is no longer polled.
bool read_some(pollfd& pipe, std::string& text) {
  if (pipe.revents == 0) {
    return false;
  }
  std::array<char, 16384> buffer{};
  const ssize_t count = TEMP_FAILURE_RETRY(::read(pipe.fd, buffer.data(), buffer.size()));
  if (count <= 0) {
    pipe.fd = -1;
    return false;
  }
  text.append(buffer.data(), count);
  return true;
}

/// The terminal's signals miss a filter's own process group, so its children would outlive us. This
/// guards one filter at a time, against the signals that nothing else handles.
class GroupGuard {
 public:
  explicit GroupGuard(pid_t group) {
    pid_t none = 0;
    is_guarding_ = guarded.compare_exchange_strong(none, group);
    replace_handler(SIG_DFL, end_with_group);
  }
  GroupGuard(const GroupGuard&) = delete;
  GroupGuard& operator=(const GroupGuard&) = delete;
  ~GroupGuard() {
    replace_handler(end_with_group, SIG_DFL);
    if (is_guarding_) {
      guarded = 0;
    }
  }

 private:
  static void end_with_group(int signal) {
    if (const pid_t group = guarded; group > 0) {
      ::killpg(group, SIGKILL);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  void replace_handler(sighandler_t from, sighandler_t to) const {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      struct sigaction action{};
      if (is_guarding_ && ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == from) {
        std::signal(signal, to);
      }
    }
  }

  static inline std::atomic<pid_t> guarded = 0;
  bool is_guarding_ = false;
};

}  // namespace

std::optional<std::string> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_program(name) ? std::optional(name) : std::nullopt;
  }
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string program = std::filesystem::path(folder) / name;
    if (!folder.empty() && is_program(program)) {
      return program;
    }
  }
  return std::nullopt;
}

Handle memory_file() {
  Handle file(::memfd_create("rimando", MFD_CLOEXEC));
  if (!file.is_open()) {
    fail_to("make a file in memory");
  }
  return file;
}

Filtered run_filter(std::vector<std::string> command, std::string_view input,
                    std::chrono::duration<double> time_limit, std::size_t output_limit) {
  Pipe out;
  Pipe err;
  const auto deadline = std::chrono::steady_clock::now() + time_limit;
  const pid_t process =
      start_process(std::move(command), out.writer, err.writer, {}, file_holding(input));
  const GroupGuard guard(process);
  out.writer = Handle();
  err.writer = Handle();

  Filtered result;
  std::array<pollfd, 2> pipes{{{out.reader.number(), POLLIN, 0}, {err.reader.number(), POLLIN, 0}}};
  while (result.end == Filtered::End::exited) {
    // A child that it left behind may hold the pipes open, so their end is not waited for.
    const bool exited = has_exited(process);
    const int pause = pipes[0].fd < 0 && pipes[1].fd < 0 ? 1 : 50;
    if (::poll(pipes.data(), pipes.size(), exited ? 0 : pause) < 0 && errno == EINTR) {
      continue;
    }
    const bool wrote = read_some(pipes[0], result.output);
    const bool complained = read_some(pipes[1], result.complaints);
    result.complaints.erase(
        0, result.complaints.size() - std::min(result.complaints.size(), kept_complaints));
    if (exited && !wrote && !complained) {
      break;
    }
    if (result.output.size() > output_limit) {
      result.end = Filtered::End::too_much_output;
    } else if (std::chrono::steady_clock::now() > deadline) {
      result.end = Filtered::End::out_of_time;
    }
  }
  result.status = finish(process);
  return result;
}

}  // namespace rimando::jobs
