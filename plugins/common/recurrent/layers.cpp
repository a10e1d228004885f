#include "common/recurrent/layers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

namespace rimando::recurrent {
namespace {

constexpr float leak = 0.1F;

RIMANDO_WIDE void adam(std::span<float> values, float* __restrict gradient, float* __restrict mean,
                       float* __restrict square, float rate) {
  // Keeps the averages of idle weights out of the slow subnormal range.
  constexpr float floor = 1e-15F;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const float slope = gradient[index] + floor;
    gradient[index] = 0;
    mean[index] = 0.9F * mean[index] + 0.1F * slope;
    square[index] = 0.98F * square[index] + 0.02F * slope * slope;
    values[index] -= rate * mean[index] / (std::sqrt(square[index]) + 1e-5F);
  }
}

float step_of(std::span<const float> row) {
  float largest = 0x1p-30F;
  for (const float value : row) {
    largest = std::max(largest, std::abs(value));
  }
  return largest / 127;
}

RIMANDO_WIDE void multiply(ConstView factors, View values) {
  for (std::size_t row = 0; row < values.rows; ++row) {
    for (std::size_t column = 0; column < values.columns; ++column) {
      values[row][column] *= factors[row][column];
    }
  }
}

RIMANDO_WIDE void leak_negatives(ConstView signs, View values) {
  for (std::size_t row = 0; row < values.rows; ++row) {
    for (std::size_t column = 0; column < values.columns; ++column) {
      values[row][column] *= signs[row][column] > 0 ? 1.0F : leak;
    }
  }
}

}  // namespace

Weights::Weights(std::size_t rows, std::size_t columns, float range, Random& random)
    : values_(rows, columns),
      gradient_(rows, columns),
      mean_(rows, columns),
      square_(rows, columns) {
  for (std::size_t row = 0; row < rows; ++row) {
    for (float& value : values_[row]) {
      value = (2 * random.uniform() - 1) * range;
    }
  }
}

Weights::Weights(BinaryReader& reader, std::size_t rows, std::size_t columns) {
  Levels stored{reader.read_vector<float>(), reader.read_vector<std::int8_t>()};
  reader.require(stored.steps.size() == rows && stored.levels.size() == rows * columns,
                 "a matrix's shape");
  reader.require(
      std::ranges::all_of(stored.steps, [](float step) { return step > 0 && step < 1e3F; }),
      "a matrix's scale");
  assign(std::move(stored), columns);
}

void Weights::assign(Levels levels, std::size_t columns) {
  levels_ = std::move(levels);
  values_.reshape(levels_.steps.size(), columns);
  for (std::size_t row = 0; row < values_.rows(); ++row) {
    const float step = levels_.steps[row];
    std::ranges::transform(std::span(levels_.levels).subspan(row * columns, columns),
                           values_[row].begin(),
                           [step](std::int8_t level) { return static_cast<float>(level) * step; });
  }
}

void Weights::save(BinaryWriter& writer) const {
  writer.write_vector(levels_.steps);
  writer.write_vector(levels_.levels);
}

void Weights::update_row(std::size_t row, float rate) {
  adam(values_[row], gradient_[row].data(), mean_[row].data(), square_[row].data(), rate);
}

void Weights::update(float rate) {
  for (std::size_t row = 0; row < values_.rows(); ++row) {
    update_row(row, rate);
  }
}

void Weights::freeze() {
  Levels rounded;
  for (std::size_t row = 0; row < values_.rows(); ++row) {
    rounded.steps.push_back(step_of(values_[row]));
    for (const float value : values_[row]) {
      rounded.levels.push_back(static_cast<std::int8_t>(std::round(value / rounded.steps.back())));
    }
  }
  assign(std::move(rounded), values_.columns());
  gradient_ = mean_ = square_ = Matrix();
}

Linear::Linear(std::size_t inputs, std::size_t outputs, Random& random)
    : weights_(inputs, outputs, std::sqrt(2.0F / static_cast<float>(inputs)), random),
      bias_(1, outputs, 0, random) {
  transpose(weights_.values(), transposed_);
}

Linear::Linear(BinaryReader& reader, std::size_t inputs, std::size_t outputs)
    : weights_(reader, inputs, outputs), bias_(reader, 1, outputs), frozen_(weights_.levels()) {}

void Linear::save(BinaryWriter& writer) const {
  weights_.save(writer);
  bias_.save(writer);
}

void Linear::forward(ConstView input, Matrix& output) const {
  output.reshape(input.rows, outputs());
  for (std::size_t row = 0; row < input.rows; ++row) {
    std::ranges::copy(bias_.values()[0], output[row].begin());
  }
  add_product(input, output.view());
}

void Linear::add_product(ConstView input, View sum) const {
  if (frozen_.empty()) {
    recurrent::add_product(input, weights_.values(), sum);
  } else {
    frozen_.add_product(input, sum);
  }
}

void Linear::backward(ConstView input, ConstView output_gradient, View input_gradient) {
  learn(input, output_gradient);
  recurrent::add_product(output_gradient, transposed(), input_gradient);
}

void Linear::learn(ConstView input, ConstView output_gradient) {
  add_transposed_product(input, output_gradient, weights_.gradient());
  for (std::size_t row = 0; row < input.rows; ++row) {
    add(output_gradient[row], bias_.gradient()[0]);
  }
}

void Linear::update(float rate) {
  weights_.update(rate);
  bias_.update(rate);
  transpose(weights_.values(), transposed_);
}

void Linear::freeze() {
  weights_.freeze();
  bias_.freeze();
  transposed_ = Matrix();
  frozen_ = Quantised(weights_.levels());
}

void Dropout::draw(ConstView shape, float share, Random& random) {
  const auto threshold = static_cast<std::uint8_t>(share * 256);
  const float kept = 256.0F / static_cast<float>(256 - threshold);
  factors_.reshape(shape.rows, shape.columns);
  for (std::size_t row = 0; row < shape.rows; ++row) {
    const std::span factors = factors_[row];
    for (std::size_t first = 0; first < shape.columns; first += 8) {
      const auto draws = std::bit_cast<std::array<std::uint8_t, 8>>(random.next());
      for (std::size_t index = 0; index < draws.size(); ++index) {
        factors[first + index] = static_cast<float>(draws[index] >= threshold) * kept;
      }
    }
  }
}

void Dropout::apply(View values) const { multiply(factors_.view(), values); }

void rectify(View values) { leak_negatives(values, values); }

void rectify_backward(ConstView output, View gradient) { leak_negatives(output, gradient); }

}  // namespace rimando::recurrent
