#include "common/neural/tensor.hpp"

#include <ATen/Context.h>
#include <ATen/ops/dropout.h>
#include <ATen/ops/empty.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <span>

namespace rimando::neural {
namespace {

template <class Value>
Tensor copy_to(const std::vector<Value>& values, at::ScalarType type, at::Device device) {
  const Tensor host =
      at::empty({std::ssize(values)}, at::TensorOptions(type).pinned_memory(device.is_cuda()));
  std::ranges::copy(values, host.data_ptr<Value>());
  return host.to(device, type, /*non_blocking=*/true);
}

}  // namespace

Tensor to_tensor(const Indices& values, at::Device device) {
  return copy_to(values, at::kLong, device);
}

Tensor to_tensor(const std::vector<float>& values, at::Device device) {
  return copy_to(values, at::kFloat, device);
}

Tensor on_host(const Tensor& tensor) {
  return tensor.detach().to(at::kCPU, at::kFloat).contiguous();
}

std::vector<float> to_floats(const Tensor& tensor) {
  const Tensor host = on_host(tensor);
  const std::span values(host.const_data_ptr<float>(), host.numel());
  return {values.begin(), values.end()};
}

Tensor Noise::drop(const Tensor& values, double rate) {
  if (!active_ || rate <= 0) {
    return values;
  }
  if (!values.is_cpu()) {
    at::Generator generator = at::globalContext().defaultGenerator(values.device());
    {
      const std::scoped_lock lock(generator.mutex());
      generator.set_current_seed(random_.next());
    }
    return at::dropout(values, rate, /*train=*/true);
  }
  // LibTorch's own draws take longer on the CPU than the products between them.
  const auto bound = static_cast<std::uint16_t>(std::lround(rate * UINT16_MAX));
  const auto scale = static_cast<float>(1 / (1 - rate));
  constexpr std::int64_t lanes = 4;
  const Tensor mask = at::empty({(values.numel() + lanes - 1) / lanes * lanes}, at::kFloat);
  const std::span factors(mask.data_ptr<float>(), mask.numel());
  const std::array choices{0.0F, scale};
  Random random = random_;
  for (std::size_t first = 0; first < factors.size(); first += lanes) {
    const std::uint64_t bits = random.next();
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < lanes; ++lane) {
      factors[first + lane] =
          choices.at(static_cast<std::uint16_t>(bits >> (16 * lane)) >= bound ? 1 : 0);
    }
  }
  random_ = random;
  return values.mul(
      mask.narrow(0, 0, values.numel()).view(values.sizes()).to(values.scalar_type()));
}

}  // namespace rimando::neural
