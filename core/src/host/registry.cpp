#include "rimando/registry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "config/options.hpp"
#include "host/loader.hpp"
#include "host/manifest.hpp"
#include "rimando/log.hpp"

namespace rimando {
namespace {

std::vector<std::filesystem::path> libraries_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> libraries;
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
    if (entry.path().extension() == ".so") {
      libraries.push_back(std::filesystem::absolute(entry.path()));
    }
  }
  if (failure) {
    log::warning(
        fmt::format("{}: cannot look for plugins: {}", folder.string(), failure.message()));
  }
  std::ranges::sort(libraries);
  return libraries;
}

std::vector<std::filesystem::path> standard_folders() {
  std::vector<std::filesystem::path> folders{core_library().parent_path() / "rimando"};
  const char* added = std::getenv("RIMANDO_PLUGIN_PATH");
  std::istringstream list(added == nullptr ? "" : added);
  // An empty item does not mean the working directory, as it would in PATH.
  for (std::string folder; std::getline(list, folder, ':');) {
    if (!folder.empty()) {
      folders.emplace_back(folder);
    }
  }
  return folders;
}

}  // namespace

Registry::Registry(const std::vector<std::filesystem::path>& folders) {
  for (const std::filesystem::path& folder : folders) {
    for (const std::filesystem::path& library : folder.extension() == ".so"
                                                    ? std::vector{std::filesystem::absolute(folder)}
                                                    : libraries_in(folder)) {
      add_library(library);
    }
  }
  std::ranges::sort(plugins_, {},
                    [](const PluginInfo& plugin) { return std::tie(plugin.kind, plugin.name); });
}

void Registry::add_library(const std::filesystem::path& library) {
  for (PluginInfo& plugin : describe_plugins(library)) {
    if (const PluginInfo* taken = find(plugin.kind, plugin.name)) {
      if (std::filesystem::equivalent(taken->library, library)) {
        continue;
      }
      throw Error({library},
                  fmt::format("the {} name \"{}\" is already taken by {}", plugin.kind, plugin.name,
                              taken->library.string()),
                  "rename one of the two");
    }
    plugin.library = library;
    plugins_.push_back(std::move(plugin));
  }
}

const Registry& Registry::standard() {
  static const Registry registry(standard_folders());
  return registry;
}

const PluginInfo* Registry::find(std::string_view kind, std::string_view name) const {
  const auto found = std::ranges::find_if(plugins_, [&](const PluginInfo& plugin) {
    return plugin.kind == kind && plugin.name == name;
  });
  return found == plugins_.end() ? nullptr : &*found;
}

const PluginInfo& Registry::get(std::string_view kind, const Config& choice) const {
  const std::string& name = plugin_name(choice);
  if (const PluginInfo* plugin = find(kind, name)) {
    return *plugin;
  }
  std::vector<std::string> names;
  for (const PluginInfo& plugin : plugins_) {
    if (plugin.kind == kind) {
      names.push_back(plugin.name);
    }
  }
  throw ConfigError(choice.location(), fmt::format("there is no {} plugin \"{}\"", kind, name),
                    suggest(name, names));
}

Config Registry::resolve(std::string_view kind, const Config& choice) const {
  const PluginInfo& plugin = get(kind, choice);
  Config given = spelled_out(choice);
  Config resolved = spelled_out(given["use"]);
  given.erase("use");
  resolved.merge(
      check_options(plugin.options, given, fmt::format("{} \"{}\"", kind, plugin.name), this));
  return resolved;
}

std::unique_ptr<Plugin> Registry::create(std::string_view kind, const Config& choice,
                                         const Context& context) const {
  const PluginInfo& plugin = get(kind, choice);
  if (!plugin.members.empty()) {
    throw ConfigError(choice.location(),
                      fmt::format("\"{}\" is a set, and one {} is needed here", plugin.name, kind));
  }
  const Config options = resolve(kind, choice);
  check_required_paths(plugin, options);
  for (const Library::Entry& entry : load_library(plugin.library).entries()) {
    if (entry.info.kind == kind && entry.info.name == plugin.name) {
      try {
        return entry.factory(options, context);
      } catch (...) {
        blame(plugin);
      }
    }
  }
  throw Error({plugin.library},
              fmt::format("the library lacks \"{}\", which its manifest lists", plugin.name),
              "rebuild the plugin");
}

void blame(const PluginInfo& plugin) {
  blame_library(plugin.library, fmt::format("the {} \"{}\" failed", plugin.kind, plugin.name));
}

}  // namespace rimando
