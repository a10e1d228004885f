#include "contract.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#include "rimando/command.hpp"
#include "rimando/language.hpp"
#include "rimando/registry.hpp"
#include "rimando/shipped.hpp"

namespace rimando::cli {
namespace {

namespace fs = std::filesystem;

/// In a process of its own, so that a plugin that crashes is reported too.
bool passes(const PluginInfo& plugin, const Config& choice) {
  std::string program = installation_folder() / "lib/rimando/contract";
  if (!fs::exists(program)) {
    throw Error({program}, "this installation has no contract suites",
                "use one from \"cmake --install\" or the conda package");
  }
  setenv("RIMANDO_CONTRACT_PLUGIN", choice.to_yaml().c_str(), 1);
  std::string tags = fmt::format("[any],[{}]", plugin.kind);
  print(fmt::format("{} {}\n", plugin.kind, plugin.name));
  std::array<char*, 3> words{program.data(), tags.data(), nullptr};
  pid_t child = 0;
  if (const int failure = posix_spawn(&child, words[0], nullptr, nullptr, words.data(), environ)) {
    throw Error({program}, fmt::format("cannot start it: {}", std::strerror(failure)));
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0;
}

/// The suites find plugins as every other command does.
void add_to_search_path(const fs::path& path) {
  const char* earlier = std::getenv("RIMANDO_PLUGIN_PATH");
  const std::string list = fs::absolute(path).string() + ':' + (earlier == nullptr ? "" : earlier);
  setenv("RIMANDO_PLUGIN_PATH", list.c_str(), 1);
}

/// Throws for a library that cannot be loaded, or whose names are taken.
std::vector<PluginInfo> plugins_in(const fs::path& path) {
  std::vector<fs::path> sources{path};
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    if (std::ranges::count(sources, plugin.library) == 0) {
      sources.insert(sources.end() - 1, plugin.library);
    }
  }
  static_cast<void>(Registry(sources));
  std::vector<PluginInfo> plugins = Registry({path}).plugins();
  std::erase_if(plugins, [](const PluginInfo& plugin) { return !plugin.members.empty(); });
  if (plugins.empty()) {
    throw Error({path}, "there is no plugin here",
                "name a library that ends in .so, or its folder");
  }
  return plugins;
}

}  // namespace

int check_plugin(const fs::path& path, const std::vector<std::string>& settings) {
  if (!fs::exists(path)) {
    throw Error({path}, "there is no such file", "build the plugin first");
  }
  const bool is_table = path.extension() == ".yaml" || path.extension() == ".yml";
  const std::vector<PluginInfo> plugins =
      is_table ? std::vector{Registry::standard().get(Language::kind, Config::scalar("table"))}
               : plugins_in(path);
  if (!is_table) {
    add_to_search_path(path);
  }
  std::size_t failures = 0;
  for (const PluginInfo& plugin : plugins) {
    Config choice = spelled_out(Config::scalar(plugin.name));
    if (is_table) {
      choice.set("file", Config::scalar(fs::absolute(path)));
      static_cast<void>(Context(Registry::standard()).create<Language>({choice}));
    }
    std::ranges::for_each(settings, [&](const std::string& setting) { choice.assign(setting); });
    failures += passes(plugin, choice) ? 0 : 1;
  }
  if (failures > 0) {
    throw Error({path},
                fmt::format("{} of {} plugins break their contract", failures, plugins.size()),
                "the checks that failed are above; --set KEY=VALUE gives a plugin its options");
  }
  print(path.string() + ": ok\n");
  return 0;
}

}  // namespace rimando::cli
