#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "rimando/scorer.hpp"

/// Comparing systems, with documents as the units that chance has drawn.
namespace rimando::statistics {

/// A system's tallies: for each seed, one a document. Its score is the mean over the seeds.
using Repeats = std::vector<std::vector<Tally>>;
/// The score of a sum of tallies.
using Metric = std::function<double(const Tally&)>;

struct Spread {
  double mean = 0;
  /// The sample standard deviation, which one value does not have.
  std::optional<double> deviation{};
};

struct Interval {
  double low = 0;
  double high = 0;
};

struct Draws {
  std::size_t count = 10'000;
  std::uint64_t seed = 1;
};

Tally sum(std::span<const Tally> tallies);
/// Of at least one value.
Spread spread(std::span<const double> values);

/// The score in each draw of documents with replacement. Equal `draws` take the same documents, so
/// the differences between two systems' results are paired.
std::vector<double> bootstrap(const Repeats& system, const Metric& metric, const Draws& draws);
/// The central share `level` of the values, interpolating between them.
Interval percentile_interval(std::vector<double> values, double level);

/// The two-sided p of the systems' difference when each document's results may swap sides, those of
/// all its seeds together. Exact when there are no more ways to swap than draws.
double randomisation_test(const Repeats& one, const Repeats& other, const Metric& metric,
                          const Draws& draws);
/// The least p that this test can give when it is exact.
double least_exact_p(std::size_t documents);

/// Holm's adjusted p-values, in the order given.
std::vector<double> holm(std::span<const double> p_values);

}  // namespace rimando::statistics
