#include "rimando/plugin.hpp"

#include "rimando/registry.hpp"

namespace rimando {

Plugin::~Plugin() = default;

const Language& Context::language() const {
  if (!language_) {
    throw ConfigError({}, "a stage needs a language plugin, and none is named",
                      "add the key \"language\"; \"rimando plugins\" lists the choices");
  }
  return *language_;
}

std::unique_ptr<Plugin> Context::create(std::string_view kind, const Choice& choice) const {
  return registry_->create(kind, choice.config, *this);
}

void Library::add(std::string_view kind, std::string_view name, PluginInfo info, Factory factory) {
  info.kind = kind;
  info.name = name;
  entries_.push_back({std::move(info), std::move(factory)});
}

void Library::add_set(std::string_view kind, std::string_view name, std::string_view summary,
                      std::vector<std::string> members) {
  add(kind, name, {.summary = std::string(summary), .members = std::move(members)}, nullptr);
}

}  // namespace rimando
