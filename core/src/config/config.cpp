#include "rimando/config.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "rimando/unicode.hpp"

namespace rimando {
namespace {

[[noreturn]] void refuse(const Config& value, std::string_view expected) {
  std::string found = "nothing";
  if (value.type() == Config::Type::scalar) {
    found = fmt::format("\"{}\"", value.as_string());
  } else if (!value.is_null()) {
    found = value.type() == Config::Type::list ? "a list" : "a map";
  }
  throw ConfigError(value.location(), fmt::format("expected {}, found {}", expected, found));
}

template <class Number>
Number parse_number(const Config& value, std::string_view expected) {
  if (value.type() == Config::Type::scalar) {
    const std::string& text = value.as_string();
    const char* end = text.data() + text.size();
    Number number{};
    const auto result = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, number);
    if (result.ec == std::errc() && result.ptr == end && std::isfinite(number)) {
      return number;
    }
  }
  refuse(value, expected);
}

}  // namespace

Config::Config() = default;
Config::Config(const Config& other) = default;
Config::Config(Config&& other) noexcept = default;
Config& Config::operator=(const Config& other) = default;
Config& Config::operator=(Config&& other) noexcept = default;
Config::~Config() = default;

Config Config::scalar(std::string text, Location where) {
  Config value = map(std::move(where));
  value.type_ = Type::scalar;
  value.text_ = std::move(text);
  return value;
}

Config Config::list(std::vector<Config> items, Location where) {
  Config value = map(std::move(where));
  value.type_ = Type::list;
  value.items_ = std::move(items);
  for (Config& item : value.items_) {
    item.location_ = item.is_null() ? value.location_ : item.location_;
  }
  return value;
}

Config Config::map(Location where) {
  Config value;
  value.type_ = Type::map;
  value.location_ = std::move(where);
  return value;
}

const std::string& Config::as_string() const {
  if (type_ != Type::scalar) {
    refuse(*this, "a single value");
  }
  return text_;
}

bool Config::as_bool() const {
  const std::string word = unicode::lowercase(text_);
  if (word == "true" || word == "yes" || word == "on") {
    return true;
  }
  if (word == "false" || word == "no" || word == "off") {
    return false;
  }
  refuse(*this, "true or false");
}

std::int64_t Config::as_integer() const {
  return parse_number<std::int64_t>(*this, "a whole number");
}

double Config::as_number() const { return parse_number<double>(*this, "a number such as 0.5"); }

std::filesystem::path Config::as_path() const {
  return (std::filesystem::path(location_.file).parent_path() / as_string()).lexically_normal();
}

std::vector<Config> Config::as_list() const {
  return type_ == Type::list || is_null() ? items_ : std::vector{*this};
}

const std::vector<Config::Entry>& Config::entries() const {
  if (type_ != Type::map && !is_null()) {
    refuse(*this, "a map of keys and values");
  }
  return entries_;
}

const Config& Config::operator[](std::string_view key) const {
  static const Config absent;
  const auto found = std::ranges::find(entries(), key, &Entry::key);
  return found == entries_.end() ? absent : found->value;
}

void Config::set(std::string key, Config value, Location where) {
  if (is_null()) {
    type_ = Type::map;
  }
  // So that a key with no value is refused at its place.
  if (value.is_null() && value.location_.file.empty()) {
    value.location_ = where;
  }
  const auto found = std::ranges::find(entries_, key, &Entry::key);
  if (found == entries_.end()) {
    entries_.push_back({std::move(key), std::move(value), std::move(where)});
  } else {
    found->value = std::move(value);
  }
}

void Config::erase(std::string_view key) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.key == key; });
}

void Config::check_keys(const std::vector<std::string>& known, std::string_view owner,
                        Problems& problems) const {
  for (const Entry& entry : entries()) {
    if (std::ranges::find(known, entry.key) == known.end()) {
      problems.add(entry.location, fmt::format("{} has no key \"{}\"", owner, entry.key),
                   suggest(entry.key, known));
    }
  }
}

std::string Config::to_line() const {
  if (type_ == Type::null || type_ == Type::scalar) {
    return is_null() ? "null" : text_;
  }
  std::vector<std::string> parts(items_.size());
  std::ranges::transform(items_, parts.begin(), &Config::to_line);
  for (const Entry& entry : entries_) {
    parts.push_back(entry.key + ": " + entry.value.to_line());
  }
  const std::string inside = fmt::to_string(fmt::join(parts, ", "));
  return type_ == Type::list ? "[" + inside + "]" : "{" + inside + "}";
}

const std::string& plugin_name(const Config& choice) {
  if (choice.type() == Config::Type::map && !choice["use"].is_null()) {
    return choice["use"].as_string();
  }
  if (choice.type() != Config::Type::scalar) {
    refuse(choice, "a name, or a map that has \"use: NAME\"");
  }
  return choice.as_string();
}

Config spelled_out(const Config& choice) {
  const std::string& name = plugin_name(choice);
  if (choice.type() == Config::Type::map) {
    return choice;
  }
  Config map = Config::map(choice.location());
  map.set("use", Config::scalar(name, choice.location()), choice.location());
  return map;
}

}  // namespace rimando
