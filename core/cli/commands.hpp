#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rimando::cli {

struct Flag {
  /// "output,o" gives --output and -o.
  std::string_view name;
  /// What its value is called in the help; empty for a switch.
  std::string_view value;
  std::string_view help;
  bool repeatable = false;
};

/// A parsed command line.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>, std::less<>> flags;

  [[nodiscard]] bool has(std::string_view flag) const { return flags.contains(flag); }
  [[nodiscard]] std::string value(std::string_view flag, std::string_view fallback = {}) const;
  [[nodiscard]] std::vector<std::string> values(std::string_view flag) const;
};

/// `run` gives the exit status, or throws `Error` (1) or `ConfigError` (2).
struct Command {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::size_t fewest_operands = 0;
  std::size_t most_operands = SIZE_MAX;
  std::vector<Flag> flags;
  int (*run)(const Arguments&) = nullptr;
};

Command resolve_command();
Command experiment_command();
Command score_command();
Command convert_command();
Command check_command();
Command plugins_command();

}  // namespace rimando::cli
