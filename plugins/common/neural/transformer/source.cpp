#include "common/neural/transformer/source.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <string>

#include "rimando/error.hpp"
#include "rimando/io.hpp"

namespace rimando::neural {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view pin_name = "transformer.json";

/// The files that decide what the model computes. A README or an optimiser's state may change.
std::set<std::string> deciding_files(const fs::path& folder) {
  constexpr auto settings =
      std::to_array<std::string_view>({"config.json", "tokenizer.json", "tokenizer_config.json",
                                       "special_tokens_map.json", "vocab.txt"});
  const bool safetensors = fs::exists(folder / "model.safetensors") ||
                           fs::exists(folder / "model.safetensors.index.json");
  std::set<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    const bool weights = safetensors ? name.find(".safetensors") != std::string::npos
                                     : name.starts_with("pytorch_model");
    if ((weights || std::ranges::count(settings, name) > 0) && entry.is_regular_file()) {
      names.insert(name);
    }
  }
  return names;
}

/// Read and not mapped, so that the weights do not all become resident.
Hash hash_content(const fs::path& folder) {
  Hash content = 0;
  std::string block(std::size_t{1} << 18U, '\0');
  for (const std::string& name : deciding_files(folder)) {
    content = mix(content, hash(name));
    std::ifstream file(folder / name, std::ios::binary);
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
      content = mix(content, XXH3_64bits(block.data(), file.gcount()));
    }
    if (!file.eof()) {
      throw Error({.file = (folder / name).string()}, "cannot read this file");
    }
  }
  return content;
}

std::string to_hex(Hash value) { return fmt::format("{:016x}", value); }

}  // namespace

Source::Source(const BackboneOptions& options, const fs::path& saved) {
  if (!saved.empty()) {
    open_pinned(saved / pin_name);
  } else if (options.transformer.empty()) {
    throw ConfigError({}, "the encoder has no \"transformer\"",
                      "give a Hugging Face name, or a folder");
  } else {
    open(options.transformer, options.revision);
  }
}

void Source::open(const std::string& name, const std::string& revision) {
  files_ = pretrained::ModelFiles::open(name, revision);
  if (!files_->commit().empty()) {
    identity_ = hash(files_->commit());
    return;
  }
  try {
    folder_ = fs::absolute(name).lexically_normal();
    identity_ = hash_content(folder_);
  } catch (const fs::filesystem_error& error) {
    throw Error({.file = name}, "cannot read this folder: " + error.code().message());
  }
}

void Source::open_pinned(const fs::path& file) {
  const auto pin = nlohmann::json::parse(read_bytes(file), nullptr, false);
  const auto field = [&](const char* key) {
    if (!pin.contains(key) || !pin.at(key).is_string()) {
      throw Error({.file = file.string()}, fmt::format("the model is damaged: no \"{}\"", key),
                  "copy the pipeline again, or retrain it");
    }
    return pin.at(key).get<std::string>();
  };
  const auto fail = [](const std::string& name, std::string_view state) {
    throw Error({.file = name},
                fmt::format("the transformer that this pipeline was trained with {}", state),
                "put it back as it was, or retrain the pipeline");
  };
  if (!pin.contains("folder")) {
    open(field("name"), field("commit"));
    if (files_->commit() != field("commit")) {
      throw Error({.file = field("name")}, "this folder hides the pipeline's model on the hub",
                  "run from another folder");
    }
    return;
  }
  const std::string folder = field("folder");
  if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
    fail(folder, "is no longer there");
  }
  open(folder, {});
  if (to_hex(identity_) != field("content")) {
    fail(folder, "has changed");
  }
}

void Source::save(const fs::path& folder) const {
  const auto pin =
      folder_.empty()
          ? nlohmann::json{{"name", files_->name()}, {"commit", files_->commit()}}
          : nlohmann::json{{"folder", folder_.string()}, {"content", to_hex(identity_)}};
  write_file(folder / pin_name, pin.dump(2) + "\n");
}

}  // namespace rimando::neural
