#pragma once

// The work between matrix products, a row at a time so that it stays in the nearest cache.

#include <cstdint>
#include <span>

#include "common/neural/transformer/architecture.hpp"

namespace rimando::neural::int8 {

/// Multiplies by a fixed matrix of ±1 and 0 whose rows are orthogonal: random signs, then a
/// Hadamard transform. A few huge values, which would leave the rest no bits, are thus spread over
/// many (QuaRot: Ashkboos et al. 2024). Returns by how much that multiplies a dot product.
float rotate(std::span<float> row);

/// Some kernels sum each half of a run of products in 16 bits. The halves alternate by pairs.
inline constexpr std::size_t run_length = 64;
constexpr std::size_t half_of(std::size_t index) { return index / 2 % 2; }

/// What rounded values keep within.
struct Bounds {
  int zero;
  float magnitude;
  /// The Euclidean length of half a run, before rounding adds up to √32 / 2.
  float length;
};
/// By Cauchy and Schwarz, half a run then sums to at most 255 × 128. Without VNNI, each two
/// products with their zero are also summed in 16 bits, and larger weights would saturate silently.
/// All processors keep these bounds, so that one measurement of accuracy holds for all.
inline constexpr int input_zero = 128;
inline constexpr Bounds input_bounds{.zero = input_zero, .magnitude = 127, .length = 252};
inline constexpr Bounds weight_bounds{.zero = 0, .magnitude = 63, .length = 125};

/// Writes `zero + round(row / step)` with the smallest step that keeps the bounds, and returns it.
float round_row(std::span<const float> row, const Bounds& bounds, std::span<std::uint8_t> rounded);

/// What turns a row of a product back into real numbers, a value for each column.
struct Columns {
  const float* steps;
  /// What the inputs' zero adds to the sum, if the kernel leaves that in.
  const std::int32_t* offsets;
  const float* biases;
};
void restore_row(const std::int32_t* sums, float step, const Columns& columns,
                 std::span<float> row);

/// Within 1e-4 of the exact function.
void activate(std::span<float> row, Activation activation);

/// Layer normalisation of `states + update`, into `states`.
void add_and_normalise(const float* update, const float* scale, const float* shift, float epsilon,
                       std::span<float> states);

void softmax(std::span<float> scores);

}  // namespace rimando::neural::int8
