#pragma once

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "rimando/registry.hpp"
#include "rimando/shipped.hpp"

/// `rimando check --plugin` runs the tests that are tagged with a plugin's kind, or with [any], and
/// names the plugin in the environment. Without that, every plugin is tested.
namespace rimando::test {

/// `{use: NAME, …}`, or null.
inline Config chosen_subject() {
  const char* choice = std::getenv("RIMANDO_CONTRACT_PLUGIN");
  return choice == nullptr ? Config() : Config::parse(choice);
}

inline bool is_subject(const PluginInfo& plugin) {
  const Config chosen = chosen_subject();
  return chosen.is_null() || plugin_name(chosen) == plugin.name;
}

/// Those under test, less the named sets.
inline std::vector<PluginInfo> subjects(std::string_view kind) {
  std::vector<PluginInfo> plugins = Registry::standard().plugins();
  std::erase_if(plugins, [&](const PluginInfo& plugin) {
    return plugin.kind != kind || !plugin.members.empty() || !is_subject(plugin);
  });
  REQUIRE_FALSE(plugins.empty());
  return plugins;
}

/// YAML that chooses a plugin, with the user's options and then with `options`: "jobs: 2".
inline std::string choice_of(const PluginInfo& plugin, const std::string& options = {}) {
  Config choice = chosen_subject();
  choice.merge(Config::parse("{use: " + plugin.name + ", " + options + "}"));
  return choice.to_yaml();
}

/// A file of the installation's share/rimando, since the suites run without the repository.
inline std::filesystem::path shipped_path(std::string_view relative) {
  return std::filesystem::canonical(shared_files_folder() / relative);
}

}  // namespace rimando::test
