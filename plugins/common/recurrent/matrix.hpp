#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <cstddef>
#include <span>
#include <vector>

#include "common/recurrent/wide.hpp"

/// Small recurrent networks that train in minutes on one core. They use only arithmetic that
/// IEEE 754 fixes, in a fixed order, so every processor gives the same bits.
namespace rimando::recurrent {

/// The width of every product is a multiple of this.
inline constexpr std::size_t panel = 16;

constexpr std::size_t padded(std::size_t size) { return (size + panel - 1) / panel * panel; }

/// A rectangle of a matrix.
template <class Number>
struct Block {
  Number* data = nullptr;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t stride = 0;

  [[nodiscard]] std::span<Number> operator[](std::size_t row) const {
    return {data + row * stride, columns};
  }
  [[nodiscard]] Block row_range(std::size_t first, std::size_t count) const {
    return {data + first * stride, count, columns, stride};
  }
  [[nodiscard]] Block column_range(std::size_t first, std::size_t count) const {
    return {data + first, rows, count, stride};
  }
  operator Block<const Number>() const { return {data, rows, columns, stride}; }
};
using View = Block<float>;
using ConstView = Block<const float>;

class Matrix {
 public:
  Matrix() = default;
  Matrix(std::size_t rows, std::size_t columns) { reset(rows, columns); }

  /// Takes a new shape, all zeros, in the memory that it already has.
  void reset(std::size_t rows, std::size_t columns);
  /// The same, for a caller that will write every number.
  void reshape(std::size_t rows, std::size_t columns);

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] View view() { return {values_.data(), rows_, columns_, stride_}; }
  [[nodiscard]] ConstView view() const { return {values_.data(), rows_, columns_, stride_}; }
  [[nodiscard]] std::span<float> operator[](std::size_t row) { return view()[row]; }
  [[nodiscard]] std::span<const float> operator[](std::size_t row) const { return view()[row]; }

 private:
  std::vector<float, boost::alignment::aligned_allocator<float, 64>> values_;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t stride_ = 0;
};

/// sum += left × right. No row of the result depends on another.
void add_product(ConstView left, ConstView right, View sum);
/// sum += leftᵀ × right.
void add_transposed_product(ConstView left, ConstView right, View sum);
/// Pads the result's width with zeros.
void transpose(ConstView from, Matrix& to);
void add(std::span<const float> term, std::span<float> sum);

/// Turns scores into probabilities.
void softmax(std::span<float> scores);

}  // namespace rimando::recurrent
