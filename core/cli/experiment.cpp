#include "rimando/experiment.hpp"

#include <algorithm>

#include "commands.hpp"
#include "contract.hpp"
#include "rimando/language.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "rimando/shipped.hpp"

namespace rimando::cli {
namespace {

struct Claim {
  std::string command;
  Config resolved;
};

/// Plugins are asked only about a config with keys of their own, so a plain one loads none.
std::optional<Claim> find_claim(const Config& config) {
  const bool is_plain = std::ranges::all_of(config.entries(), [](const Config::Entry& entry) {
    return std::ranges::count(experiment_keys(), entry.key) > 0;
  });
  const Registry& registry = Registry::standard();
  for (const PluginInfo& plugin : registry.plugins()) {
    if (plugin.kind == Command::kind && !is_plain) {
      const auto command = Context(registry).create<Command>({Config::scalar(plugin.name)});
      if (std::optional<Config> resolved = command->check(config)) {
        return Claim{plugin.name, std::move(*resolved)};
      }
    }
  }
  return std::nullopt;
}

/// The config with the stages of --pipeline in place of its own. --set changes the result.
Config config_with_pipeline(const Arguments& arguments) {
  Config config = Arguments{.operands = arguments.operands, .flags = {}}.config();
  const Config name = Config::scalar(arguments.value("pipeline"), {.file = "--pipeline"});
  const Config trained = Config::load(find_pipeline(name) / "pipeline.yaml");
  for (const char* key : {"language", "pipeline"}) {
    config.erase(key);
    if (!trained[key].is_null()) {
      config.set(key, trained[key], trained[key].location());
    }
  }
  // The config's corpora may be in schemes that the pipeline does not know.
  Config schemes = config["schemes"];
  for (const Config::Entry& entry : trained["schemes"].entries()) {
    schemes.set(entry.key, entry.value, entry.location);
  }
  config.set("schemes", schemes, schemes.location());
  for (const std::string& setting : arguments.values("set")) {
    config.assign(setting);
  }
  return config;
}

int experiment(const Arguments& arguments) {
  const Config config =
      arguments.has("pipeline") ? config_with_pipeline(arguments) : arguments.config();
  if (const std::optional<Claim> claim = find_claim(config)) {
    throw ConfigError(config.location(), "this config is for another command",
                      "run it with \"rimando " + claim->command + "\"");
  }
  std::filesystem::path out = arguments.out_folder();
  if (arguments.has("pipeline") && !arguments.has("out")) {
    // The config's own folder may hold what it trained.
    const std::filesystem::path name = arguments.value("pipeline");
    out += "-" + (name.has_filename() ? name : name.parent_path()).filename().string();
  }
  const ExperimentResults results = run_experiment(config, out, Workers(arguments.threads()));
  print(arguments.has("json") ? to_json(results) : to_table(results));
  log::info("the run is in " + out.string());
  return 0;
}

int check(const Arguments& arguments) {
  if (arguments.has("plugin") == !arguments.operands.empty()) {
    throw ConfigError({}, "check takes either a config or --plugin",
                      "see \"rimando check --help\"");
  }
  if (arguments.has("plugin")) {
    return check_plugin(arguments.value("plugin"), arguments.values("set"));
  }
  const Config config = arguments.config();
  const std::optional<Claim> claim = find_claim(config);
  const Config resolved = claim ? claim->resolved : check_experiment(config);
  if (const Config& language = config["language"];
      language.type() == Config::Type::map && !language["file"].is_null()) {
    // Only the plugin can read its table.
    static_cast<void>(Context(Registry::standard()).create<Language>({language}));
  }
  print(arguments.has("show") ? resolved.to_yaml() : arguments.operands.front() + ": ok\n");
  return 0;
}

}  // namespace

Action experiment_command() {
  return {
      .name = "experiment",
      .summary = "Train a pipeline, predict with it and score the predictions",
      .usage = {.operands = "CONFIG",
                .fewest_operands = 1,
                .most_operands = 1,
                .flags = {{"out", "DIR", "The run's folder (default: runs/ and the config's name)"},
                          {"pipeline", "NAME|DIR",
                           "A trained pipeline to run in place of the config's"},
                          set_flag,
                          threads_flag,
                          {"json", "", "Write the results as JSON"}}},
      .run = experiment};
}

Action check_command() {
  return {.name = "check",
          .summary = "Check a config without running it, or a plugin against its contract",
          .usage = {.operands = "CONFIG | --plugin PATH",
                    .most_operands = 1,
                    .flags = {set_flag,
                              {"plugin", "PATH",
                               "A plugin library, a folder of them, or a language's table"},
                              {"show", "", "Write the config with every default spelled out"}}},
          .run = check};
}

}  // namespace rimando::cli
