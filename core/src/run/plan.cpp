#include "run/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "config/options.hpp"
#include "config/schemes.hpp"
#include "rimando/experiment.hpp"
#include "rimando/language.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"

namespace rimando {
namespace {

constexpr std::array stage_kinds{Preprocessor::kind, MentionFactory::kind, Encoder::kind,
                                 Decoder::kind};

/// A choice less what may differ under one set of weights in the plugins that it names: their
/// options for after training, and the paths of their resources, which are not stored with the
/// weights and lie elsewhere on another machine.
Config as_weights_see(const PluginInfo& plugin, Config choice, bool is_stage) {
  for (const OptionInfo& option : plugin.options) {
    if (!is_stage && plugin.trainable && option.effect != Affects::training) {
      choice.erase(option.name);
    }
    std::vector<Config> values = choice[option.name].as_list();
    if (values.empty() || (option.type != "plugin" && (option.type != "path" || is_stage))) {
      continue;
    }
    for (Config& value : values) {
      value = option.type == "path"
                  ? Config::scalar("/")
                  : as_weights_see(Registry::standard().get(option.plugin_kind, value),
                                   spelled_out(value), false);
    }
    choice.set(option.name, option.list ? Config::list(std::move(values)) : values.front());
  }
  return choice;
}

/// Borrowed weights bring the options that they were trained with.
Config options_under_weights(const Step& step, const Config& own) {
  const Registry& registry = Registry::standard();
  const auto comparable = [&](const Config& choice) {
    return registry.resolve(step.plugin->kind, as_weights_see(*step.plugin, choice, true));
  };
  Config merged = spelled_out(step.stored->options);
  const Config trained = comparable(merged);
  merged.merge(own);
  Config options = registry.resolve(step.plugin->kind, merged);
  const Config wanted = comparable(options);
  for (const OptionInfo& option : step.plugin->options) {
    if (option.effect == Affects::training &&
        wanted[option.name].to_yaml() != trained[option.name].to_yaml()) {
      throw ConfigError(own[option.name].location(),
                        fmt::format("the weights of \"{}\" were trained with another value of {}",
                                    step.plugin->name, option.name),
                        "leave it as it is, or train the stage with \"rimando experiment\"");
    }
  }
  return options;
}

/// Those of a plugin, and of the plugins that its options name.
void gather_needs(const PluginInfo& plugin, const Config& options, std::vector<Need>& needs) {
  check_required_paths(plugin, options);
  for (const std::string& layer : plugin.needs) {
    needs.push_back({layer, &plugin});
  }
  for (const OptionInfo& option : plugin.options) {
    if (option.type == "plugin") {
      for (const Config& choice : options[option.name].as_list()) {
        gather_needs(Registry::standard().get(option.plugin_kind, choice), spelled_out(choice),
                     needs);
      }
    }
  }
}

Step make_step(std::string_view kind, const Config& choice) {
  Step step{.plugin = &Registry::standard().get(kind, choice), .location = choice.location()};
  Config own = spelled_out(choice);
  if (step.plugin->trainable) {
    step.model = own["model"];
    step.train = own["train"];
    own.erase("model");
    own.erase("train");
  }
  if (step.model.is_null()) {
    step.options = Registry::standard().resolve(kind, own);
  } else {
    step.stored = find_stored_stage(step.model, *step.plugin);
    step.options = options_under_weights(step, own);
  }
  gather_needs(*step.plugin, step.options, step.needs);
  return step;
}

void add_steps(std::string_view kind, const Config& choices, Plan& plan, Problems& problems) {
  if (kind != Preprocessor::kind && choices.type() == Config::Type::list) {
    throw ConfigError(choices.location(), fmt::format("{} takes one plugin, not a list", kind));
  }
  for (const Config& choice : choices.as_list()) {
    problems.attempt([&] {
      Step step = make_step(kind, choice);
      if (std::ranges::find(plan.steps, step.plugin, &Step::plugin) != plan.steps.end()) {
        throw ConfigError(step.location, fmt::format("\"{}\" is listed twice", step.plugin->name));
      }
      plan.steps.push_back(std::move(step));
    });
  }
}

void read_conventions(const Config& config, Plan& plan) {
  if (!config["schemes"].is_null()) {
    plan.schemes.merge(config["schemes"]);
  }
  for (const Config::Entry& scheme : plan.schemes.entries()) {
    check_scheme(scheme.key, scheme.value);
  }
  if (!config["scheme"].is_null()) {
    plan.scheme = find_scheme(plan.schemes, config["scheme"]);
  }
  if (!config["singletons"].is_null()) {
    plan.singletons = config["singletons"].as_bool();
  }
}

void read_rewriting(const Config& confidence, Plan& plan) {
  plan.rewrite_confidence = confidence.is_null() ? plan.rewrite_confidence : confidence.as_number();
  if (plan.rewrite_confidence < 0 || plan.rewrite_confidence > 1) {
    throw ConfigError(confidence.location(), "a confidence lies between 0 and 1");
  }
}

std::string cure_for_missing(const std::string& layer) {
  std::string givers;
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    if (std::ranges::find(plugin.gives, layer) != plugin.gives.end()) {
      givers += fmt::format("{}{} \"{}\"", givers.empty() ? "" : " or ", plugin.kind, plugin.name);
    }
  }
  return givers.empty() ? "list it in data.given, if the corpus has it"
                        : fmt::format("put {} before it", givers);
}

}  // namespace

