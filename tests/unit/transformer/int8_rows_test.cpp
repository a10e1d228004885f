#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <numbers>
#include <numeric>

#include "common/neural/int8/product.hpp"
#include "rimando/random.hpp"

namespace rimando::test {
namespace {

using namespace neural;
using Floats = std::vector<float>;

Floats draw(Random& random, std::size_t count) {
  Floats values(count);
  std::ranges::generate(values, [&] { return static_cast<float>(random.below(2001)) / 1000 - 1; });
  return values;
}

double dot(std::span<const float> left, std::span<const float> right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

Floats product_by(int8::Kernel kernel, const Floats& input, const Floats& weights,
                  const Floats& biases, std::size_t rows) {
  const int8::Matrix::Shape shape{input.size(), biases.size(), kernel};
  std::string bytes;
  int8::Matrix::append(shape, weights, biases, bytes);
  REQUIRE(bytes.size() == shape.size_in_bytes());
  const int8::Matrix matrix(shape, bytes.data());
  int8::Inputs inputs;
  inputs.reset(rows, input.size());
  for (std::size_t row = 0; row < rows; ++row) {
    inputs.set(row, input);
  }
  std::vector<std::int32_t> sums;
  matrix.multiply(inputs, sums);
  Floats output(biases.size());
  matrix.restore(inputs, sums, rows - 1, output);
  return output;
}

/// The last of some equal rows through an int8 matrix, on which both kernels must agree.
Floats product(const Floats& input, const Floats& weights, const Floats& biases,
               std::size_t rows = 9) {
  Floats output = product_by(int8::Kernel::onednn, input, weights, biases, rows);
  if (__builtin_cpu_supports("avx2") && input.size() % 64 == 0 && biases.size() % 16 == 0) {
    CHECK(product_by(int8::Kernel::avx2, input, weights, biases, rows) == output);
  }
  return output;
}

}  // namespace

TEST_CASE("Rotation keeps dot products, at any width") {
  Random random(1);
  for (const std::size_t width : {1, 7, 32, 100, 384, 768, 1024, 3072, 4096}) {
    CAPTURE(width);
    Floats left = draw(random, width);
    Floats right = draw(random, width);
    const double expected = dot(left, right);
    const float gain = int8::rotate(left);
    int8::rotate(right);
    CHECK(std::abs(dot(left, right) / gain - expected) < 1e-3);
  }
}

TEST_CASE("An int8 product is close to the exact one, also beside a huge input") {
  const std::size_t width = GENERATE(100, 384, 1024, 1088, 4096);
  const float outlier = GENERATE(0.0F, 300.0F);
  CAPTURE(width, outlier);
  Random random(2);
  Floats input = draw(random, width);
  input[5] += outlier;
  const Floats biases = draw(random, 48);
  const Floats weights = draw(random, width * biases.size());
  const Floats output = product(input, weights, biases, GENERATE(1, 6, 11, 40));
  for (std::size_t index = 0; index < biases.size(); ++index) {
    const std::span row = std::span(weights).subspan(index * width, width);
    const double typical =
        std::sqrt(dot(input, input) * dot(row, row) / static_cast<double>(width));
    CHECK(std::abs(output[index] - biases[index] - dot(input, row)) < 0.07 * typical);
  }
}

TEST_CASE("An int8 product does not saturate when all its factors are the largest") {
  // This width is not rotated and has no whole run, so every weight and input is at its limit.
  const Floats ones(63, 1);
  for (const float value : product(ones, Floats(ones.size() * 20, 1), Floats(20, 0))) {
    CHECK(std::abs(value - 63) < 0.01);
  }
  CHECK(product(Floats(64, 0), Floats(64, 0), {3}) == Floats{3});
}

TEST_CASE("An int8 product does not overflow when the input is the weights themselves") {
  Random random(3);
  for (const std::size_t width : {64, 768, 1024}) {
    for (const std::size_t filled : {std::size_t{1}, std::size_t{40}, width}) {
      CAPTURE(width, filled);
      Floats input = draw(random, filled);
      input.resize(width);
      Floats weights;
      for (int output = 0; output < 16; ++output) {
        std::ranges::transform(input, std::back_inserter(weights),
                               [&](float value) { return output % 2 == 0 ? value : -value; });
      }
      const Floats output = product(input, weights, Floats(16, 0));
      CHECK(std::abs(output[0] / dot(input, input) - 1) < 0.02);
      CHECK(std::abs(output[1] / dot(input, input) + 1) < 0.02);
    }
  }
}

TEST_CASE("The quick activations are within 1e-4 of their definitions") {
  const auto check = [](Activation activation, const auto& exact) {
    Floats values{-1e6, 1e6};
    for (int step = -2000; step <= 2000; ++step) {
      values.push_back(static_cast<float>(step) / 100);
    }
    Floats results = values;
    int8::activate(results, activation);
    double worst = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
      worst = std::max(worst, std::abs(results[index] - exact(double{values[index]})));
    }
    CHECK(worst < 1e-4);
  };
  using std::numbers::pi;
  check(Activation::gelu, [](double x) { return x * std::erfc(-x / std::numbers::sqrt2) / 2; });
  check(Activation::gelu_tanh, [](double x) {
    return x * (1 + std::tanh(std::sqrt(2 / pi) * (x + 0.044715 * x * x * x))) / 2;
  });
  check(Activation::silu, [](double x) { return x / (1 + std::exp(-x)); });
  check(Activation::relu, [](double x) { return std::max(x, 0.0); });
}

TEST_CASE("The quick softmax takes scores of any size") {
  Floats scores{1000, 1000 + std::log(3.0F), -1e30F};
  int8::softmax(scores);
  CHECK(std::abs(scores[0] - 0.25) < 1e-4);
  CHECK(std::abs(scores[1] - 0.75) < 1e-4);
  CHECK(scores[2] < 1e-12);
}

}  // namespace rimando::test
