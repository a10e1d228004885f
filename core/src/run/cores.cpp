#include "rimando/cores.hpp"

#include <sched.h>

#include <thread>

namespace rimando {

std::size_t usable_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return CPU_COUNT(&cores);
  }
  return std::thread::hardware_concurrency();
}

}  // namespace rimando
