#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace rimando::classic {

/// Rows are summed into arrays on the stack.
inline constexpr std::size_t widest_row = 320;

/// The score of summed rows: the active linear columns, and the hidden layer over these sums plus
/// `shared`, which may be empty.
inline float score_of(std::span<const float> sums, std::span<const float> shared,
                      std::array<std::uint8_t, 2> views, std::span<const float> output) {
  const std::size_t first_unit = sums.size() - output.size();
  float score = sums[0];
  for (const std::uint8_t view : views) {
    score += view > 0 && view < first_unit ? sums[view] : 0;
  }
  for (std::size_t unit = 0; unit < output.size(); ++unit) {
    const std::size_t column = first_unit + unit;
    score += output[unit] * std::max(0.0F, sums[column] + (shared.empty() ? 0 : shared[column]));
  }
  return score;
}

}  // namespace rimando::classic
