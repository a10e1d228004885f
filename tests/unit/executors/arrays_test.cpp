#include "executor/slurm/arrays.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>

namespace rimando::slurm {
namespace {

using Indices = std::vector<std::size_t>;

/// Starts all that Slurm could, ends one job at random, and so on. Gives the most that ran at once.
std::size_t simulate(const std::vector<Array>& arrays, std::size_t count, std::mt19937& random) {
  std::vector<bool> started(count);
  std::vector<bool> ended(count);
  const auto have_ended = [&](const Indices& jobs) {
    return std::ranges::all_of(jobs, [&](std::size_t job) { return ended[job]; });
  };
  Indices running;
  std::size_t most = 0;
  for (std::size_t step = 0; step < count; ++step) {
    for (const Array& array : arrays) {
      if (!have_ended(array.after) || !std::ranges::all_of(array.behind, [&](std::size_t other) {
            return have_ended(arrays[other].jobs);
          })) {
        continue;
      }
      std::size_t busy = 0;
      for (const std::size_t job : array.jobs) {
        if (!started[job] && (array.width == 0 || busy < array.width)) {
          started[job] = true;
          running.push_back(job);
        }
        busy += started[job] && !ended[job] ? 1 : 0;
      }
    }
    REQUIRE_FALSE(running.empty());
    most = std::max(most, running.size());
    std::swap(running[random() % running.size()], running.back());
    ended[running.back()] = true;
    running.pop_back();
  }
  return most;
}

}  // namespace

TEST_CASE("Jobs with the same dependencies form arrays, which follow what they depend on") {
  const std::vector<Job> jobs{{}, {.after = {0}}, {}, {.after = {0, 2}}, {.after = {2, 0, 0}}, {}};
  std::vector<Indices> members;
  for (const Array& array : plan_arrays(jobs, 2, 0)) {
    members.push_back(array.jobs);
    CHECK(array.width == 0);
    CHECK(array.behind.empty());
  }
  CHECK(members == std::vector<Indices>{{0, 2}, {5}, {1}, {3, 4}});
}

TEST_CASE("The limit on running jobs holds over all arrays, and is reached") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const std::size_t limit = 1 + random() % 6;
    std::vector<Job> jobs(40);
    for (std::size_t job = limit; job < jobs.size(); ++job) {
      jobs[job].after.resize(random() % 3);
      std::ranges::generate(jobs[job].after,
                            [&] { return random() % std::min<std::size_t>(job, 10); });
    }
    CHECK(simulate(plan_arrays(jobs, 1 + random() % 8, limit), jobs.size(), random) == limit);
  }
}

}  // namespace rimando::slurm
