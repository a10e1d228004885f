#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "rimando/plugin.hpp"

namespace rimando {

/// Finds plugins by kind and name through their manifests, and loads a library on first use.
class Registry {
 public:
  explicit Registry(const std::vector<std::filesystem::path>& folders);

  /// The plugins installed beside the core, and those in `RIMANDO_PLUGIN_PATH`.
  static const Registry& standard();

  /// By kind, then name.
  [[nodiscard]] const std::vector<PluginInfo>& plugins() const { return plugins_; }
  /// Null when there is none.
  [[nodiscard]] const PluginInfo* find(std::string_view kind, std::string_view name) const;
  /// The plugin that a choice names. Throws `ConfigError` with the nearest name.
  [[nodiscard]] const PluginInfo& get(std::string_view kind, const Config& choice) const;

  /// Checks a choice without loading anything, and spells it out as `{use: x, …}` with every
  /// default and with named sets expanded. Throws `ConfigError` with all that is wrong.
  [[nodiscard]] Config resolve(std::string_view kind, const Config& choice) const;

  [[nodiscard]] std::unique_ptr<Plugin> create(std::string_view kind, const Config& choice,
                                               const Context& context) const;

 private:
  void add_library(const std::filesystem::path& library);

  std::vector<PluginInfo> plugins_;
};

/// Inside a `catch`: throws what was caught. What is no `Error` becomes one that names the plugin's
/// library, since the plugin is at fault.
[[noreturn]] void blame(const PluginInfo& plugin);

/// Makes a plugin of the standard registry from YAML such as "conll" or "{use: x, depth: 2}".
template <class Kind>
std::unique_ptr<Kind> make_plugin(std::string_view yaml) {
  return Context(Registry::standard()).create<Kind>(choose(yaml));
}

}  // namespace rimando
