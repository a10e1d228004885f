#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/error.hpp"

namespace rimando {

/// A YAML value that remembers where it was written. Accessors throw `ConfigError` at that place.
class Config {
 public:
  enum class Type : std::uint8_t { null, scalar, list, map };
  struct Entry;

  Config();
  Config(const Config& other);
  Config(Config&& other) noexcept;
  Config& operator=(const Config& other);
  Config& operator=(Config&& other) noexcept;
  ~Config();

  static Config scalar(std::string text, Location where = {});
  static Config list(std::vector<Config> items = {}, Location where = {});
  static Config map(Location where = {});

  /// Parses YAML; `source` names it in messages, and relative paths start from its folder.
  static Config parse(std::string_view yaml, const std::string& source = {});
  /// Reads a file and all that it `extends`.
  static Config load(const std::filesystem::path& file);

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] bool is_null() const { return type_ == Type::null; }
  [[nodiscard]] const Location& location() const { return location_; }

  [[nodiscard]] const std::string& as_string() const;
  [[nodiscard]] bool as_bool() const;
  [[nodiscard]] std::int64_t as_integer() const;
  [[nodiscard]] double as_number() const;
  /// Relative to the file that states it.
  [[nodiscard]] std::filesystem::path as_path() const;
  /// A list's items; null is no item, and anything else is one.
  [[nodiscard]] std::vector<Config> as_list() const;
  /// A map's entries in their written order; null has none.
  [[nodiscard]] const std::vector<Entry>& entries() const;

  /// Null when the key is absent.
  [[nodiscard]] const Config& operator[](std::string_view key) const;
  void set(std::string key, Config value, Location where = {});
  void erase(std::string_view key);

  /// Lays `overrides` over this: maps merge, lists replace, null deletes, and a new `use` discards
  /// the inherited options.
  void merge(const Config& overrides);
  /// Makes this set of overrides do what it and then `later` would: `merge`, but deletions stay.
  void compose(const Config& later);
  /// Applies one `--set a.b.c=value`. List items are addressed by name.
  void assign(std::string_view assignment);

  /// Adds a problem for each key that is not `known`, with the nearest that is.
  void check_keys(const std::vector<std::string>& known, std::string_view owner,
                  Problems& problems) const;

  [[nodiscard]] std::string to_yaml() const;
  /// For messages and names: `{use: x, layers: [1, 2]}`.
  [[nodiscard]] std::string to_line() const;

 private:
  Type type_ = Type::null;
  Location location_;
  std::string text_;
  std::vector<Config> items_;
  std::vector<Entry> entries_;
};

struct Config::Entry {
  std::string key;
  Config value;
  /// Of the key.
  Location location;
};

/// The name in `x` or `{use: x, …}`.
const std::string& plugin_name(const Config& choice);
/// `x` as `{use: x}`; a map as it is.
Config spelled_out(const Config& choice);

}  // namespace rimando