bool Step::gives(std::string_view layer) const {
  return std::ranges::find(plugin->gives, layer) != plugin->gives.end();
}

bool Plan::gives(std::string_view layer) const {
  return std::ranges::any_of(steps, [&](const Step& step) { return step.gives(layer); });
}

std::vector<std::string> Plan::gold_stages() const {
  std::vector<std::string> names;
  for (const Step& step : steps) {
    if (step.reads_gold()) {
      names.push_back(step.plugin->name);
    }
  }
  return names;
}

std::vector<std::string> experiment_keys() {
  return {"language", "pipeline",           "scheme", "schemes",   "singletons", "keep",
          "known",    "rewrite_confidence", "data",   "catalogue", "scorer",     "seed"};
}

Plan make_plan(const Config& config, const Config& known_schemes, Problems& problems) {
  config.check_keys(experiment_keys(), "a config", problems);
  Plan plan{.schemes = known_schemes};
  if (!config["language"].is_null()) {
    problems.attempt(
        [&] { plan.language = Registry::standard().resolve(Language::kind, config["language"]); });
  }
  problems.attempt([&] { read_conventions(config, plan); });
  if (!config["keep"].is_null()) {
    problems.attempt([&] { plan.keep = read_layers(config["keep"]); });
  }

  problems.attempt([&] { plan.known = KnownEntities(config["known"]); });
  problems.attempt([&] { read_rewriting(config["rewrite_confidence"], plan); });

  const Config& pipeline = config["pipeline"];
  if (pipeline.entries().empty()) {
    problems.add(config.location(), "the key \"pipeline\" names no stage");
  }
  pipeline.check_keys({stage_kinds.begin(), stage_kinds.end()}, "the pipeline", problems);
  for (const std::string_view kind : stage_kinds) {
    problems.attempt([&] { add_steps(kind, pipeline[kind], plan, problems); });
  }
  return plan;
}

Layers read_layers(const Config& list) {
  Layers known;
  for (const std::string_view name : {layer::words, layer::zeros, layer::tags, layer::morphology,
                                      layer::lemmas, layer::dependencies, layer::constituents,
                                      layer::semantic_roles, layer::names, layer::speakers}) {
    known.emplace(name);
  }
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    known.insert(plugin.needs.begin(), plugin.needs.end());
  }
  Layers layers;
  for (const Config& item : list.as_list()) {
    const std::string& name = item.as_string();
    if (name == layer::mentions || name == layer::links || name == layer::entities) {
      throw ConfigError(item.location(), fmt::format("the input's {} cannot be given", name),
                        "only a stage named gold-… may read them, such as gold-mentions");
    }
    if (!known.contains(name)) {
      throw ConfigError(item.location(), fmt::format("there is no layer \"{}\"", name),
                        suggest(name, {known.begin(), known.end()}));
    }
    layers.insert(name);
  }
  if (!layers.empty() && !layers.contains(layer::words)) {
    throw ConfigError(list.location(), "these layers lie on the input's words", "add \"words\"");
  }
  return layers;
}

void check_layers(const Plan& plan, Layers given, Problems& problems) {
  for (const Step& step : plan.steps) {
    for (const auto& [layer, plugin] : step.needs) {
      if (given.insert(layer).second) {
        problems.add(step.location,
                     fmt::format("the {} \"{}\" needs the layer \"{}\", which nobody gives",
                                 plugin->kind, plugin->name, layer),
                     cure_for_missing(layer));
      }
    }
    given.insert(step.plugin->gives.begin(), step.plugin->gives.end());
  }
}

Config pipeline_config(const Plan& plan, const std::function<Config(const Step&)>& extras) {
  Config pipeline;
  for (const Step& step : plan.steps) {
    Config choice = step.options;
    choice.merge(extras(step));
    if (step.plugin->kind == Preprocessor::kind) {
      std::vector<Config> earlier = pipeline[step.plugin->kind].as_list();
      earlier.push_back(std::move(choice));
      choice = Config::list(std::move(earlier));
    }
    pipeline.set(step.plugin->kind, std::move(choice));
  }
  return pipeline;
}

}  // namespace rimando
