#include "common/neural/transformer/checkpoint.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string_view>

#include "rimando/error.hpp"

namespace rimando::neural {
namespace {

using pretrained::ElementType;
using pretrained::StoredTensor;

std::optional<at::ScalarType> real_type(ElementType type) {
  switch (type) {
    case ElementType::float32:
      return at::kFloat;
    case ElementType::float16:
      return at::kHalf;
    case ElementType::bfloat16:
      return at::kBFloat16;
    case ElementType::float64:
      return at::kDouble;
    default:
      return std::nullopt;
  }
}

/// "bert." and the like, or nothing.
std::string prefix_of(const pretrained::StoredTensors& stored) {
  constexpr std::string_view landmark = "embeddings.word_embeddings.weight";
  for (const std::string& name : std::views::keys(stored.tensors)) {
    if (name.ends_with(landmark)) {
      return name.substr(0, name.size() - landmark.size());
    }
  }
  return {};
}

/// What checkpoints from TensorFlow call a layer norm's tensors.
std::string older_name(const std::string& name) {
  return name.substr(0, name.rfind('.')) + (name.ends_with(".bias") ? ".beta" : ".gamma");
}

Tensor mapped_bytes(const StoredTensor& stored) {
  return at::from_blob(
      const_cast<std::byte*>(stored.bytes.data()), {std::ssize(stored.bytes)},
      [owner = stored.owner](void* /*data*/) {}, at::TensorOptions(at::kByte));
}

std::uintptr_t address_of(const StoredTensor& stored) {
  return reinterpret_cast<std::uintptr_t>(stored.bytes.data());
}

/// For the pages that the tensor has to itself.
void advise(const StoredTensor& stored, int advice) {
  const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
  const std::size_t skipped = (page - address_of(stored) % page) % page;
  if (stored.bytes.size() >= skipped + page) {
    ::madvise(const_cast<std::byte*>(stored.bytes.data()) + skipped,
              (stored.bytes.size() - skipped) / page * page, advice);
  }
}

}  // namespace

Tensor Table::pick(const Tensor& ids) const {
  const Tensor rows = values.index_select(0, ids);
  return rows.scalar_type() == at::kByte ? rows.view(type).to(at::kFloat) : rows;
}

Checkpoint::Checkpoint(const pretrained::ModelFiles& model)
    : stored_(pretrained::map_weights(model)), prefix_(prefix_of(stored_)) {}

Checkpoint Checkpoint::with_heads() const {
  Checkpoint whole = *this;
  whole.prefix_.clear();
  return whole;
}

const StoredTensor& Checkpoint::find(const std::string& name, at::IntArrayRef shape) const {
  const auto fail = [&](std::string_view fault) {
    throw Error({.file = stored_.file.string()},
                fmt::format("the tensor \"{}{}\" {}", prefix_, name, fault),
                "get the model again, with the config.json that belongs to it");
  };
  auto found = stored_.tensors.find(prefix_ + name);
  if (found == stored_.tensors.end()) {
    found = stored_.tensors.find(prefix_ + older_name(name));
  }
  if (found == stored_.tensors.end()) {
    fail("is missing");
  }
  const StoredTensor& stored = found->second;
  if (!std::ranges::equal(stored.shape, shape)) {
    fail(fmt::format("has the shape {}, and config.json calls for {}", stored.shape, shape.vec()));
  }
  if (!real_type(stored.type)) {
    fail("does not hold floating-point numbers");
  }
  return stored;
}

Tensor Checkpoint::tensor(const std::string& name, at::IntArrayRef shape) const {
  const StoredTensor& stored = find(name, shape);
  const at::ScalarType type = *real_type(stored.type);
  const bool aligned = address_of(stored) % c10::elementSize(type) == 0;
  const Tensor bytes = aligned ? mapped_bytes(stored) : mapped_bytes(stored).clone();
  Tensor values = bytes.view(type).as_strided(shape, stored.strides).to(at::kFloat);
  if (!aligned || type != at::kFloat) {
    // Or the file's pages would count as our memory beside their copy.
    advise(stored, MADV_DONTNEED);
  }
  return values;
}

Table Checkpoint::table(const std::string& name, at::IntArrayRef shape) const {
  const StoredTensor& stored = find(name, shape);
  if (stored.strides != Indices{shape[1], 1}) {
    return {.values = tensor(name, shape)};
  }
  advise(stored, MADV_RANDOM);
  return {.values = mapped_bytes(stored).view({shape[0], -1}), .type = *real_type(stored.type)};
}

void Checkpoint::drop_pages() const {
  for (const StoredTensor& stored : std::views::values(stored_.tensors)) {
    advise(stored, MADV_DONTNEED);
  }
}

}  // namespace rimando::neural
