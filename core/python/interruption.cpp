#include "interruption.hpp"

#include <atomic>
#include <csignal>

namespace rimando::python {
namespace {

// A signal handler can reach nothing but globals.
// NOLINTBEGIN(*-avoid-non-const-global-variables)
std::atomic<Workers*> current = nullptr;
std::atomic<int> handlers_running = 0;
struct sigaction pythons{};
// NOLINTEND(*-avoid-non-const-global-variables)

extern "C" void on_signal(int number) {
  ++handlers_running;
  pythons.sa_handler(number);
  if (Workers* workers = current) {
    workers->interrupt();
  }
  --handlers_running;
}

}  // namespace

InterruptOnSignal::InterruptOnSignal(Workers& workers) {
  sigaction(SIGINT, nullptr, &pythons);
  if ((pythons.sa_flags & SA_SIGINFO) == 0 && pythons.sa_handler != SIG_IGN &&
      pythons.sa_handler != SIG_DFL) {
    current = &workers;
    struct sigaction own = pythons;
    own.sa_handler = on_signal;
    installed_ = sigaction(SIGINT, &own, nullptr) == 0;
  }
}

InterruptOnSignal::~InterruptOnSignal() {
  if (installed_) {
    sigaction(SIGINT, &pythons, nullptr);
  }
  current = nullptr;
  // Another thread may have taken the signal.
  while (handlers_running > 0) {
  }
}

}  // namespace rimando::python
