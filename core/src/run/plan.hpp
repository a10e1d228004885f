#pragma once

#include <optional>
#include <string>
#include <vector>

#include "resolution/known_entities.hpp"
#include "rimando/scheme.hpp"
#include "run/projection.hpp"
#include "run/store.hpp"

namespace rimando {

/// A layer, and the stage or the part of one that needs it.
struct Need {
  std::string layer;
  const PluginInfo* plugin;
};

/// One stage of a pipeline, checked but not loaded.
struct Step {
  const PluginInfo* plugin = nullptr;
  Location location;
  /// `{use: NAME, …}` with every default.
  Config options;
  /// Its `model` and `train` keys, or null.
  Config model;
  Config train;
  std::optional<StoredStage> stored;
  std::vector<Need> needs{};

  [[nodiscard]] bool needs_training() const { return plugin->trainable && !stored; }
  [[nodiscard]] bool reads_gold() const { return plugin->name.starts_with("gold-"); }
  [[nodiscard]] bool gives(std::string_view layer) const;
};

/// A pipeline as its YAML describes it.
struct Plan {
  Config language;
  std::vector<Step> steps;
  Config schemes;
  /// The output's conventions, where the YAML chooses them.
  std::optional<Scheme> scheme;
  std::optional<bool> singletons;
  /// The layers of its input that `resolve` keeps.
  Layers keep{std::string(layer::words), std::string(layer::zeros)};
  /// For `resolve` too.
  KnownEntities known{};
  double rewrite_confidence = 0.5;

  [[nodiscard]] bool gives(std::string_view layer) const;
  [[nodiscard]] std::vector<std::string> gold_stages() const;
};

/// Checks all but the keys `data`, `scorer` and `seed`. The config's own `schemes` are laid over
/// `known_schemes`.
Plan make_plan(const Config& config, const Config& known_schemes, Problems& problems);

/// A list of input layers, as in `keep` and `data.given`.
Layers read_layers(const Config& list);

/// Adds a problem for each layer that a stage needs and that neither `given` nor an earlier stage
/// supplies.
void check_layers(const Plan& plan, Layers given, Problems& problems);

/// The plan's `pipeline` key, with what `extras` gives for each step laid over its options.
Config pipeline_config(const Plan& plan, const std::function<Config(const Step&)>& extras);

}  // namespace rimando
