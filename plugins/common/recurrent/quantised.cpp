#include "common/recurrent/quantised.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace rimando::recurrent {
namespace {

/// 8192 products of this and a byte still fit in 32 bits.
constexpr float highest_level = 2047;

/// Rounded rows, and one panel of the matrix that they multiply.
struct Operands {
  const std::int16_t* rows;
  const float* scales;
  std::size_t depth;
  const std::int16_t* pairs;
};

/// Returns what one unit of `levels` is worth.
RIMANDO_WIDE float round_row(std::span<const float> row, const float* __restrict steps,
                             std::int16_t* __restrict levels) {
  // Without their signs, floats are ordered as their bits are.
  auto largest = std::bit_cast<std::int32_t>(0x1p-60F);
  for (std::size_t index = 0; index < row.size(); ++index) {
    largest = std::max(largest, std::bit_cast<std::int32_t>(row[index] * steps[index]) & INT32_MAX);
  }
  const float factor = highest_level / std::bit_cast<float>(largest);
  for (std::size_t index = 0; index < row.size(); ++index) {
    // Adding 1.5 × 2^23 leaves the nearest integer in the low bits.
    const float shifted = row[index] * steps[index] * factor + 0x1.8p23F;
    levels[index] = static_cast<std::int16_t>(std::bit_cast<std::int32_t>(shifted));
  }
  return 1 / factor;
}

void add_panel_plainly(const Operands& operands, View sum) {
  for (std::size_t row = 0; row < sum.rows; ++row) {
    const std::int16_t* levels = operands.rows + row * operands.depth;
    std::array<std::int32_t, panel> totals{};
    for (std::size_t depth = 0; depth < operands.depth; depth += 2) {
      const std::int16_t* pairs = operands.pairs + depth * panel;
      for (std::size_t column = 0; column < panel; ++column) {
        totals[column] +=
            levels[depth] * pairs[2 * column] + levels[depth + 1] * pairs[2 * column + 1];
      }
    }
    for (std::size_t column = 0; column < panel; ++column) {
      sum[row][column] += static_cast<float>(totals[column]) * operands.scales[row];
    }
  }
}

#ifdef __x86_64__

using Integers [[gnu::vector_size(32)]] = std::int32_t;

struct PanelRow {
  Integers low;
  Integers high;
};

template <std::size_t Rows>
[[gnu::target("avx2"), gnu::always_inline]] inline void add_tile(const Operands& operands,
                                                                 const View& sum, std::size_t top) {
  std::array<PanelRow, Rows> tile{};
  const auto* pairs = reinterpret_cast<const __m256i*>(operands.pairs);
  for (std::size_t depth = 0; depth < operands.depth; depth += 2) {
    for (std::size_t row = 0; row < Rows; ++row) {
      std::int32_t two_levels = 0;
      std::memcpy(&two_levels, operands.rows + (top + row) * operands.depth + depth, 4);
      const __m256i levels = _mm256_set1_epi32(two_levels);
      tile[row].low += reinterpret_cast<Integers>(_mm256_madd_epi16(levels, pairs[depth]));
      tile[row].high += reinterpret_cast<Integers>(_mm256_madd_epi16(levels, pairs[depth + 1]));
    }
  }
  for (std::size_t row = 0; row < Rows; ++row) {
    float* const low = sum[top + row].data();
    float* const high = low + panel / 2;
    const float scale = operands.scales[top + row];
    _mm256_storeu_ps(low,
                     _mm256_loadu_ps(low) + __builtin_convertvector(tile[row].low, __m256) * scale);
    _mm256_storeu_ps(
        high, _mm256_loadu_ps(high) + __builtin_convertvector(tile[row].high, __m256) * scale);
  }
}

[[gnu::target("avx2")]] void add_panel_widely(const Operands& operands, View sum) {
  std::size_t top = 0;
  for (; top + 4 <= sum.rows; top += 4) {
    add_tile<4>(operands, sum, top);
  }
  if (top + 2 <= sum.rows) {
    add_tile<2>(operands, sum, top);
    top += 2;
  }
  if (top < sum.rows) {
    add_tile<1>(operands, sum, top);
  }
}

#endif

auto kernel_for([[maybe_unused]] Quantised::Path path) {
#ifdef __x86_64__
  if (path == Quantised::Path::fastest && __builtin_cpu_supports("avx2")) {
    return &add_panel_widely;
  }
#endif
  return &add_panel_plainly;
}

}  // namespace

Quantised::Quantised(const Levels& matrix) : steps_(matrix.steps), pairs_(matrix.levels.size()) {
  const std::size_t rows = steps_.size();
  const std::size_t columns = matrix.levels.size() / rows;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const std::size_t pair = (column / panel * rows + row) / 2 * panel + column % panel;
      pairs_[2 * pair + row % 2] = std::int16_t{matrix.levels[row * columns + column]};
    }
  }
}

void Quantised::add_product(ConstView left, View sum, Path path) const {
  // A few rows at a time, so that they and their sums stay in the nearest cache.
  constexpr std::size_t band = 16;
  thread_local std::vector<std::int16_t> levels;
  const std::size_t depth = steps_.size();
  levels.resize(std::max(levels.size(), band * depth));
  std::array<float, band> scales{};
  const auto add_panel = kernel_for(path);
  for (std::size_t top = 0; top < left.rows; top += band) {
    const std::size_t rows = std::min(band, left.rows - top);
    for (std::size_t row = 0; row < rows; ++row) {
      scales[row] = round_row(left[top + row], steps_.data(), &levels[row * depth]);
    }
    for (std::size_t first = 0; first < sum.columns; first += panel) {
      add_panel({levels.data(), scales.data(), depth, &pairs_[first * depth]},
                sum.row_range(top, rows).column_range(first, panel));
    }
  }
}

}  // namespace rimando::recurrent
