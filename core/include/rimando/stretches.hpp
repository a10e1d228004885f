#pragma once

#include <algorithm>
#include <cstddef>

#include "rimando/workers.hpp"

namespace rimando {

/// Calls `task(index)` for each index below `count`, giving a thread many small ones at a time.
template <class Task>
void for_each_in_stretches(const Workers& workers, std::size_t count, const Task& task) {
  constexpr std::size_t size = 256;
  workers.for_each((count + size - 1) / size, [&](std::size_t stretch) {
    for (std::size_t index = stretch * size; index < std::min(count, (stretch + 1) * size);
         ++index) {
      task(index);
    }
  });
}

}  // namespace rimando
