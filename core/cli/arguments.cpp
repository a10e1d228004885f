#include "arguments.hpp"

#include <fmt/format.h>

#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "rimando/config.hpp"

namespace rimando::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> parse(const Action& command, const std::vector<std::string>& words) {
  po::options_description description;
  std::vector<std::string> names;
  for (const Flag& flag : flags_of(command)) {
    names.push_back("--" + long_name(flag));
    description.add_options()(std::string(flag.name).c_str(),
                              new po::untyped_value(flag.value.empty()));
  }
  try {
    // Abbreviations would break scripts as soon as a flag with the same start is added.
    return po::command_line_parser(words)
        .options(description)
        .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    throw ConfigError({}, error.what(), suggest(error.get_option_name(), names));
  } catch (const po::error& error) {
    throw ConfigError({}, error.what(), fmt::format("see \"rimando {} --help\"", command.name));
  }
}

}  // namespace

std::vector<Flag> flags_of(const Action& command) {
  std::vector<Flag> flags = command.usage.flags;
  flags.push_back({"quiet,q", "", "Log only warnings and errors"});
  flags.push_back({"verbose,v", "", "Log details"});
  flags.push_back({"help,h", "", "Show this help"});
  return flags;
}

std::string long_name(const Flag& flag) {
  return std::string(flag.name.substr(0, flag.name.find(',')));
}

std::string spellings(const Flag& flag) {
  const bool has_letter = flag.name.find(',') != std::string_view::npos;
  return (has_letter ? fmt::format("-{}, --", flag.name.back()) : "--") + long_name(flag);
}

std::string usage(const Action& command) {
  return fmt::format("rimando {} {} [OPTION...]", command.name, command.usage.operands);
}

Arguments parse_arguments(const Action& command, const std::vector<std::string>& words) {
  Arguments arguments;
  for (const po::option& option : parse(command, words)) {
    std::vector<std::string>& values =
        option.string_key.empty() ? arguments.operands : arguments.flags[option.string_key];
    values.insert(values.end(), option.value.begin(), option.value.end());
  }
  for (const Flag& flag : command.usage.flags) {
    if (!flag.repeatable && arguments.values(long_name(flag)).size() > 1) {
      throw ConfigError(fmt::format("--{} is given more than once", long_name(flag)));
    }
  }
  const std::size_t count = arguments.operands.size();
  if (!arguments.has("help") &&
      (count < command.usage.fewest_operands || count > command.usage.most_operands)) {
    throw ConfigError(
        {}, count < command.usage.fewest_operands ? "too few arguments" : "too many arguments",
        usage(command));
  }
  return arguments;
}

std::string help(const Action& command) {
  std::string text = fmt::format("{}.\n\nUsage: {}\n\n", command.summary, usage(command));
  for (const Flag& flag : flags_of(command)) {
    text +=
        fmt::format("  {:<28}{}\n", fmt::format("{} {}", spellings(flag), flag.value), flag.help);
  }
  return text;
}

}  // namespace rimando::cli
