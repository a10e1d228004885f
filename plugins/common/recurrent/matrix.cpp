#include "common/recurrent/matrix.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace rimando::recurrent {
namespace {

constexpr std::size_t lanes = panel / 2;
using Lanes [[gnu::vector_size(lanes * sizeof(float))]] = float;

struct PanelRow {
  Lanes low;
  Lanes high;
};

/// The left factor, read along either axis.
struct Factor {
  const float* data;
  std::size_t row_step;
  std::size_t depth_step;
};

/// Keeps `Rows` × `panel` sums in registers.
template <std::size_t Rows>
[[gnu::always_inline]] inline void add_tile(const Factor& left, const ConstView& right,
                                            const View& sum, std::size_t top, std::size_t column) {
  std::array<PanelRow, Rows> tile;
  float* const corner = sum.data + top * sum.stride + column;
  for (std::size_t row = 0; row < Rows; ++row) {
    std::memcpy(&tile[row].low, corner + row * sum.stride, sizeof(Lanes));
    std::memcpy(&tile[row].high, corner + row * sum.stride + lanes, sizeof(Lanes));
  }
  const float* scalars = left.data + top * left.row_step;
  const float* vectors = right.data + column;
  for (std::size_t depth = 0; depth < right.rows; ++depth) {
    Lanes low;
    Lanes high;
    std::memcpy(&low, vectors + depth * right.stride, sizeof(Lanes));
    std::memcpy(&high, vectors + depth * right.stride + lanes, sizeof(Lanes));
    for (std::size_t row = 0; row < Rows; ++row) {
      const float scalar = scalars[depth * left.depth_step + row * left.row_step];
      tile[row].low += scalar * low;
      tile[row].high += scalar * high;
    }
  }
  for (std::size_t row = 0; row < Rows; ++row) {
    std::memcpy(corner + row * sum.stride, &tile[row].low, sizeof(Lanes));
    std::memcpy(corner + row * sum.stride + lanes, &tile[row].high, sizeof(Lanes));
  }
}

RIMANDO_WIDE void add_tiles(Factor left, ConstView right, View sum) {
  for (std::size_t column = 0; column < sum.columns; column += panel) {
    std::size_t top = 0;
    for (; top + 4 <= sum.rows; top += 4) {
      add_tile<4>(left, right, sum, top, column);
    }
    if (sum.rows - top == 3) {
      add_tile<3>(left, right, sum, top, column);
    } else if (sum.rows - top == 2) {
      add_tile<2>(left, right, sum, top, column);
    } else if (sum.rows - top == 1) {
      add_tile<1>(left, right, sum, top, column);
    }
  }
}

RIMANDO_WIDE void add_numbers(const float* term, float* sum, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) {
    sum[index] += term[index];
  }
}

/// exp(x - top) as (1 + y + y²/2)^256 with y = (x - top)/256, since `std::exp` varies by processor.
RIMANDO_WIDE void exponentiate(std::span<float> scores, float top) {
  for (float& score : scores) {
    const float small = std::max(score - top, -25.0F) * (1.0F / 256);
    float power = 1 + small * (1 + small * 0.5F);
    for (int squaring = 0; squaring < 8; ++squaring) {
      power *= power;
    }
    score = power;
  }
}

}  // namespace

void Matrix::reshape(std::size_t rows, std::size_t columns) {
  rows_ = rows;
  columns_ = columns;
  // With an odd number of cache lines a row, a column spreads over every set of the cache.
  stride_ = padded(columns) | panel;
  values_.resize(std::max(values_.size(), rows * stride_));
}

void Matrix::reset(std::size_t rows, std::size_t columns) {
  reshape(rows, columns);
  std::fill_n(values_.begin(), rows * stride_, 0.0F);
}

void add_product(ConstView left, ConstView right, View sum) {
  add_tiles({left.data, left.stride, 1}, right, sum);
}

void add_transposed_product(ConstView left, ConstView right, View sum) {
  add_tiles({left.data, 1, left.stride}, right, sum);
}

void transpose(ConstView from, Matrix& to) {
  to.reset(from.columns, padded(from.rows));
  const View target = to.view();
  for (std::size_t row = 0; row < from.rows; ++row) {
    for (std::size_t column = 0; column < from.columns; ++column) {
      target[column][row] = from[row][column];
    }
  }
}

void add(std::span<const float> term, std::span<float> sum) {
  add_numbers(term.data(), sum.data(), sum.size());
}

void softmax(std::span<float> scores) {
  exponentiate(scores, std::ranges::max(scores));
  float total = 0;
  for (const float score : scores) {
    total += score;
  }
  for (float& score : scores) {
    score /= total;
  }
}

}  // namespace rimando::recurrent
