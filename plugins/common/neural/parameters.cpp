#include "common/neural/parameters.hpp"

#include <ATen/ops/empty.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "rimando/error.hpp"

namespace rimando::neural {
namespace {

using pretrained::StoredTensor;
using pretrained::StoredTensors;

[[noreturn]] void reject(const StoredTensors& stored, const std::string& cause) {
  throw Error({stored.file}, cause, "use the options that it was trained with, or train again");
}

bool is_dense_float32(const StoredTensor& tensor) {
  std::int64_t elements = 1;
  for (std::size_t axis = tensor.shape.size(); axis-- > 0;) {
    if (tensor.shape[axis] > 1 && tensor.strides[axis] != elements) {
      return false;
    }
    elements *= tensor.shape[axis];
  }
  return tensor.type == pretrained::ElementType::float32 &&
         tensor.bytes.size() == elements * sizeof(float);
}

void check_fit(const std::vector<Parameter>& tensors, const StoredTensors& stored) {
  for (const Parameter& wanted : tensors) {
    const auto found = stored.tensors.find(wanted.name);
    if (found == stored.tensors.end()) {
      reject(stored, fmt::format("the tensor \"{}\" is missing", wanted.name));
    }
    if (const Indices shape = wanted.value.sizes().vec(); found->second.shape != shape) {
      reject(stored, fmt::format("the tensor \"{}\" has the shape {}, where {} is needed",
                                 wanted.name, found->second.shape, shape));
    }
    if (!is_dense_float32(found->second)) {
      reject(stored, fmt::format("the tensor \"{}\" is not plain float32", wanted.name));
    }
  }
  for (const auto& entry : stored.tensors) {
    if (std::ranges::find(tensors, entry.first, &Parameter::name) == tensors.end()) {
      reject(stored, fmt::format("the model has no use for the tensor \"{}\"", entry.first));
    }
  }
}

/// Box and Muller's method, since the standard library's draws differ between implementations.
void fill_normal(std::span<float> values, float deviation, Random random) {
  for (std::size_t index = 0; index < values.size(); index += 2) {
    const float radius = deviation * std::sqrt(-2 * std::log(1 - random.uniform()));
    const float angle = 2 * std::numbers::pi_v<float> * random.uniform();
    values[index] = radius * std::cos(angle);
    if (index + 1 < values.size()) {
      values[index + 1] = radius * std::sin(angle);
    }
  }
}

}  // namespace

StoredTensors to_stored(const std::vector<Parameter>& tensors) {
  StoredTensors stored;
  for (const Parameter& tensor : tensors) {
    const auto host = std::make_shared<Tensor>(tensor.value.detach().to(at::kCPU).contiguous());
    stored.tensors[tensor.name] = {
        .shape = host->sizes().vec(),
        .strides = host->strides().vec(),
        .bytes = std::as_bytes(std::span(host->const_data_ptr<float>(), host->numel())),
        .owner = host};
  }
  return stored;
}

void restore(const std::vector<Parameter>& tensors, const StoredTensors& stored) {
  check_fit(tensors, stored);
  for (const Parameter& tensor : tensors) {
    const Tensor host = at::empty(tensor.value.sizes(), at::kFloat);
    std::ranges::copy(stored.tensors.at(tensor.name).bytes,
                      static_cast<std::byte*>(host.data_ptr()));
    tensor.value.detach().copy_(host);
  }
}

Tensor Parameters::add(const std::string& name, const Tensor& values, Group group) {
  if (std::ranges::find(all_, name, &Parameter::name) != all_.end()) {
    throw Error(fmt::format("two parameters are named \"{}\"", name));
  }
  Tensor value = at::empty(values.sizes(), at::TensorOptions(at::kFloat).device(device_));
  value.copy_(values.detach());
  value.set_requires_grad(group != Group::fixed);
  all_.push_back({name, value, group});
  return value;
}

Tensor Parameters::normal(const std::string& name, at::IntArrayRef shape, double deviation,
                          Group group) {
  const Tensor values = at::zeros(shape, at::kFloat);
  if (deviation != 0) {
    fill_normal(std::span(values.data_ptr<float>(), values.numel()), static_cast<float>(deviation),
                Random(mix(seed_, hash(name))));
  }
  return add(name, values, group);
}

Linear Parameters::linear(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                          double deviation) {
  return {.weight = normal(name + ".weight", {outputs, inputs}, deviation),
          .bias = normal(name + ".bias", {outputs}, 0)};
}

void Parameters::save(const std::filesystem::path& file,
                      const std::map<std::string, std::string>& metadata) const {
  StoredTensors stored = to_stored(all_);
  stored.metadata = metadata;
  pretrained::write_safetensors(file, stored);
}

void Parameters::start_from(const std::filesystem::path& file) {
  const StoredTensors stored = pretrained::map_tensors(file);
  std::vector<Parameter> earlier;
  std::vector<Tensor> targets;
  for (const Parameter& own : all_) {
    if (const auto found = stored.tensors.find(own.name); found != stored.tensors.end()) {
      Indices shape = own.value.sizes().vec();
      if (const Indices& old = found->second.shape; !old.empty() && old.front() > 0) {
        shape.front() = std::min(shape.front(), old.front());
      }
      earlier.push_back({own.name, at::empty(shape, own.value.options().requires_grad(false))});
      targets.push_back(own.value.detach());
    }
  }
  restore(earlier, stored);
  for (std::size_t index = 0; index < earlier.size(); ++index) {
    const Tensor& values = earlier[index].value;
    for (const Tensor& rows : targets[index].split(values.size(0))) {
      rows.copy_(values.narrow(0, 0, rows.size(0)));
    }
  }
}

void Parameters::load(const std::filesystem::path& file) {
  restore(all_, pretrained::map_tensors(file));
}

}  // namespace rimando::neural
