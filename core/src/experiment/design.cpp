#include "experiment/design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rimando/experiment.hpp"
#include "rimando/registry.hpp"

namespace rimando {
namespace {

/// The lexicons and other data that a stage's options name.
std::vector<Config> data_in_options(const Step& step) {
  std::vector<Config> names;
  for (const OptionInfo& option : step.plugin->options) {
    if (option.type == "data") {
      for (const Config& name : step.options[option.name].as_list()) {
        names.push_back(name);
      }
    }
  }
  return names;
}

/// Applies `change` to a value, to each item of a list, and to the `use` of a map.
Config each_name(const Config& value, const std::function<Config(const Config&)>& change) {
  if (value.type() == Config::Type::list) {
    std::vector<Config> items = value.as_list();
    for (Config& item : items) {
      item = each_name(item, change);
    }
    return Config::list(std::move(items));
  }
  if (value.type() == Config::Type::map) {
    Config map = value;
    map.set("use", change(value["use"]));
    return map;
  }
  return change(value);
}

}  // namespace

std::filesystem::path anchored(const std::filesystem::path& path) {
  // A folder is the same with and without a slash at its end.
  return (std::filesystem::weakly_canonical(std::filesystem::absolute(path)) / "").parent_path();
}

Design::Design(const Config& config) : catalogue(config["catalogue"]), resolved(config) {
  Problems problems;
  plan = make_plan(config, catalogue.schemes(), problems);
  problems.attempt([&] { read_data(config["data"], problems); });
  if (!config["seed"].is_null()) {
    problems.attempt([&] { seed = config["seed"].as_integer(); });
  }
  scorers = config["scorer"].as_list();
  for (const Config& scorer : scorers) {
    problems.attempt(
        [&] { static_cast<void>(Registry::standard().resolve(Scorer::kind, scorer)); });
  }
  if (!test.empty() && scorers.empty()) {
    problems.add(config["data"].location(), "there is a test corpus and no scorer",
                 "add the key \"scorer\"; \"rimando plugins scorer\" lists the choices");
  }
  // A stage that failed its own check is not in the plan, and its layers would seem to be missing.
  problems.throw_if_any();
  check_inputs(problems);
  problems.throw_if_any();

  set_sampling(seed, share);
  resolved.set("pipeline", pipeline_config(plan, [](const Step& step) {
                 Config extras;
                 extras.set("model", step.model);
                 extras.set("train", step.train);
                 return extras;
               }));
}

void Design::read_data(const Config& data, Problems& problems) {
  data.check_keys({"train", "dev", "test", "given", "exclude", "folds", "share"}, "data", problems);
  given = read_layers(data["given"]);
  train = choose_corpora(data["train"], given, catalogue, plan);
  dev = choose_corpora(data["dev"], given, catalogue, plan);
  test = choose_corpora(data["test"], given, catalogue, plan);
  excluded = choose_corpora(data["exclude"], given, catalogue, plan);
  if (!data["share"].is_null()) {
    share = data["share"].as_number();
    if (share <= 0 || share > 1) {
      throw ConfigError(data["share"].location(), "a share is above 0 and at most 1",
                        "write 0.25 for a quarter of the training documents");
    }
  }
  if (!data["folds"].is_null()) {
    read_folds(data["folds"], problems);
  }
}

void Design::read_folds(const Config& value, Problems& problems) {
  const bool is_map = value.type() == Config::Type::map;
  if (is_map) {
    value.check_keys({"count", "by"}, "folds", problems);
    folds_by_folder = is_by_folder(value["by"], problems);
  }
  const Config& count = is_map ? value["count"] : value;
  if (count.is_null() || count.as_integer() < 2 ||
      std::ranges::none_of(test, &CorpusChoice::folded)) {
    throw ConfigError(value.location(), "folds need a count of at least 2, and data.test to cut");
  }
  folds = count.as_integer();
}

std::vector<CorpusChoice> Design::training_corpora(const Step& step) const {
  return step.train.is_null() ? train : choose_corpora(step.train, given, catalogue, plan);
}

std::size_t Design::parts() const {
  return folds > 0 && std::ranges::all_of(test, &CorpusChoice::folded) ? folds : folds + 1;
}

void Design::set_sampling(std::uint64_t new_seed, double new_share) {
  seed = new_seed;
  share = new_share;
  resolved.set("seed", Config::scalar(std::to_string(static_cast<std::int64_t>(seed))));
  if (Config data = resolved["data"]; share < 1 || !data["share"].is_null()) {
    data.set("share", Config::scalar(fmt::to_string(share)));
    resolved.set("data", data);
  }
}

Config Design::portable_config() const {
  const auto absolute = [](const std::filesystem::path& path) {
    return Config::scalar(anchored(path));
  };
  const auto anchor = [&](Config& owner, const std::string& key) {
    if (!owner[key].is_null()) {
      owner.set(key, each_name(owner[key], [&](const Config& name) {
                  return catalogue.entry(name).is_null() ? absolute(name.as_path()) : name;
                }));
    }
  };
  Config config = resolved;
  Config data = config["data"];
  for (const char* key : {"train", "dev", "test", "exclude"}) {
    anchor(data, key);
  }
  config.set("data", data);
  anchor(config, "catalogue");
  if (config["language"].type() == Config::Type::map) {
    config.set("language", plan.language);
  }
  if (config["known"].type() == Config::Type::scalar) {
    config.set("known", absolute(config["known"].as_path()));
  }
  config.set("pipeline", pipeline_config(plan, [&](const Step& step) {
               Config extras = Config::map();
               if (step.stored) {
                 extras.set("model", absolute(find_pipeline(step.model)));
                 return extras;
               }
               extras.set("train", step.train);
               anchor(extras, "train");
               for (const OptionInfo& option : step.plugin->options) {
                 if (option.type == "data") {
                   extras.set(option.name, step.options[option.name]);
                   anchor(extras, option.name);
                 }
               }
               return extras;
             }));
  return config;
}

std::vector<CorpusChoice> Design::corpora_in_use() const {
  std::vector<CorpusChoice> corpora = test;
  for (const Step& step : plan.steps) {
    if (step.needs_training()) {
      std::ranges::move(training_corpora(step), std::back_inserter(corpora));
      corpora.insert(corpora.end(), dev.begin(), dev.end());
    }
  }
  return corpora;
}

std::vector<Config> Design::data_names() const {
  std::vector<Config> names;
  for (const Step& step : plan.steps) {
    if (step.needs_training()) {
      std::ranges::transform(excluded, std::back_inserter(names), &CorpusChoice::name);
      std::ranges::move(data_in_options(step), std::back_inserter(names));
    }
  }
  std::ranges::transform(corpora_in_use(), std::back_inserter(names), &CorpusChoice::name);
  return names;
}

void Design::check_inputs(Problems& problems) const {
  for (const Step& step : plan.steps) {
    if (step.needs_training() && training_corpora(step).empty()) {
      problems.add(
          step.location,
          fmt::format("\"{}\" has no weights and nothing to learn from", step.plugin->name),
          "name a corpus in data.train, or a trained pipeline in its \"model\"");
    }
  }
  std::set<Layers> settings;
  for (const CorpusChoice& corpus : corpora_in_use()) {
    settings.insert(corpus.given);
  }
  for (const Layers& setting : settings.empty() ? std::set<Layers>{given} : settings) {
    check_layers(plan, setting, problems);
  }
  // Missing data is no fault of the config, so it is raised only when nothing else is wrong.
  problems.throw_if_any();
  for (const Config& name : data_names()) {
    problems.attempt([&] { static_cast<void>(catalogue.files(name)); });
  }
}

Config check_experiment(const Config& config) { return Design(config).resolved; }

}  // namespace rimando
