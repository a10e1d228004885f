#include "common/pretrained/stored_tensors.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "common/pretrained/mapped_file.hpp"
#include "common/pretrained/weights/bytes.hpp"
#include "common/pretrained/weights/formats.hpp"
#include "rimando/error.hpp"
#include "rimando/io.hpp"

namespace rimando::pretrained {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

/// The content decides, since names mislead.
StoredTensors read_any(std::string_view bytes, const Location& where) {
  // Before the others, because the length that comes first may begin like any of them.
  if (bytes.size() > 8 && bytes.substr(4, 5) == std::string_view("\0\0\0\0{", 5)) {
    return weights::read_safetensors(bytes);
  }
  if (bytes.starts_with("PK\3\4")) {
    return weights::read_torch_zip(bytes);
  }
  if (bytes.starts_with('\x80')) {
    return weights::read_torch_legacy(bytes);
  }
  if (bytes.starts_with("version https://git-lfs")) {
    throw Error(where, "this is a Git LFS pointer, not the weights",
                "run `git lfs pull` in its folder");
  }
  if (const std::size_t first = bytes.substr(0, 256).find_first_not_of(" \t\r\n");
      first != std::string_view::npos && bytes[first] == '<') {
    throw Error(where, "this is a web page, not the weights",
                "download the file itself, or name the model as \"owner/model\"");
  }
  throw Error(where, bytes.empty() ? "the file is empty"
                                   : "this is neither a safetensors file nor one from torch.save");
}

StoredTensors map_shards(const ModelFiles& model, const fs::path& index_file) {
  const Location where{.file = index_file.string()};
  const json index = json::parse(read_bytes(index_file), nullptr, false);
  if (!index.contains("weight_map") || !index["weight_map"].is_object()) {
    throw Error(where, "this is not a JSON object with a \"weight_map\"");
  }
  StoredTensors all{.file = index_file};
  std::map<std::string, StoredTensors> shards;
  for (const auto& [name, entry] : index["weight_map"].get_ref<const json::object_t&>()) {
    const std::string file = entry.is_string() ? entry.get<std::string>() : "";
    if (!stays_inside(file)) {
      throw Error(where, fmt::format("the shard of {:?} is not a file inside the model", name));
    }
    const auto [shard, is_new] = shards.try_emplace(file);
    if (is_new) {
      const auto path = model.find(file);
      if (!path) {
        throw Error(where, fmt::format("its shard {:?} is missing", file));
      }
      shard->second = map_tensors(*path);
      all.metadata.merge(shard->second.metadata);
    }
    if (!all.tensors.insert(shard->second.tensors.extract(name)).inserted) {
      throw Error(where, fmt::format("its shard {:?} lacks the tensor {:?}", file, name));
    }
  }
  return all;
}

}  // namespace

StoredTensors map_tensors(const fs::path& file) {
  const Location where{.file = file.string()};
  const auto mapping = std::make_shared<const MappedFile>(file);
  try {
    StoredTensors stored = read_any(mapping->bytes(), where);
    stored.file = file;
    for (auto& [name, tensor] : stored.tensors) {
      tensor.owner = mapping;
    }
    return stored;
  } catch (const weights::Damaged& damage) {
    std::error_code ignored;
    const fs::path real = fs::canonical(file, ignored);
    // Deleting only the cache's link would bring back the same blob.
    throw Error(where, fmt::format("the file is damaged: {}", damage.what()),
                real.parent_path().filename() == "blobs"
                    ? fmt::format("delete {}, and it is downloaded again", real.string())
                    : "replace it with a whole copy");
  } catch (const weights::Unsupported& refusal) {
    throw Error(where, fmt::format("cannot load the file: {}", refusal.what()),
                "if you trust it, save its state dict from Python as float32 model.safetensors");
  }
}

StoredTensors map_weights(const ModelFiles& model) {
  for (const std::string name : {"model.safetensors", "pytorch_model.bin"}) {
    if (const auto file = model.find(name)) {
      return map_tensors(*file);
    }
    if (const auto index = model.find(name + ".index.json")) {
      return map_shards(model, *index);
    }
  }
  throw Error(
      {.file = model.name()},
      "found no weights: no model.safetensors, no pytorch_model.bin, and no index of either",
      model.commit().empty() ? "" : "if the cache holds only part of the model, run once online");
}

}  // namespace rimando::pretrained
