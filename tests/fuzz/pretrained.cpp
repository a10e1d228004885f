// The files of a pretrained transformer.
#include <algorithm>
#include <utility>

#include "common/neural/transformer/architecture.hpp"
#include "common/pretrained/subwords.hpp"
#include "common/pretrained/weights/bytes.hpp"
#include "common/pretrained/weights/formats.hpp"
#include "fuzz/target.hpp"

namespace rimando::fuzz {
namespace {

namespace weights = pretrained::weights;

void check_tensor(const pretrained::StoredTensor& tensor, std::string_view file) {
  expect(tensor.shape.size() == tensor.strides.size(), "each axis has a stride");
  if (std::ranges::count(tensor.shape, 0) > 0) {
    return;
  }
  std::int64_t last = 0;
  for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
    expect(tensor.shape[axis] > 0 && tensor.strides[axis] >= 0, "no size is negative");
    last += (tensor.shape[axis] - 1) * tensor.strides[axis];
  }
  const std::int64_t width =
      tensor.type == pretrained::ElementType::other
          ? 1
          : weights::find_format(&weights::ElementFormat::type, tensor.type)->bytes;
  const auto* first = reinterpret_cast<const char*>(tensor.bytes.data());
  expect(std::cmp_less_equal((last + 1) * width, tensor.bytes.size()) && first >= file.data() &&
             first + tensor.bytes.size() <= file.data() + file.size(),
         "a tensor lies within its file");
}

/// From memory, since the sanitizer does not know where a mapped file ends.
Target tensors_target(pretrained::StoredTensors (*read)(std::string_view)) {
  return [read](const Case& input) {
    try {
      for (const auto& [name, tensor] : read(input.bytes).tensors) {
        check_tensor(tensor, input.bytes);
      }
      return true;
    } catch (const weights::Damaged&) {
      return false;
    } catch (const weights::Unsupported&) {
      return false;
    }
  };
}

/// The folder exists, so the hub is never asked.
std::unique_ptr<pretrained::ModelFiles> unpack_model(const Case& input) {
  unpack(input);
  return pretrained::ModelFiles::open(input.folder, "");
}

bool try_model_folder(const Case& input) {
  const auto model = unpack_model(input);
  const bool has_config = is_accepted(input, [&] { neural::read_architecture(*model); });
  return is_accepted(input, [&] { pretrained::map_weights(*model); }) && has_config;
}

bool try_subwords(const Case& input) {
  constexpr std::string_view text = " Anna entrò, l'aﬁa  e\u0301 İ [SEP] 小猫 😀\u200d12\tab ";
  const auto model = unpack_model(input);
  return is_accepted(input, [&] {
    const pretrained::Subwords subwords(*model);
    for (const auto& [id, span] : subwords.encode(text)) {
      expect(id >= 0 && std::cmp_less(id, subwords.size()), "a piece is in the vocabulary");
      expect(span.begin < span.end && span.end <= text.size(), "a piece spans some of the text");
    }
  });
}

}  // namespace

void add_pretrained(Targets& targets) {
  targets["safetensors"] = tensors_target(weights::read_safetensors);
  targets["torch-zip"] = tensors_target(weights::read_torch_zip);
  targets["pickle"] = tensors_target(weights::read_torch_legacy);
  targets["model-folder"] = try_model_folder;
  targets["subwords"] = try_subwords;
}

}  // namespace rimando::fuzz
