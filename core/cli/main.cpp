#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "arguments.hpp"
#include "commands.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"

namespace rimando::cli {
namespace {

std::vector<Command> all_commands() {
  return {
      resolve_command(), experiment_command(), score_command(),
      check_command(),   convert_command(),    plugins_command(),
  };
}

std::string overview(const std::vector<Command>& commands) {
  std::string text = "Rimando finds the mentions in a text that refer to the same thing.\n\n";
  text += "Usage: rimando COMMAND [OPTION...]\n\nCommands:\n";
  for (const Command& command : commands) {
    text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  }
  return text + "\n\"rimando COMMAND --help\" lists a command's options.\n";
}

int dispatch(const std::vector<std::string>& words) {
  const std::vector<Command> commands = all_commands();
  if (words.empty()) {
    fmt::print(stderr, "{}", overview(commands));
    return 2;
  }
  const std::string& name = words.front();
  if (name == "--help" || name == "-h" || name == "help") {
    print(overview(commands));
    return 0;
  }
  if (name == "--version") {
    print("rimando " RIMANDO_VERSION "\n");
    return 0;
  }
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command == commands.end()) {
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    throw ConfigError({}, fmt::format("there is no command \"{}\"", name), suggest(name, names));
  }

  const Arguments arguments = parse_arguments(*command, {words.begin() + 1, words.end()});
  if (arguments.has("help")) {
    print(help(*command));
    return 0;
  }
  if (arguments.has("quiet") || arguments.has("verbose")) {
    log::set_level(arguments.has("quiet") ? log::Level::warning : log::Level::debug);
  }
  return command->run(arguments);
}

}  // namespace
}  // namespace rimando::cli

int main(int argc, char** argv) {
  try {
    return rimando::cli::dispatch({argv + 1, argv + argc});
  } catch (const rimando::ConfigError& error) {
    rimando::log::error(error.what());
    return 2;
  } catch (const std::bad_alloc&) {
    rimando::log::error("out of memory");
    return 1;
  } catch (const std::exception& error) {
    rimando::log::error(error.what());
    return 1;
  }
}
