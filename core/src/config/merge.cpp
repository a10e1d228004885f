#include <fmt/format.h>

#include <algorithm>

#include "rimando/config.hpp"

namespace rimando {
namespace {

using Type = Config::Type;

constexpr std::ptrdiff_t deepest_key = 64;

bool has_use(const Config& value) { return value.type() == Type::map && !value["use"].is_null(); }

std::string name_of(const Config& value) {
  return value.type() == Type::scalar || has_use(value) ? plugin_name(value) : std::string();
}

void merge_by_name(std::vector<Config>& items, const Config::Entry& change) {
  const auto item = std::ranges::find(items, change.key, name_of);
  if (item == items.end()) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), name_of);
    throw ConfigError(change.location, fmt::format("the list has no item \"{}\"", change.key),
                      suggest(change.key, names));
  }
  if (change.value.is_null()) {
    items.erase(item);
  } else {
    item->merge(change.value);
  }
}

/// Throws when there is no such entry.
void remove_entry(Config& map, const std::string& key, const Location& where) {
  std::vector<std::string> keys;
  std::ranges::transform(map.entries(), std::back_inserter(keys), &Config::Entry::key);
  if (std::ranges::count(keys, key) == 0) {
    throw ConfigError(where, fmt::format("there is no \"{}\" to remove", key), suggest(key, keys));
  }
  map.erase(key);
}

/// Each variant is a set of overrides that is applied later, so its deletions must last until
/// then. Null removes a variant; in a file, a new name with no value is one that changes nothing.
void merge_variants(Config& variants, const Config& changes) {
  for (const Config::Entry& change : changes.entries()) {
    Config variant = variants[change.key];
    const bool is_new =
        std::ranges::count(variants.entries(), change.key, &Config::Entry::key) == 0;
    if (change.value.is_null() && (!is_new || change.location.line == 0)) {
      remove_entry(variants, change.key, change.location);
    } else {
      variant.compose(change.value);
      variants.set(change.key, std::move(variant), change.location);
    }
  }
}

/// Axes are kept under dotted paths, which `--set` spells as nested maps.
void merge_axes(Config& axes, const Config& changes, const std::string& prefix = {}) {
  for (const Config::Entry& change : changes.entries()) {
    if (change.value.type() == Type::map) {
      merge_axes(axes, change.value, prefix + change.key + ".");
    } else if (change.value.is_null()) {
      remove_entry(axes, prefix + change.key, change.location);
    } else {
      axes.set(prefix + change.key, change.value, change.location);
    }
  }
}

}  // namespace

void Config::merge(const Config& overrides) {
  if (overrides.type_ == Type::scalar && has_use(*this) && name_of(*this) == overrides.text_) {
    return;
  }
  if (overrides.type_ != Type::map) {
    *this = overrides;
    return;
  }
  if (is_null() || (has_use(overrides) && name_of(*this) != name_of(overrides))) {
    *this = map(overrides.location_);
  } else if (type_ == Type::scalar) {
    *this = spelled_out(*this);
  }
  for (const Entry& change : overrides.entries_) {
    if (type_ == Type::list) {
      merge_by_name(items_, change);
    } else if (change.value.is_null()) {
      erase(change.key);
    } else {
      Config value = (*this)[change.key];
      // A plugin may have options of these names.
      if (change.key == "compare" && !has_use(*this) && !has_use(overrides)) {
        merge_variants(value, change.value);
      } else if (change.key == "vary" && !has_use(*this) && !has_use(overrides)) {
        merge_axes(value, change.value);
      } else {
        value.merge(change.value);
      }
      set(change.key, std::move(value), change.location);
    }
  }
}

void Config::compose(const Config& later) {
  if (type_ != Type::list && later.type_ == Type::map && !is_null() &&
      (!has_use(later) || name_of(*this) == name_of(later))) {
    *this = type_ == Type::scalar ? spelled_out(*this) : *this;
    for (const Entry& change : later.entries_) {
      Config value = (*this)[change.key];
      value.compose(change.value);
      set(change.key, std::move(value), change.location);
    }
  } else if (is_null() || has_use(later)) {
    *this = later;
  } else {
    merge(later);
  }
}

void Config::assign(std::string_view assignment) {
  const Location where{"--set"};
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos || equals == 0) {
    throw ConfigError(where, fmt::format("\"{}\" is no assignment", assignment),
                      "write key=value, as in --set pipeline.decoder=closest-first");
  }
  if (std::ranges::count(assignment.substr(0, equals), '.') >= deepest_key) {
    throw ConfigError(where, fmt::format("a key has more than {} levels", deepest_key));
  }
  Config change = parse(assignment.substr(equals + 1), where.file);
  for (std::string_view path = assignment.substr(0, equals); !path.empty();) {
    const std::size_t dot = path.rfind('.');
    Config parent = map(where);
    parent.set(std::string(path.substr(dot + 1)), std::move(change), where);
    change = std::move(parent);
    path = path.substr(0, dot == std::string_view::npos ? 0 : dot);
  }
  merge(change);
}

}  // namespace rimando
