#include "config/schemes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/options.hpp"

namespace rimando {
namespace {

Schema<Scheme> declare_scheme() {
  Schema<Scheme> schema;
  schema.option("entities", &Scheme::entities, "Classes of entity that are marked; none means all")
      .one_of({"person", "animal", "group", "organisation", "place", "time", "quantity", "thing"});
  schema.option("singletons", &Scheme::singletons, "Entities with one mention are marked");
  schema.option("zeros", &Scheme::zeros, "Clauses whose dropped subject is marked")
      .one_of({"finite", "coordinated", "imperative", "non-finite"});
  schema.option("relative_pronouns", &Scheme::relative_pronouns, "They are mentions");
  schema.option("reflexives", &Scheme::reflexives, "Reflexive clitics are mentions");
  schema.option("demonyms", &Scheme::demonyms, "Nationality adjectives are mentions of places");
  schema.option("predicates", &Scheme::predicates, "Predicate nominals are mentions");
  schema.option("relative_clauses", &Scheme::relative_clauses, "Spans take them in");
  schema.option("appositions", &Scheme::appositions, "Two mentions, one, or one around its parts")
      .one_of({"separate", "joined", "nested"});
  return schema;
}

const Schema<Scheme>& scheme_schema() {
  static const Schema<Scheme> schema = declare_scheme();
  return schema;
}

}  // namespace

Config check_scheme(const std::string& name, const Config& keys) {
  return check_options(scheme_schema().info().options, keys, fmt::format("scheme \"{}\"", name));
}

Scheme find_scheme(const Config& schemes, const Config& choice) {
  const std::string& name = plugin_name(choice);
  std::vector<std::string> names{Scheme().name};
  for (const Config::Entry& entry : schemes.entries()) {
    if (entry.key != names.front()) {
      names.push_back(entry.key);
    }
  }
  if (std::ranges::find(names, name) == names.end()) {
    throw ConfigError(choice.location(), fmt::format("there is no scheme \"{}\"", name),
                      suggest(name, names));
  }
  Config own = spelled_out(choice);
  own.erase("use");
  Config keys = schemes[name];
  keys.merge(own);
  Scheme scheme = scheme_schema().read(check_scheme(name, keys));
  scheme.name = name;
  return scheme;
}

}  // namespace rimando
