#pragma once

// Narrow headers: <torch/torch.h> takes three times as long to compile.
#include <ATen/core/Tensor.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/zeros.h>

#include <cstdint>
#include <vector>

#include "rimando/random.hpp"

namespace rimando::neural {

using Tensor = at::Tensor;
using Indices = std::vector<std::int64_t>;

/// A copy on `device`, which is not waited for.
Tensor to_tensor(const Indices& values, at::Device device);
Tensor to_tensor(const std::vector<float>& values, at::Device device);
/// Contiguous float32 on the CPU, without gradients. Waits for the device.
Tensor on_host(const Tensor& tensor);
/// The same, as all elements in order.
std::vector<float> to_floats(const Tensor& tensor);

/// Dropout whose masks follow from a seed alone. By default it does nothing, as at prediction.
class Noise {
 public:
  Noise() = default;
  explicit Noise(std::uint64_t seed) : random_(seed), active_(true) {}

  [[nodiscard]] bool active() const { return active_; }
  /// Zeroes a share `rate` of the values, and scales the rest up.
  Tensor drop(const Tensor& values, double rate);

 private:
  Random random_{0};
  bool active_ = false;
};

}  // namespace rimando::neural
