#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/pretrained/model_files.hpp"

namespace rimando::pretrained {

enum class ElementType : std::uint8_t { float32, float16, bfloat16, float64, int64, other };

/// A tensor inside a file. Its bounds have been checked, but its bytes may be unaligned.
struct StoredTensor {
  ElementType type = ElementType::float32;
  std::vector<std::int64_t> shape{};
  /// In elements.
  std::vector<std::int64_t> strides{};
  /// From its first element to its last, in a read-only mapping.
  std::span<const std::byte> bytes{};
  /// Keeps the mapping alive.
  std::shared_ptr<const void> owner{};
};

struct StoredTensors {
  /// For messages; the index of a model that has several files.
  std::filesystem::path file{};
  std::map<std::string, StoredTensor> tensors{};
  /// What a safetensors file says about itself.
  std::map<std::string, std::string> metadata{};
};

/// Maps a safetensors file, or one from `torch.save` in either layout, whose pickle is read as data
/// and never run. Throws `Error`.
StoredTensors map_tensors(const std::filesystem::path& file);
/// A model's weights, from safetensors if it has them.
StoredTensors map_weights(const ModelFiles& model);

/// Writes contiguous tensors and the metadata, whole or not at all.
void write_safetensors(const std::filesystem::path& file, const StoredTensors& content);

}  // namespace rimando::pretrained
