#pragma once

#include <cstddef>

#include "common/recurrent/quantised.hpp"
#include "rimando/binary.hpp"
#include "rimando/random.hpp"

namespace rimando::recurrent {

/// A matrix that learns by Adam and is stored in a byte a number.
class Weights {
 public:
  Weights() = default;
  /// Uniform in ±`range`, and ready to learn.
  Weights(std::size_t rows, std::size_t columns, float range, Random& random);
  Weights(BinaryReader& reader, std::size_t rows, std::size_t columns);
  void save(BinaryWriter& writer) const;

  [[nodiscard]] ConstView values() const { return values_.view(); }

  /// Only once it is frozen.
  [[nodiscard]] const Levels& levels() const { return levels_; }
  [[nodiscard]] View gradient() { return gradient_.view(); }

  /// Steps against the gradient, and clears it.
  void update_row(std::size_t row, float rate);
  void update(float rate);
  /// Ends training, and rounds the values to what `save` keeps.
  void freeze();

 private:
  void assign(Levels levels, std::size_t columns);

  /// Empty until it is frozen.
  Levels levels_;
  Matrix values_;
  Matrix gradient_;
  Matrix mean_;
  Matrix square_;
};

/// output = input × weights + bias. Both widths are multiples of `panel`.
class Linear {
 public:
  Linear() = default;
  Linear(std::size_t inputs, std::size_t outputs, Random& random);
  Linear(BinaryReader& reader, std::size_t inputs, std::size_t outputs);
  void save(BinaryWriter& writer) const;

  [[nodiscard]] std::size_t outputs() const { return weights_.values().columns; }

  /// Empty once frozen.
  [[nodiscard]] ConstView transposed() const { return transposed_.view(); }

  void forward(ConstView input, Matrix& output) const;
  /// sum += input × weights, without the bias.
  void add_product(ConstView input, View sum) const;
  /// Adds to its own gradient and to `input_gradient`.
  void backward(ConstView input, ConstView output_gradient, View input_gradient);
  /// Adds to its own gradient only.
  void learn(ConstView input, ConstView output_gradient);
  void update(float rate);
  void freeze();

 private:
  Weights weights_;
  Weights bias_;
  Matrix transposed_;
  Quantised frozen_;
};

/// Zeroes a share of the numbers, and later the same places of their gradient.
class Dropout {
 public:
  void draw(ConstView shape, float share, Random& random);
  void apply(View values) const;

 private:
  Matrix factors_;
};

/// The leaky rectifier, in place.
void rectify(View values);
void rectify_backward(ConstView output, View gradient);

}  // namespace rimando::recurrent
