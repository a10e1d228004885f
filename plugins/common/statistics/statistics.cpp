#include "common/statistics/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "rimando/random.hpp"

namespace rimando::statistics {
namespace {

void add(Tally& total, const Tally& tally, double times = 1) {
  total.resize(std::max(total.size(), tally.size()));
  for (std::size_t slot = 0; slot < tally.size(); ++slot) {
    total[slot] += times * tally[slot];
  }
}

bool can_enumerate(std::size_t documents, const Draws& draws) {
  return documents < 32 && (std::size_t{1} << documents) <= draws.count;
}

double difference(const Repeats& one, const Repeats& other, const Metric& metric,
                  const std::vector<bool>& swapped) {
  // Both lists of seeds are laid over one line, and each stretch of it pairs a seed from either.
  const std::size_t length = one.size() * other.size();
  double total = 0;
  for (std::size_t start = 0, end = 0; start < length; start = end) {
    const std::size_t first = start / other.size();
    const std::size_t second = start / one.size();
    end = std::min((first + 1) * other.size(), (second + 1) * one.size());
    Tally left;
    Tally right;
    for (std::size_t document = 0; document < swapped.size(); ++document) {
      add(swapped[document] ? right : left, one[first][document]);
      add(swapped[document] ? left : right, other[second][document]);
    }
    total += (metric(left) - metric(right)) * static_cast<double>(end - start);
  }
  return total / static_cast<double>(length);
}

}  // namespace

Tally sum(std::span<const Tally> tallies) {
  Tally total;
  for (const Tally& tally : tallies) {
    add(total, tally);
  }
  return total;
}

Spread spread(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) {
    squares += (value - mean) * (value - mean);
  }
  return {mean, values.size() > 1 ? std::optional(std::sqrt(squares / (count - 1))) : std::nullopt};
}

std::vector<double> bootstrap(const Repeats& system, const Metric& metric, const Draws& draws) {
  const std::size_t documents = system.front().size();
  Random random(draws.seed);
  std::vector<double> scores(draws.count);
  std::vector<double> times;
  Tally total;
  for (double& score : scores) {
    times.assign(documents, 0);
    for (std::size_t drawn = 0; drawn < documents; ++drawn) {
      ++times[random.below(documents)];
    }
    for (const std::vector<Tally>& tallies : system) {
      total.clear();
      for (std::size_t document = 0; document < documents; ++document) {
        if (times[document] > 0) {
          add(total, tallies[document], times[document]);
        }
      }
      score += metric(total) / static_cast<double>(system.size());
    }
  }
  return scores;
}

Interval percentile_interval(std::vector<double> values, double level) {
  std::ranges::sort(values);
  const auto quantile = [&](double share) {
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     place - std::floor(place));
  };
  return {quantile((1 - level) / 2), quantile((1 + level) / 2)};
}

double randomisation_test(const Repeats& one, const Repeats& other, const Metric& metric,
                          const Draws& draws) {
  // A tie must count, whatever the order of the sums did to its last bits.
  constexpr double rounding = 1e-9;
  std::vector<bool> swapped(one.front().size());
  const double observed = std::abs(difference(one, other, metric, swapped));
  const bool is_exact = can_enumerate(swapped.size(), draws);
  // The first way swaps nothing, so that a sampled p is never 0.
  const std::size_t ways = is_exact ? std::size_t{1} << swapped.size() : draws.count + 1;
  Random random(draws.seed);
  std::size_t as_large = 1;
  for (std::size_t way = 1; way < ways; ++way) {
    for (std::size_t document = 0; document < swapped.size(); ++document) {
      swapped[document] = ((is_exact ? way >> document : random.next()) & 1U) != 0;
    }
    as_large += std::abs(difference(one, other, metric, swapped)) >= observed - rounding ? 1 : 0;
  }
  return static_cast<double>(as_large) / static_cast<double>(ways);
}

double least_exact_p(std::size_t documents) {
  // Swapping nothing and swapping everything are always as extreme as what was seen.
  return std::min(1.0, 2 / std::pow(2.0, static_cast<double>(documents)));
}

std::vector<double> holm(std::span<const double> p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return p_values[index]; });
  std::vector<double> adjusted(p_values.size());
  double highest = 0;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    highest = std::max(highest, static_cast<double>(order.size() - rank) * p_values[order[rank]]);
    adjusted[order[rank]] = std::min(highest, 1.0);
  }
  return adjusted;
}

}  // namespace rimando::statistics
