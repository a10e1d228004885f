#include "host/manifest.hpp"

#include <fmt/format.h>

#include "host/loader.hpp"
#include "rimando/io.hpp"

namespace rimando {
namespace {

std::filesystem::path manifest_of(std::filesystem::path library) {
  return library.replace_extension(".yaml");
}

/// Hands each field to `visit` with its key, for writing and reading alike.
template <class Visit>
void fields(OptionInfo& option, const Visit& visit) {
  visit("name", option.name);
  visit("help", option.help);
  visit("type", option.type);
  visit("list", option.list);
  visit("default", option.default_value);
  visit("affects", option.effect);
  visit("minimum", option.minimum);
  visit("maximum", option.maximum);
  visit("choices", option.choices);
  visit("kind", option.plugin_kind);
  visit("after_training", option.after_training);
  visit("unless", option.unless);
}

template <class Visit>
void fields(PluginInfo& plugin, const Visit& visit) {
  visit("kind", plugin.kind);
  visit("name", plugin.name);
  visit("summary", plugin.summary);
  visit("version", plugin.version);
  visit("trainable", plugin.trainable);
  visit("options", plugin.options);
  visit("needs", plugin.needs);
  visit("gives", plugin.gives);
  visit("members", plugin.members);
}

template <class T>
concept Record = std::same_as<T, OptionInfo> || std::same_as<T, PluginInfo>;

template <class T>
Config encode(const T& value) {
  if constexpr (std::same_as<T, Config>) {
    return value;
  } else if constexpr (Record<T>) {
    Config map;
    T record = value;
    fields(record, [&](const char* key, const auto& field) {
      if (Config encoded = encode(field); !encoded.as_list().empty()) {
        map.set(key, std::move(encoded));
      }
    });
    return map;
  } else if constexpr (std::same_as<T, Affects>) {
    return encode(static_cast<int>(value));
  } else if constexpr (std::same_as<T, std::optional<double>>) {
    return value ? encode(*value) : Config();
  } else if constexpr (requires { T().emplace_back(); }) {
    std::vector<Config> items;
    items.reserve(value.size());
    for (const auto& item : value) {
      items.push_back(encode(item));
    }
    return Config::list(std::move(items));
  } else {
    return Config::scalar(fmt::to_string(value));
  }
}

template <class T>
void decode(const Config& config, T& value) {
  if (config.is_null()) {
    return;
  }
  if constexpr (std::same_as<T, Config>) {
    value = config;
  } else if constexpr (Record<T>) {
    fields(value, [&](const char* key, auto& field) { decode(config[key], field); });
  } else if constexpr (std::same_as<T, Affects>) {
    value = static_cast<Affects>(config.as_integer());
  } else if constexpr (std::same_as<T, std::optional<double>>) {
    value = config.as_number();
  } else if constexpr (requires { T().emplace_back(); }) {
    for (const Config& item : config.as_list()) {
      decode(item, value.emplace_back());
    }
  } else {
    detail::read(config, value);
  }
}

std::vector<PluginInfo> ask_library(const std::filesystem::path& library) {
  std::vector<PluginInfo> plugins;
  for (const Library::Entry& entry : load_library(library).entries()) {
    plugins.push_back(entry.info);
  }
  return plugins;
}

}  // namespace

void write_manifest(const std::filesystem::path& library) {
  Config manifest;
  manifest.set("abi", encode(abi_version));
  manifest.set("plugins", encode(ask_library(library)));
  write_file(manifest_of(library), manifest.to_yaml());
}

std::vector<PluginInfo> describe_plugins(const std::filesystem::path& library) {
  const std::filesystem::path file = manifest_of(library);
  if (std::filesystem::exists(file)) {
    const Config manifest = Config::parse(read_bytes(file), file);
    if (manifest["abi"].as_integer() == abi_version) {
      std::vector<PluginInfo> plugins;
      decode(manifest["plugins"], plugins);
      return plugins;
    }
  }
  return ask_library(library);
}

}  // namespace rimando
