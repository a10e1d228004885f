#include "common/neural/int8/rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>

// The loader picks the widest that the processor has.
#if defined(__x86_64__) && !defined(__clang__)
#define RIMANDO_EACH_WIDTH [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define RIMANDO_EACH_WIDTH
#endif

namespace rimando::neural::int8 {
namespace {

/// Adding this to a small number leaves its nearest integer in the low bits.
constexpr float rounder = 0x1.8p23F;
constexpr std::size_t radix = 8;

/// Unlike `std::exp`, it can be vectorised. Its relative error is under 1e-4.
[[gnu::always_inline]] inline float quick_exp(float value) {
  const float power = std::min(std::max(value * std::numbers::log2e_v<float>, -60.0F), 60.0F);
  const float shifted = power + rounder;
  const float rest = (power - (shifted - rounder)) * std::numbers::ln2_v<float>;
  const float series = 1 + rest * (1 + rest * (0.5F + rest * (1.0F / 6 + rest * (1.0F / 24))));
  return std::bit_cast<float>(std::bit_cast<std::uint32_t>(series) +
                              (std::bit_cast<std::uint32_t>(shifted) << 23U));
}

[[gnu::always_inline]] inline void butterfly(float& sum, float& difference) {
  const float first = sum;
  sum = first + difference;
  difference = first - difference;
}

/// The Hadamard transform of each eight values that lie `stride` apart.
[[gnu::always_inline]] inline void mix_eights(float* values, std::size_t stride) {
#ifndef __clang__
#pragma GCC ivdep
#endif
  for (std::size_t index = 0; index < stride; ++index) {
    std::array<float, radix> eight{};
#pragma GCC unroll 8
    for (std::size_t place = 0; place < radix; ++place) {
      eight[place] = values[index + place * stride];
    }
#pragma GCC unroll 3
    for (std::size_t span = 1; span < radix; span *= 2) {
#pragma GCC unroll 8
      for (std::size_t place = 0; place < radix; ++place) {
        if ((place & span) == 0) {
          butterfly(eight[place], eight[place + span]);
        }
      }
    }
#pragma GCC unroll 8
    for (std::size_t place = 0; place < radix; ++place) {
      values[index + place * stride] = eight[place];
    }
  }
}

[[gnu::always_inline]] inline float longest_half(std::span<const float> row) {
  using Four [[gnu::vector_size(4 * sizeof(float))]] = float;
  float longest = 0;
  for (std::size_t start = 0; start + run_length <= row.size(); start += run_length) {
    Four squares{};
    for (std::size_t index = start; index < start + run_length; index += 4) {
      Four values;
      std::memcpy(&values, &row[index], sizeof values);
      squares += values * values;
    }
    longest = std::max({longest, squares[0] + squares[1], squares[2] + squares[3]});
  }
  return std::sqrt(longest);
}

/// GELU and SiLU are all x · sigmoid(x · p(x²)); these are the coefficients of p.
std::array<float, 3> gate_of(Activation activation) {
  if (activation == Activation::silu) {
    return {1, 0, 0};
  }
  if (activation == Activation::gelu_tanh) {
    return {1.5957691F, 0.0713548F, 0};
  }
  return {1.5950158F, 0.0740113F, -0.0007030F};
}

}  // namespace

RIMANDO_EACH_WIDTH float rotate(std::span<float> row) {
  // Without them, a row's mean would pile up in one place.
  for (std::uint32_t index = 0; index < static_cast<std::uint32_t>(row.size()); ++index) {
    const std::uint32_t noise = index * 0x9E3779B1U;
    const std::uint32_t sign = ((noise ^ (noise >> 15U)) * 0x85EBCA6BU) & 0x80000000U;
    row[index] = std::bit_cast<float>(std::bit_cast<std::uint32_t>(row[index]) ^ sign);
  }
  constexpr std::size_t shortest_block = 4 * radix;
  float gain = 1;
  for (std::size_t block = row.size(); block % radix == 0 && block >= shortest_block;
       block /= radix) {
    for (std::size_t start = 0; start < row.size(); start += block) {
      mix_eights(row.data() + start, block / radix);
    }
    gain *= radix;
  }
  return gain;
}

RIMANDO_EACH_WIDTH float round_row(std::span<const float> row, const Bounds& bounds,
                                   std::span<std::uint8_t> rounded) {
  // Magnitudes are ordered as their bits are, with NaN last, so that it reaches the result.
  auto largest = std::bit_cast<std::uint32_t>(1e-15F);
  for (const float value : row) {
    largest = std::max(largest, std::bit_cast<std::uint32_t>(value) & 0x7FFFFFFFU);
  }
  const float step =
      std::max(std::bit_cast<float>(largest) / bounds.magnitude, longest_half(row) / bounds.length);
  const float steps_a_unit = 1 / step;
  const float shift = rounder + static_cast<float>(bounds.zero);
  for (std::size_t index = 0; index < row.size(); ++index) {
    rounded[index] =
        static_cast<std::uint8_t>(std::bit_cast<std::uint32_t>(row[index] * steps_a_unit + shift));
  }
  return step;
}

RIMANDO_EACH_WIDTH void restore_row(const std::int32_t* sums, float step, const Columns& columns,
                                    std::span<float> row) {
  const auto [steps, offsets, biases] = columns;
  for (std::size_t index = 0; index < row.size(); ++index) {
    row[index] =
        static_cast<float>(sums[index] - offsets[index]) * (step * steps[index]) + biases[index];
  }
}

RIMANDO_EACH_WIDTH void activate(std::span<float> row, Activation activation) {
  if (activation == Activation::relu) {
    for (float& value : row) {
      value = std::max(value, 0.0F);
    }
    return;
  }
  const auto [constant, linear, quadratic] = gate_of(activation);
  for (float& value : row) {
    // The polynomial turns back further out, where the gate is long since open or shut.
    const float square = std::min(value * value, 36.0F);
    value /= 1 + quick_exp(-value * (constant + square * (linear + square * quadratic)));
  }
}

RIMANDO_EACH_WIDTH void add_and_normalise(const float* update, const float* scale,
                                          const float* shift, float epsilon,
                                          std::span<float> states) {
  const auto count = static_cast<float>(states.size());
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (std::size_t index = 0; index < states.size(); ++index) {
    states[index] += update[index];
    sum += states[index];
  }
  const float mean = sum / count;
  float squares = 0;
#pragma omp simd reduction(+ : squares)
  for (std::size_t index = 0; index < states.size(); ++index) {  // NOLINT(*-loop-convert)
    states[index] -= mean;
    squares += states[index] * states[index];
  }
  const float factor = 1 / std::sqrt(squares / count + epsilon);
  for (std::size_t index = 0; index < states.size(); ++index) {
    states[index] = states[index] * factor * scale[index] + shift[index];
  }
}

RIMANDO_EACH_WIDTH void softmax(std::span<float> scores) {
  float top = scores.front();
#pragma omp simd reduction(max : top)
  for (std::size_t index = 0; index < scores.size(); ++index) {  // NOLINT(*-loop-convert)
    top = scores[index] > top ? scores[index] : top;
  }
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (std::size_t index = 0; index < scores.size(); ++index) {  // NOLINT(*-loop-convert)
    scores[index] = quick_exp(scores[index] - top);
    sum += scores[index];
  }
  const float share = 1 / sum;
  for (float& score : scores) {
    score *= share;
  }
}

}  // namespace rimando::neural::int8
