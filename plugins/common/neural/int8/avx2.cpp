#include "common/neural/int8/avx2.hpp"

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "common/neural/int8/rows.hpp"

// NOLINTBEGIN(portability-simd-intrinsics, *-avoid-c-arrays, *-constant-array-index)
namespace rimando::neural::int8::avx2 {
namespace {

constexpr std::size_t panel = 16;
constexpr std::size_t tile_rows = 6;
/// So many runs of a panel stay in the nearest cache while all rows pass.
constexpr std::size_t runs_a_pass = 16;

/// The weights of `panel` outputs for one run of inputs.
struct Packet {
  /// What the inputs' zero adds to each half of the run, negated. These may wrap around, and so
  /// may the sums on their way: only their final value has to fit.
  std::int16_t starts[panel][2];
  std::int8_t weights[run_length / 4][panel][4];
};

[[gnu::target("avx2"), gnu::always_inline]] inline __m256i load(const void* place) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(place));
}

/// Adds `Rows` × `panel` sums over some runs to `product`, or sets them.
template <std::size_t Rows>
[[gnu::target("avx2")]] void multiply_tile(const std::uint8_t* left, std::size_t stride,
                                           std::span<const Packet> packets, bool adds,
                                           Block<std::int32_t> product) {
  __m256i wide[Rows][2];
  for (std::size_t row = 0; row < Rows; ++row) {
    for (std::size_t side = 0; side < 2; ++side) {
      wide[row][side] =
          adds ? load(product.data + row * product.stride + 8 * side) : _mm256_setzero_si256();
    }
  }
  for (const Packet& packet : packets) {
    __m256i narrow[Rows][2];
#pragma GCC unroll 6
    for (std::size_t row = 0; row < Rows; ++row) {
      narrow[row][0] = load(packet.starts[0]);
      narrow[row][1] = load(packet.starts[8]);
    }
#pragma GCC unroll 16
    for (const auto& weights : packet.weights) {
      const __m256i low = load(weights[0]);
      const __m256i high = load(weights[8]);
#pragma GCC unroll 6
      for (std::size_t row = 0; row < Rows; ++row) {
        std::int32_t four = 0;
        std::memcpy(&four, left + row * stride, sizeof four);
        const __m256i inputs = _mm256_set1_epi32(four);
        narrow[row][0] = _mm256_add_epi16(narrow[row][0], _mm256_maddubs_epi16(inputs, low));
        narrow[row][1] = _mm256_add_epi16(narrow[row][1], _mm256_maddubs_epi16(inputs, high));
        // Or the compiler regroups these sums, and runs out of registers.
        asm volatile("" : "+x"(narrow[row][0]), "+x"(narrow[row][1]));  // NOLINT(*-no-assembler)
      }
      left += 4;
    }
#pragma GCC unroll 6
    for (std::size_t row = 0; row < Rows; ++row) {
      for (std::size_t side = 0; side < 2; ++side) {
        wide[row][side] = _mm256_add_epi32(
            wide[row][side], _mm256_madd_epi16(narrow[row][side], _mm256_set1_epi16(1)));
      }
    }
  }
  for (std::size_t row = 0; row < Rows; ++row) {
    std::memcpy(product.data + row * product.stride, wide[row], sizeof wide[row]);
  }
}

constexpr std::array tiles{multiply_tile<1>, multiply_tile<2>, multiply_tile<3>,
                           multiply_tile<4>, multiply_tile<5>, multiply_tile<tile_rows>};

}  // namespace

bool suits(std::size_t inputs, std::size_t outputs) {
  return inputs % run_length == 0 && outputs % panel == 0 && __builtin_cpu_supports("avx2") &&
         !__builtin_cpu_supports("avx512bw") && !__builtin_cpu_supports("avxvnni");
}

std::size_t packed_size(std::size_t inputs, std::size_t outputs) {
  return inputs / run_length * (outputs / panel) * sizeof(Packet);
}

std::vector<std::int8_t> pack(std::span<const std::int8_t> weights, std::size_t inputs) {
  const std::size_t runs = inputs / run_length;
  std::vector<Packet> packets(runs * (weights.size() / inputs / panel));
  for (std::size_t start = 0; start < weights.size(); start += run_length) {
    const std::size_t output = start / inputs;
    Packet& packet = packets[output / panel * runs + start % inputs / run_length];
    std::array<int, 2> sums{};
    for (std::size_t index = 0; index < run_length; ++index) {
      packet.weights[index / 4][output % panel][index % 4] = weights[start + index];
      sums[half_of(index)] -= input_zero * weights[start + index];
    }
    std::ranges::transform(sums, packet.starts[output % panel],
                           [](int sum) { return static_cast<std::int16_t>(sum); });
  }
  const auto* const bytes = reinterpret_cast<const std::int8_t*>(packets.data());
  return {bytes, bytes + std::span(packets).size_bytes()};
}

void multiply(Block<const std::uint8_t> left, const std::int8_t* packed,
              Block<std::int32_t> product) {
  const std::size_t runs = left.columns / run_length;
  for (std::size_t run = 0; run < runs; run += runs_a_pass) {
    for (std::size_t column = 0; column < product.columns; column += panel) {
      const std::span packets(reinterpret_cast<const Packet*>(packed) + column / panel * runs + run,
                              std::min(runs_a_pass, runs - run));
      for (std::size_t row = 0; row < product.rows; row += tile_rows) {
        const std::size_t rows = std::min(tile_rows, product.rows - row);
        tiles[rows - 1](
            left.data + row * left.stride + run * run_length, left.stride, packets, run > 0,
            {product.data + row * product.stride + column, rows, panel, product.stride});
      }
    }
  }
}

}  // namespace rimando::neural::int8::avx2
// NOLINTEND(portability-simd-intrinsics, *-avoid-c-arrays, *-constant-array-index)
