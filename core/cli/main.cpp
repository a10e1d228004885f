#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <span>

#include "arguments.hpp"
#include "commands.hpp"
#include "manual.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "rimando/release.hpp"

namespace rimando::cli {
namespace {

/// Those of plugins have only their names and summaries, so that listing them loads nothing.
std::vector<Action> all_commands() {
  std::vector<Action> commands{
      resolve_command(), experiment_command(), score_command(),
      check_command(),   convert_command(),    plugins_command(),
  };
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    if (plugin.kind == Command::kind) {
      commands.push_back({.name = plugin.name, .summary = plugin.summary});
    }
  }
  return commands;
}

void load_if_plugin(Action& command) {
  if (command.run) {
    return;
  }
  const std::shared_ptr<const Command> plugin =
      Context(Registry::standard()).create<Command>({Config::scalar(command.name)});
  command.usage = plugin->usage();
  command.run = [plugin, name = command.name](const Arguments& arguments) {
    try {
      return plugin->run(arguments);
    } catch (...) {
      blame(*Registry::standard().find(Command::kind, name));
    }
  };
}

std::string overview(const std::vector<Action>& commands) {
  std::string text = "Rimando finds the mentions in a text that refer to the same thing.\n\n";
  text += "Usage: rimando COMMAND [OPTION...]\n\nCommands:\n";
  for (const Action& command : commands) {
    text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  }
  return text + "\n\"rimando COMMAND --help\" lists a command's options.\n";
}

int dispatch(const std::vector<std::string>& words) {
  std::vector<Action> commands = all_commands();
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
    print(fmt::format("rimando {}\n", release()));
    return 0;
  }
  if (name == "--manual" || name == "--completion") {
    std::ranges::for_each(commands, load_if_plugin);
    print(name == "--manual" ? manual_page(commands) : bash_completion(commands));
    return 0;
  }
  const auto command = std::ranges::find(commands, name, &Action::name);
  if (command == commands.end()) {
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Action::name);
    throw ConfigError({}, fmt::format("there is no command \"{}\"", name), suggest(name, names));
  }

  load_if_plugin(*command);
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
  // A limit on the size of files then gives an error, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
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
  } catch (...) {
    rimando::log::error("a plugin threw something that is no std::exception");
    return 1;
  }
}
