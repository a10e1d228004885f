#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>

#include "common/neural/int8/product.hpp"

namespace rimando::neural::int8 {

/// A transformer layer whose six matrices are int8. Attention and the states stay float32.
class Layer {
 public:
  /// Raise it with any change to the bytes or to what the layer computes.
  static constexpr int version = 1;

  /// Weights as [outputs, inputs] and biases, or a norm's scale and shift.
  struct Affine {
    std::span<const float> factors;
    std::span<const float> terms;
  };
  /// Query, key, value, merge, expand and contract; the norms after attention and at the end.
  static std::string quantise(const std::array<Affine, 6>& matrices,
                              const std::array<Affine, 2>& norms);
  static std::size_t size_in_bytes(const Architecture& architecture);

  /// From what `quantise` gave.
  Layer(const Architecture& architecture, std::string bytes);

  /// Replaces the states of one segment, [pieces, width], with those that leave this layer.
  void run(std::span<float> states) const;

 private:
  struct Scratch;

  void project(std::span<const float> states, std::size_t first_row, Scratch& scratch) const;
  void attend(std::size_t rows, Scratch& scratch) const;
  void feed_forward(std::span<float> states, std::size_t first_row, Scratch& scratch) const;

  Architecture architecture_;
  std::unique_ptr<const std::string> bytes_;
  std::array<Matrix, 6> matrices_;
  /// The scale and the shift of one norm, then of the other.
  const float* norms_ = nullptr;
};

}  // namespace rimando::neural::int8
