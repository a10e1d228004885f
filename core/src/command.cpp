#include "rimando/command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rimando/executor.hpp"
#include "rimando/io.hpp"

namespace rimando {

Command::~Command() = default;
Executor::~Executor() = default;

std::optional<Config> Command::check(const Config& /*config*/) const { return std::nullopt; }

std::string Arguments::value(std::string_view flag, std::string_view fallback) const {
  const std::vector<std::string> all = values(flag);
  return all.empty() ? std::string(fallback) : all.back();
}

std::vector<std::string> Arguments::values(std::string_view flag) const {
  const auto found = flags.find(flag);
  return found == flags.end() ? std::vector<std::string>() : found->second;
}

std::size_t Arguments::threads() const {
  constexpr std::int64_t most_threads = 1024;
  if (!has("threads")) {
    return 0;
  }
  const std::int64_t count = Config::scalar(value("threads"), {"--threads"}).as_integer();
  if (count < 1 || count > most_threads) {
    throw ConfigError({"--threads"},
                      fmt::format("expected 1 to {}, found {}", most_threads, count));
  }
  return count;
}

Config Arguments::config() const {
  std::filesystem::path file = operands.front();
  if (std::filesystem::exists(file / "pipeline.yaml")) {
    file /= "pipeline.yaml";
  }
  Config loaded = Config::load(file);
  for (const std::string& setting : values("set")) {
    loaded.assign(setting);
  }
  return loaded;
}

std::filesystem::path Arguments::out_folder() const {
  return value("out", ("runs" / std::filesystem::path(operands.front()).stem()).string());
}

void Arguments::refuse_to_overwrite_input() const {
  for (const std::string& file : operands) {
    std::error_code absent;
    if (file != "-" && std::filesystem::equivalent(file, value("output"), absent)) {
      throw ConfigError({file}, "the output would replace this input", "name another file in -o");
    }
  }
}

std::vector<Flag> scorer_flags() {
  return {{"match", "MODE", "How mentions match: exact (default), head or partial"},
          {"singletons", "on|off", "Score entities of one mention (default on)"},
          {"split-antecedents", "on|off", "Score the antecedents of plurals (default off)"},
          {"zeros", "MODE", "Align empty nodes by dependencies (default) or position"},
          {"align", "MODE", "Compare words, or character offsets: words or text"},
          {"scorer", "NAME", "The scorer plugin (default conll)"},
          {"set", "OPTION=VALUE", "Set an option of the scorer", true}};
}

Config chosen_scorer(const Arguments& arguments) {
  Config choice = Config::map();
  choice.set("use", Config::scalar(arguments.value("scorer", "conll"), {.file = "--scorer"}));
  for (const std::string option : {"match", "singletons", "split-antecedents", "zeros", "align"}) {
    if (arguments.has(option)) {
      const Location flag{.file = "--" + option};
      std::string key = option;
      std::ranges::replace(key, '-', '_');
      choice.set(key, Config::scalar(arguments.value(option), flag), flag);
    }
  }
  for (const std::string& assignment : arguments.values("set")) {
    choice.assign(assignment);
  }
  return choice;
}

void print(std::string_view text) { write_file("-", text); }

}  // namespace rimando
