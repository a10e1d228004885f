#pragma once

// A product for processors with AVX2 and no VNNI. There, half of oneDNN's multiplications only
// widen sums from 16 bits to 32. This kernel widens once for a whole run of inputs.

#include <cstdint>
#include <span>
#include <vector>

#include "common/neural/int8/onednn.hpp"

namespace rimando::neural::int8::avx2 {

/// Whether it can take such a matrix here, and is faster than oneDNN.
bool suits(std::size_t inputs, std::size_t outputs);

std::size_t packed_size(std::size_t inputs, std::size_t outputs);
/// From [outputs, inputs], as `round_row` left them.
std::vector<std::int8_t> pack(std::span<const std::int8_t> weights, std::size_t inputs);

/// `product = (left - input_zero) × weights transposed`, exactly.
void multiply(Block<const std::uint8_t> left, const std::int8_t* packed,
              Block<std::int32_t> product);

}  // namespace rimando::neural::int8::avx2
