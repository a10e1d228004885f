#pragma once

#include <cstddef>
#include <string_view>

#include "rimando/scorer.hpp"

namespace rimando::scoring {

struct Fraction {
  double numerator = 0;
  double denominator = 0;

  /// 0/0 is 0.
  [[nodiscard]] double value() const { return denominator == 0 ? 0 : numerator / denominator; }
};

struct Counts {
  Fraction recall{};
  Fraction precision{};

  Counts& operator+=(const Counts& other);
};

/// For a metric whose recall and precision have one numerator.
inline Counts shared_counts(auto correct, auto in_key, auto in_response) {
  return {{static_cast<double>(correct), static_cast<double>(in_key)},
          {static_cast<double>(correct), static_cast<double>(in_response)}};
}

void append(Tally& tally, const Counts& counts);
/// What the `index`-th call of `append` added; all 0 past the end.
Counts counts_at(const Tally& tally, std::size_t index);
Figure to_figure(std::string_view name, const Counts& counts);

}  // namespace rimando::scoring
