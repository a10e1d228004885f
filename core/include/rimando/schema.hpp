#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rimando/config.hpp"

namespace rimando {

/// An option that chooses another plugin: `x` or `{use: x, …}`. `Context::create` makes it.
struct Choice {
  Config config{};
};
/// A default, written as in YAML.
Choice choose(std::string_view yaml);

/// An option that names training data: a name in the catalogue, or a path. `Training::files`
/// finds it, so a trained pipeline needs none of it.
struct DataName {
  Config config{};
};

/// What changing an option changes. A `training` option cannot be changed under trained weights.
enum class Affects : std::uint8_t { training, prediction, nothing };

/// One option, as validation, `rimando plugins NAME` and the reference page see it.
struct OptionInfo {
  std::string name{};
  std::string help{};
  /// "boolean", "integer", "number", "string", "path", "data" or "plugin".
  std::string type{};
  bool list = false;
  Config default_value{};
  Affects effect = Affects::prediction;
  std::optional<double> minimum{};
  std::optional<double> maximum{};
  std::vector<std::string> choices{};
  std::string plugin_kind{};
  /// Set by `only_after_training`.
  bool after_training = false;
  std::string unless{};

  OptionInfo& affects(Affects what);
  /// Promises that `train` never reads it, so that runs which differ in it can share weights. The
  /// promise lapses while the option named `exception` is not 0.
  OptionInfo& only_after_training(std::string_view exception = {});
  OptionInfo& at_least(double bound);
  OptionInfo& at_most(double bound);
  OptionInfo& one_of(std::vector<std::string> values);
  /// The kind of plugin that a `Choice` names.
  OptionInfo& of_kind(std::string_view kind);
};

/// All that is known of a plugin without loading it.
struct PluginInfo {
  std::string kind{};
  std::string name{};
  std::string summary{};
  int version = 1;
  bool trainable = false;
  std::vector<OptionInfo> options{};
  std::vector<std::string> needs{};
  std::vector<std::string> gives{};
  /// For a named set, the plugins of the same kind that it stands for.
  std::vector<std::string> members{};
  std::filesystem::path library{};
};

namespace detail {

// One pair for each type that an option can have.
void describe(OptionInfo& info, bool value);
void describe(OptionInfo& info, int value);
void describe(OptionInfo& info, double value);
void describe(OptionInfo& info, const std::string& value);
void describe(OptionInfo& info, const std::filesystem::path& value);
void describe(OptionInfo& info, const DataName& value);
void describe(OptionInfo& info, const Choice& value);
void read(const Config& config, bool& value);
void read(const Config& config, int& value);
void read(const Config& config, double& value);
void read(const Config& config, std::string& value);
void read(const Config& config, std::filesystem::path& value);
void read(const Config& config, DataName& value);
void read(const Config& config, Choice& value);

template <class T>
void describe(OptionInfo& info, const std::vector<T>& values) {
  describe(info, T{});
  std::vector<Config> defaults;
  for (const T& value : values) {
    describe(info, value);
    defaults.push_back(info.default_value);
  }
  info.list = true;
  info.default_value = Config::list(std::move(defaults));
}

template <class T>
void read(const Config& config, std::vector<T>& values) {
  values.clear();
  for (const Config& item : config.as_list()) {
    read(item, values.emplace_back());
  }
}

}  // namespace detail

/// A plugin's one declaration of itself. Defaults are the member initialisers of `Options`.
template <class Options>
class Schema {
 public:
  Schema& summary(std::string_view text) {
    info_.summary = text;
    return *this;
  }
  /// To be raised whenever the same input and options give another result.
  Schema& version(int number) {
    info_.version = number;
    return *this;
  }
  /// The stage has `train`, `save` and `load`, and takes the options `model` and `train`.
  Schema& trainable() {
    info_.trainable = true;
    return *this;
  }
  Schema& needs(std::string_view layer) {
    info_.needs.emplace_back(layer);
    return *this;
  }
  Schema& gives(std::string_view layer) {
    info_.gives.emplace_back(layer);
    return *this;
  }

  template <class T>
  OptionInfo& option(std::string_view name, T Options::* member, std::string_view help) {
    OptionInfo& option = info_.options.emplace_back();
    option.name = name;
    option.help = help;
    detail::describe(option, defaults_.*member);
    readers_.emplace_back(
        [member](const Config& value, Options& options) { detail::read(value, options.*member); });
    return option;
  }

  [[nodiscard]] const PluginInfo& info() const { return info_; }

  /// From a map that has been checked against `info()`.
  [[nodiscard]] Options read(const Config& values) const {
    Options options = defaults_;
    for (std::size_t index = 0; index < readers_.size(); ++index) {
      if (const Config& value = values[info_.options[index].name]; !value.is_null()) {
        readers_[index](value, options);
      }
    }
    return options;
  }

 private:
  Options defaults_{};
  PluginInfo info_;
  std::vector<std::function<void(const Config&, Options&)>> readers_;
};

}  // namespace rimando
