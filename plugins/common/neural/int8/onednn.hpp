#pragma once

// oneDNN is reached through a small library of its own, which is loaded so that it prefers its own
// symbols. LibTorch holds another copy and exports a few of them; bound to those, oneDNN sets up
// that copy's kernels in place of its own, and silently runs many times slower.

#include <cstddef>
#include <cstdint>

namespace rimando::neural::int8 {

/// A matrix inside a wider one.
template <class Number>
struct Block {
  Number* data;
  std::size_t rows;
  std::size_t columns;
  std::size_t stride;
};

/// Products on the calling thread, with the kernel for this processor. They give false when they
/// fail, which is for lack of memory.
struct Onednn {
  /// `product = left × right transposed`
  bool (*multiply_bytes)(Block<const std::uint8_t> left, Block<const std::int8_t> right,
                         Block<std::int32_t> product);
  /// `product = scale · left × right`, where the right one may be transposed first.
  bool (*multiply_floats)(float scale, Block<const float> left, Block<const float> right,
                          bool transposed, Block<float> product);
};

}  // namespace rimando::neural::int8
