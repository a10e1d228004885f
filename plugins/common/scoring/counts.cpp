#include "common/scoring/counts.hpp"

namespace rimando::scoring {

Counts& Counts::operator+=(const Counts& other) {
  recall.numerator += other.recall.numerator;
  recall.denominator += other.recall.denominator;
  precision.numerator += other.precision.numerator;
  precision.denominator += other.precision.denominator;
  return *this;
}

void append(Tally& tally, const Counts& counts) {
  tally.push_back(counts.recall.numerator);
  tally.push_back(counts.recall.denominator);
  tally.push_back(counts.precision.numerator);
  tally.push_back(counts.precision.denominator);
}

Counts counts_at(const Tally& tally, std::size_t index) {
  const std::size_t first = 4 * index;
  if (first + 4 > tally.size()) {
    return {};
  }
  return {{tally[first], tally[first + 1]}, {tally[first + 2], tally[first + 3]}};
}

Figure to_figure(std::string_view name, const Counts& counts) {
  const double recall = counts.recall.value();
  const double precision = counts.precision.value();
  const Fraction f1{2 * recall * precision, recall + precision};
  return {std::string(name), 100 * recall, 100 * precision, 100 * f1.value()};
}

}  // namespace rimando::scoring
