#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/recurrent/matrix.hpp"

namespace rimando::recurrent {

/// A matrix as a byte a number: row r is `steps[r]` times its `levels`.
struct Levels {
  std::vector<float> steps;
  std::vector<std::int8_t> levels;
};

/// A trained matrix that multiplies in integers, which is twice as fast, and exact on every path.
class Quantised {
 public:
  enum class Path : std::uint8_t { fastest, plain };

  Quantised() = default;
  /// Both dimensions are multiples of `panel`.
  explicit Quantised(const Levels& matrix);

  [[nodiscard]] bool empty() const { return steps_.empty(); }
  /// sum += left × this, with each row of `left` rounded to 12 bits.
  void add_product(ConstView left, View sum, Path path = Path::fastest) const;

 private:
  std::vector<float> steps_;
  /// [columns / panel][rows / 2][panel][2]
  std::vector<std::int16_t, boost::alignment::aligned_allocator<std::int16_t, 64>> pairs_;
};

}  // namespace rimando::recurrent
