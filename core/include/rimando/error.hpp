#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/export.hpp"

namespace rimando {

/// A place in a file. Lines and columns count from 1; 0 means unknown.
struct Location {
  std::string file{};
  std::size_t line = 0;
  std::size_t column = 0;
};

/// "file:line:column", leaving out what is unknown.
std::string to_string(const Location& location);

/// Bad input or a failed run: exit status 1. `what()` reads "file:line: cause\n  fix: cure".
class RIMANDO_API Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause);
  Error(const Location& where, const std::string& cause, const std::string& fix = {});
  ~Error() override;
};

/// Wrong usage or configuration: exit status 2.
class RIMANDO_API ConfigError : public Error {
 public:
  using Error::Error;
  ~ConfigError() override;
};

/// Gathers configuration errors, so that one run reports them all.
class Problems {
 public:
  void add(const Location& where, const std::string& cause, const std::string& fix = {});

  template <class Check>
  void attempt(const Check& check) {
    try {
      check();
    } catch (const ConfigError& error) {
      messages_.emplace_back(error.what());
    }
  }

  void throw_if_any() const;

 private:
  std::vector<std::string> messages_;
};

/// The cure for a misspelt name: the nearest known one, or else the list of them.
std::string suggest(std::string_view unknown, const std::vector<std::string>& known);

}  // namespace rimando
