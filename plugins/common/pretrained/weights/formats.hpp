#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "common/pretrained/stored_tensors.hpp"

namespace rimando::pretrained::weights {

struct ElementFormat {
  /// Its names in the two formats.
  std::string_view dtype;
  std::string_view storage;
  std::int64_t bytes;
  ElementType type = ElementType::other;
};

inline constexpr std::array<ElementFormat, 10> element_formats{{
    {"F32", "torch.FloatStorage", 4, ElementType::float32},
    {"F16", "torch.HalfStorage", 2, ElementType::float16},
    {"BF16", "torch.BFloat16Storage", 2, ElementType::bfloat16},
    {"F64", "torch.DoubleStorage", 8, ElementType::float64},
    {"I64", "torch.LongStorage", 8, ElementType::int64},
    {"I32", "torch.IntStorage", 4},
    {"I16", "torch.ShortStorage", 2},
    {"I8", "torch.CharStorage", 1},
    {"U8", "torch.ByteStorage", 1},
    {"BOOL", "torch.BoolStorage", 1},
}};

/// The one whose `field` is `value`, or null.
template <class Value>
const ElementFormat* find_format(Value ElementFormat::* field, const Value& value) {
  const auto found = std::ranges::find(element_formats, value, field);  // NOLINT(*-qualified-auto)
  return found == element_formats.end() ? nullptr : &*found;
}

/// These give tensors that point into `bytes`, and throw `Damaged` or `Unsupported`.
StoredTensors read_safetensors(std::string_view bytes);
StoredTensors read_torch_zip(std::string_view bytes);
/// What `torch.save` wrote before PyTorch 1.6.
StoredTensors read_torch_legacy(std::string_view bytes);

}  // namespace rimando::pretrained::weights
