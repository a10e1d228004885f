#include "arrays.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace rimando::slurm {
namespace {

/// Level n holds the arrays that come after a chain of n jobs.
std::vector<std::vector<Array>> group_by_level(std::span<const Job> jobs,
                                               std::size_t most_elements) {
  std::vector<std::vector<Array>> levels;
  std::vector<std::size_t> level_of(jobs.size());
  std::map<std::set<std::size_t>, std::size_t> latest;
  for (std::size_t job = 0; job < jobs.size(); ++job) {
    const std::set after(jobs[job].after.begin(), jobs[job].after.end());
    for (const std::size_t earlier : after) {
      level_of[job] = std::max(level_of[job], level_of[earlier] + 1);
    }
    levels.resize(std::max(levels.size(), level_of[job] + 1));
    std::vector<Array>& level = levels[level_of[job]];
    const auto [place, is_new] = latest.try_emplace(after);
    if (is_new || level[place->second].jobs.size() == most_elements) {
      place->second = level.size();
      level.push_back({.after = {after.begin(), after.end()}});
    }
    level[place->second].jobs.push_back(job);
  }
  return levels;
}

/// Slurm can limit only each array by itself. So there is a lane for each job that may run at once,
/// and an array takes some of them and waits for the arrays that had them before.
class Lanes {
 public:
  explicit Lanes(std::size_t count) {
    for (std::size_t lane = 0; lane < count; ++lane) {
      by_load_.emplace(0, std::nullopt);
    }
  }

  /// Its share of the lanes is its share of the jobs of its level.
  void assign(Array& array, std::size_t index, std::size_t jobs_in_level) {
    const std::size_t size = array.jobs.size();
    array.width = std::min(size, (by_load_.size() * size + jobs_in_level - 1) / jobs_in_level);
    std::set<std::size_t> behind;
    std::size_t load = 0;
    for (std::size_t taken = 0; taken < array.width; ++taken) {
      const auto lane = by_load_.extract(by_load_.begin());
      load = lane.key();
      if (lane.mapped()) {
        behind.insert(*lane.mapped());
      }
    }
    array.behind.assign(behind.begin(), behind.end());
    for (std::size_t taken = 0; taken < array.width; ++taken) {
      by_load_.emplace(load + (size + array.width - 1) / array.width, index);
    }
  }

 private:
  /// How many jobs a lane has had in a row, and its last array.
  std::multimap<std::size_t, std::optional<std::size_t>> by_load_;
};

}  // namespace

std::vector<Array> plan_arrays(std::span<const Job> jobs, std::size_t most_elements,
                               std::size_t most_at_once) {
  std::optional<Lanes> lanes;
  if (most_at_once > 0 && most_at_once < jobs.size()) {
    lanes.emplace(most_at_once);
  }
  std::vector<Array> arrays;
  for (std::vector<Array>& level : group_by_level(jobs, most_elements)) {
    std::size_t jobs_in_level = 0;
    for (const Array& array : level) {
      jobs_in_level += array.jobs.size();
    }
    for (Array& array : level) {
      if (lanes) {
        lanes->assign(array, arrays.size(), jobs_in_level);
      }
      arrays.push_back(std::move(array));
    }
  }
  return arrays;
}

}  // namespace rimando::slurm
