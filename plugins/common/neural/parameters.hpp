#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "common/neural/tensor.hpp"
#include "common/pretrained/stored_tensors.hpp"

namespace rimando::neural {

/// Each has its own learning rate and clipping. A `fixed` tensor is stored and never trained.
enum class Group : std::uint8_t { head, transformer, fixed };

struct Parameter {
  std::string name;
  Tensor value;
  Group group = Group::head;
};

/// Views of float32 tensors for writing; those on a GPU are copied off it.
pretrained::StoredTensors to_stored(const std::vector<Parameter>& tensors);
/// Overwrites them all in place, or throws `Error` and changes none.
void restore(const std::vector<Parameter>& tensors, const pretrained::StoredTensors& stored);

struct Linear {
  /// [outputs, inputs]
  Tensor weight;
  Tensor bias;

  [[nodiscard]] Tensor operator()(const Tensor& input) const {
    return at::linear(input, weight, bias);
  }
};

/// All that a model learns, by name. Modules keep handles to the tensors, which change in place.
class Parameters {
 public:
  /// A tensor's first values follow from the seed and its name alone, on any device.
  Parameters(at::Device device, std::uint64_t seed) : device_(device), seed_(seed) {}

  [[nodiscard]] at::Device device() const { return device_; }
  [[nodiscard]] const std::vector<Parameter>& all() const { return all_; }

  /// A float32 copy of `values` on the device.
  Tensor add(const std::string& name, const Tensor& values, Group group = Group::head);
  /// Drawn around 0; all 0 when `deviation` is.
  Tensor normal(const std::string& name, at::IntArrayRef shape, double deviation,
                Group group = Group::head);
  /// NAME.weight, drawn like that, and NAME.bias at 0.
  Linear linear(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                double deviation);

  /// As safetensors, whole or not at all.
  void save(const std::filesystem::path& file,
            const std::map<std::string, std::string>& metadata = {}) const;
  /// Throws `Error` for a tensor that is missing, misshapen or left over.
  void load(const std::filesystem::path& file);
  /// The same for a model that has grown since: a tensor that the file lacks keeps its values, and
  /// one with more rows repeats the stored ones.
  void start_from(const std::filesystem::path& file);

 private:
  at::Device device_;
  std::uint64_t seed_;
  std::vector<Parameter> all_;
};

}  // namespace rimando::neural
