#include "common/neural/int8/product.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <numeric>

#include "common/neural/int8/avx2.hpp"
#include "rimando/error.hpp"
#include "rimando/shipped.hpp"

namespace rimando::neural::int8 {
namespace {

/// A line of the cache.
constexpr std::size_t alignment = 64;

const Onednn* load_onednn() {
  const std::filesystem::path file = installation_folder() / "lib/rimando/backends/onednn.so";
  void* const library = dlopen(file.c_str(), RTLD_NOW | RTLD_NODELETE | RTLD_DEEPBIND);
  const void* const found = library == nullptr ? nullptr : dlsym(library, "rimando_onednn");
  if (found == nullptr) {
    throw Error({file}, fmt::format("oneDNN cannot be loaded: {}", dlerror()),
                R"(build the CMake target "neural" again, or set "precision" to float32)");
  }
  return static_cast<const Onednn*>(found);
}

const Onednn& onednn() {
  static const Onednn* const loaded = load_onednn();
  return *loaded;
}

void check(bool succeeded) {
  if (!succeeded) {
    throw std::bad_alloc();
  }
}

}  // namespace

Kernel kernel_for(std::size_t inputs, std::size_t outputs) {
  return avx2::suits(inputs, outputs) ? Kernel::avx2 : Kernel::onednn;
}

void Inputs::reset(std::size_t rows, std::size_t width) {
  // Rows that lay a power of two apart would push each other out of the cache.
  stride_ = width + alignment;
  bytes_.resize(std::max(bytes_.size(), rows * stride_));
  steps_.resize(rows);
  rotated_.resize(width);
}

void Inputs::set(std::size_t row, std::span<const float> values) {
  std::ranges::copy(values, rotated_.begin());
  const float gain = rotate(rotated_);
  steps_[row] = round_row(rotated_, input_bounds, std::span(bytes_).subspan(row * stride_)) / gain;
}

std::size_t Matrix::Shape::size_in_bytes() const {
  const std::size_t weights =
      kernel == Kernel::avx2 ? avx2::packed_size(inputs, outputs) : inputs * outputs;
  return (3 * outputs * sizeof(float) + weights + alignment - 1) / alignment * alignment;
}

void Matrix::append(const Shape& shape, std::span<const float> weights,
                    std::span<const float> biases, std::string& bytes) {
  const auto [inputs, outputs, kernel] = shape;
  std::vector<float> steps(outputs);
  std::vector<std::int32_t> offsets(outputs);
  std::vector<std::int8_t> rounded(weights.size());
  std::vector<float> rotated(inputs);
  for (std::size_t output = 0; output < outputs; ++output) {
    std::ranges::copy(weights.subspan(output * inputs, inputs), rotated.begin());
    rotate(rotated);
    std::int8_t* const row = rounded.data() + output * inputs;
    steps[output] =
        round_row(rotated, weight_bounds, {reinterpret_cast<std::uint8_t*>(row), inputs});
    if (kernel == Kernel::onednn) {
      offsets[output] = input_zero * std::accumulate(row, row + inputs, 0);
    }
  }
  const std::size_t end = bytes.size() + shape.size_in_bytes();
  const auto add = [&](const auto& values) {
    bytes.append(reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes());
  };
  add(steps);
  add(offsets);
  add(biases);
  add(kernel == Kernel::avx2 ? avx2::pack(rounded, inputs) : rounded);
  bytes.resize(end);
}

Matrix::Matrix(const Shape& shape, const char* bytes) : shape_(shape) {
  const std::size_t part = shape.outputs * sizeof(float);
  columns_ = {.steps = reinterpret_cast<const float*>(bytes),
              .offsets = reinterpret_cast<const std::int32_t*>(bytes + part),
              .biases = reinterpret_cast<const float*>(bytes + 2 * part)};
  weights_ = reinterpret_cast<const std::int8_t*>(bytes + 3 * part);
}

void Matrix::multiply(const Inputs& inputs, std::vector<std::int32_t>& sums) const {
  const std::size_t rows = inputs.steps_.size();
  sums.resize(std::max(sums.size(), rows * sums_stride()));
  const Block<const std::uint8_t> left{inputs.bytes_.data(), rows, shape_.inputs, inputs.stride_};
  const Block<std::int32_t> product{sums.data(), rows, shape_.outputs, sums_stride()};
  if (shape_.kernel == Kernel::avx2) {
    avx2::multiply(left, weights_, product);
  } else {
    check(onednn().multiply_bytes(left, {weights_, shape_.outputs, shape_.inputs, shape_.inputs},
                                  product));
  }
}

void Matrix::restore(const Inputs& inputs, const std::vector<std::int32_t>& sums, std::size_t row,
                     std::span<float> values) const {
  restore_row(sums.data() + row * sums_stride(), inputs.steps_[row], columns_, values);
}

std::size_t Matrix::sums_stride() const {
  return shape_.outputs + alignment / sizeof(std::int32_t);
}

void multiply(float scale, Block<const float> left, Block<const float> right, bool transposed,
              Block<float> product) {
  check(onednn().multiply_floats(scale, left, right, transposed, product));
}

}  // namespace rimando::neural::int8
