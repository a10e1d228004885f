#include "rimando/schema.hpp"

#include <fmt/format.h>

#include <utility>

namespace rimando {

Choice choose(std::string_view yaml) { return {Config::parse(yaml)}; }

OptionInfo& OptionInfo::affects(Affects what) {
  effect = what;
  return *this;
}

OptionInfo& OptionInfo::only_after_training(std::string_view exception) {
  after_training = true;
  unless = exception;
  return *this;
}

OptionInfo& OptionInfo::at_least(double bound) {
  minimum = bound;
  return *this;
}

OptionInfo& OptionInfo::at_most(double bound) {
  maximum = bound;
  return *this;
}

OptionInfo& OptionInfo::one_of(std::vector<std::string> values) {
  choices = std::move(values);
  return *this;
}

OptionInfo& OptionInfo::of_kind(std::string_view kind) {
  plugin_kind = kind;
  return *this;
}

namespace detail {
namespace {

void describe_as(OptionInfo& info, std::string_view type, Config default_value) {
  info.type = type;
  info.default_value = std::move(default_value);
}

}  // namespace

void describe(OptionInfo& info, bool value) {
  describe_as(info, "boolean", Config::scalar(fmt::to_string(value)));
}
void describe(OptionInfo& info, int value) {
  describe_as(info, "integer", Config::scalar(fmt::to_string(value)));
}
void describe(OptionInfo& info, double value) {
  describe_as(info, "number", Config::scalar(fmt::to_string(value)));
}
void describe(OptionInfo& info, const std::string& value) {
  describe_as(info, "string", Config::scalar(value));
}
void describe(OptionInfo& info, const std::filesystem::path& value) {
  describe_as(info, "path", value.empty() ? Config() : Config::scalar(value));
}
void describe(OptionInfo& info, const DataName& value) { describe_as(info, "data", value.config); }
void describe(OptionInfo& info, const Choice& value) { describe_as(info, "plugin", value.config); }

void read(const Config& config, bool& value) { value = config.as_bool(); }
void read(const Config& config, int& value) {
  if (!std::in_range<int>(config.as_integer())) {
    throw ConfigError(config.location(), fmt::format("{} is out of range", config.as_string()));
  }
  value = static_cast<int>(config.as_integer());
}
void read(const Config& config, double& value) { value = config.as_number(); }
void read(const Config& config, std::string& value) { value = config.as_string(); }
void read(const Config& config, std::filesystem::path& value) { value = config.as_path(); }
void read(const Config& config, DataName& value) { value.config = config; }
void read(const Config& config, Choice& value) { value.config = config; }

}  // namespace detail
}  // namespace rimando
