#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "rimando/executor.hpp"

namespace rimando::slurm {

/// Jobs that come after the same jobs, and so are submitted as one.
struct Array {
  /// An element's index in the array is its place here.
  std::vector<std::size_t> jobs{};
  std::vector<std::size_t> after{};
  /// How many elements may run at once; 0 for all.
  std::size_t width = 0;
  /// Arrays that must have ended, well or not, to make room for this one.
  std::vector<std::size_t> behind{};
};

/// Arrays of at most `most_elements`, each after all that it depends on. Unless it is 0,
/// `most_at_once` bounds the jobs that run at once in all of them together.
std::vector<Array> plan_arrays(std::span<const Job> jobs, std::size_t most_elements,
                               std::size_t most_at_once);

}  // namespace rimando::slurm
