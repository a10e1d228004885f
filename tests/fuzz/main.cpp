// The libFuzzer program. `run` gives it --target=NAME and --seconds=N beside libFuzzer's own flags.
#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <span>

#include <algorithm>
#include <array>
#include <cstring>
#include <random>
#include "fuzz/target.hpp"
#include "rimando/log.hpp"

namespace {

namespace fs = std::filesystem;
using rimando::fuzz::targets;

constexpr std::time_t longest_case = 10;

/// Counts processor time, since libFuzzer's own clocks run on while a busy machine does other work.
class Alarm {
 public:
  explicit Alarm(int signal) {
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = signal;
    timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer_);
  }

  /// 0 for never.
  void ring_in(std::time_t seconds) const {
    const itimerspec time{.it_value = {.tv_sec = seconds}};
    timer_settime(timer_, 0, &time, nullptr);
  }

 private:
  timer_t timer_{};
};

const rimando::fuzz::Target* target = nullptr;
bool is_thorough = true;
bool has_numbers = false;

}  // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  rimando::log::set_level(rimando::log::Level::error);
  for (const std::string_view argument : std::span(*arguments, *count)) {
    const std::string value(argument.substr(argument.find('=') + 1));
    if (argument.starts_with("--target=") && targets().contains(value)) {
      target = &targets().at(value);
      has_numbers = value.starts_with("weights");
    } else if (argument.starts_with("--seconds=")) {
      // On this signal, libFuzzer prints its figures and stops.
      Alarm(SIGUSR1).ring_in(std::stol(value));
      is_thorough = false;
    }
  }
  if (target == nullptr) {
    for (const auto& [name, function] : targets()) {
      fmt::print("{}\n", name);
    }
    std::exit(0);
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

/// Most of libFuzzer's own mutations shift the rest of a weight file, which is then refused at
/// once. This one mostly puts an extreme count or real number in the place of another.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  constexpr std::array<std::uint32_t, 10> extremes{
      0, 1, 2, 300, 0x5368'0000, 0xD368'0000, 0x7F7F'FFFF, 0x7F80'0000, 0x8000'0000, 0xFFFF'FFFF};
  std::mt19937 random(seed);
  if (!has_numbers || size < 16 || random() % 4 == 0) {
    return LLVMFuzzerMutate(data, size, room);
  }
  // Sizes and tables lie at the ends, around the long runs of weights.
  const std::size_t reach =
      random() % std::min<std::size_t>(size - 8, random() % 2 == 0 ? 2000 : size);
  char* place = data + (random() % 2 == 0 ? reach : size - 4 - reach);
  if (random() % 2 == 0) {
    std::memcpy(place, &extremes.at(random() % extremes.size()), 4);
  } else {
    LLVMFuzzerMutate(place, 4, 4);
  }
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const Alarm hang(SIGABRT);
  static const fs::path folder = fs::temp_directory_path() / fmt::format("fuzz-{}", getpid());
  fs::create_directory(folder);
  hang.ring_in(longest_case);
  const bool is_accepted =
      (*target)({.bytes = {data, size}, .folder = folder, .is_thorough = is_thorough});
  if (is_thorough) {
    fmt::print(stderr, "{}\n", is_accepted ? "accepted" : "refused");
  }
  hang.ring_in(0);
  fs::remove_all(folder);
  return 0;
}
