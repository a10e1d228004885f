#include "estimate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <set>

namespace rimando::ablate {
namespace {

/// From the closest likeness to the loosest: this variant's step, the plugin's, its kind's.
std::array<std::string, 3> likenesses(const Run& run, const std::string& label) {
  return {fmt::format("{} in {}", label, run.variant), label, label.substr(0, label.rfind(' '))};
}

/// Training takes time in proportion to its documents.
double size_of(const Run& run, const std::string& label) {
  return label.starts_with("training") ? run.trial.share() : 1;
}

}  // namespace

std::vector<double> estimate_seconds(const Grid& grid, const Records& records) {
  if (std::ranges::none_of(records, is_done)) {
    return {};
  }
  struct Sum {
    double seconds = 0;
    double size = 0;
  };
  std::map<std::string, Sum> sums;
  std::set<std::string> charged;
  double overhead = std::numeric_limits<double>::max();
  for (std::size_t index = 0; index < records.size(); ++index) {
    if (!is_done(records[index])) {
      continue;
    }
    const Trial::Outcome& outcome = records[index]->outcome;
    double outside_steps = records[index]->seconds;
    for (std::size_t step = 0; step < outcome.seconds.size(); ++step) {
      const auto& [key, label] = grid.runs()[index].milestones[step];
      outside_steps -= std::ranges::count(outcome.computed, label) > 0 ? outcome.seconds[step] : 0;
      charged.insert(key);
      for (const std::string& likeness : likenesses(grid.runs()[index], label)) {
        sums[likeness].seconds += outcome.seconds[step];
        sums[likeness].size += size_of(grid.runs()[index], label);
      }
    }
    overhead = std::clamp(outside_steps, 0.0, overhead);
  }

  std::vector<double> estimates(records.size());
  for (std::size_t index = 0; index < records.size(); ++index) {
    if (records[index]) {
      continue;
    }
    estimates[index] = overhead;
    for (const auto& [key, label] : grid.runs()[index].milestones) {
      const std::array names = likenesses(grid.runs()[index], label);
      const auto* const known =
          std::ranges::find_if(names, [&](const std::string& name) { return sums.contains(name); });
      if (charged.insert(key).second && known != names.end()) {
        estimates[index] +=
            sums[*known].seconds / sums[*known].size * size_of(grid.runs()[index], label);
      }
    }
  }
  return estimates;
}

std::string duration(double seconds) {
  if (seconds < 100) {
    return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 1 : 0);
  }
  return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60)
                        : fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace rimando::ablate
