#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/plugin.hpp"

namespace rimando {

struct Flag {
  /// "output,o" gives --output and -o.
  std::string_view name;
  /// What its value is called in the help; empty for a switch.
  std::string_view value;
  std::string_view help;
  bool repeatable = false;
};

/// Flags that several commands take.
inline constexpr Flag set_flag{"set", "KEY=VALUE", "Change a key of the configuration", true};
inline constexpr Flag threads_flag{"threads", "N", "Threads to use (default: one a core)"};

struct Usage {
  std::string_view operands;
  std::size_t fewest_operands = 0;
  std::size_t most_operands = SIZE_MAX;
  std::vector<Flag> flags{};
};

/// A parsed command line.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>, std::less<>> flags;

  [[nodiscard]] bool has(std::string_view flag) const { return flags.contains(flag); }
  [[nodiscard]] std::string value(std::string_view flag, std::string_view fallback = {}) const;
  [[nodiscard]] std::vector<std::string> values(std::string_view flag) const;

  /// The value of --threads; 0, which `Workers` takes for one a core, when it is absent.
  [[nodiscard]] std::size_t threads() const;
  /// The config file or trained pipeline that the first operand names, changed by each --set.
  [[nodiscard]] Config config() const;
  /// The value of --out, or else a folder under runs/ that is named after the config.
  [[nodiscard]] std::filesystem::path out_folder() const;
  /// Throws `ConfigError` when --output names one of the operands.
  void refuse_to_overwrite_input() const;
};

/// `rimando NAME …`.
class RIMANDO_API Command : public Plugin {
 public:
  static constexpr std::string_view kind = "command";
  ~Command() override;

  [[nodiscard]] virtual Usage usage() const = 0;
  /// Gives the exit status, or throws `Error` (1) or `ConfigError` (2).
  [[nodiscard]] virtual int run(const Arguments& arguments) const = 0;
  /// For `rimando check`, which offers every command a config that is no plain experiment. Gives
  /// it with its defaults spelled out, throws all that is wrong with it, or, by default, gives
  /// nothing for a config that is not this command's.
  [[nodiscard]] virtual std::optional<Config> check(const Config& config) const;
};

/// The options of a scorer as `--scorer`, `--match`, `--singletons` and the like choose them.
std::vector<Flag> scorer_flags();
Config chosen_scorer(const Arguments& arguments);

/// To standard output, reporting a failure to write.
void print(std::string_view text);

}  // namespace rimando
