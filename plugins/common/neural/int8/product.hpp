#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/neural/int8/onednn.hpp"
#include "common/neural/int8/rows.hpp"

namespace rimando::neural::int8 {

/// Each has its own layout of the weights, and both give the same sums.
enum class Kernel : std::uint8_t { onednn, avx2 };

/// The faster on this processor.
Kernel kernel_for(std::size_t inputs, std::size_t outputs);

/// Rows that enter a product, each rotated and rounded with a step of its own.
class Inputs {
 public:
  void reset(std::size_t rows, std::size_t width);
  void set(std::size_t row, std::span<const float> values);

 private:
  friend class Matrix;

  std::size_t stride_ = 0;
  std::vector<std::uint8_t> bytes_;
  std::vector<float> steps_;
  std::vector<float> rotated_;
};

/// A linear layer in int8. It is a view of bytes that `append` wrote.
class Matrix {
 public:
  struct Shape {
    std::size_t inputs = 0;
    std::size_t outputs = 0;
    Kernel kernel = kernel_for(inputs, outputs);

    [[nodiscard]] std::size_t size_in_bytes() const;
  };

  /// `weights` is [outputs, inputs].
  static void append(const Shape& shape, std::span<const float> weights,
                     std::span<const float> biases, std::string& bytes);

  Matrix() = default;
  Matrix(const Shape& shape, const char* bytes);

  /// [rows, outputs]. oneDNN's own scaling is not used: with a step for each row, it would fall
  /// back to a kernel that is thousands of times slower.
  void multiply(const Inputs& inputs, std::vector<std::int32_t>& sums) const;
  /// One row of that in real numbers, with its bias.
  void restore(const Inputs& inputs, const std::vector<std::int32_t>& sums, std::size_t row,
               std::span<float> values) const;

 private:
  [[nodiscard]] std::size_t sums_stride() const;

  Shape shape_;
  Columns columns_{};
  const std::int8_t* weights_ = nullptr;
};

/// As `Onednn::multiply_floats`.
void multiply(float scale, Block<const float> left, Block<const float> right, bool transposed,
              Block<float> product);

}  // namespace rimando::neural::int8
