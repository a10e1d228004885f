#include "arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <filesystem>

#include "rimando/config.hpp"
#include "rimando/format.hpp"
#include "rimando/registry.hpp"

namespace rimando::cli {
namespace {

namespace fs = std::filesystem;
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

/// Whether reading the operand, a project or a folder of them, also reads `target`.
bool is_part_of(const fs::path& operand, const fs::path& target) {
  std::error_code absent;
  if (operand.extension() == ".ann") {
    return fs::equivalent(fs::path(operand).replace_extension(".txt"), target, absent);
  }
  const bool is_folder = fs::is_directory(operand, absent);
  if (!is_folder && operand.extension() != ".mmax") {
    return false;
  }
  const fs::path folder = is_folder ? operand : fs::absolute(operand).parent_path();
  const fs::path inside = target.lexically_relative(fs::canonical(folder, absent));
  const bool is_annotated_text = target.extension() == ".txt" &&
                                 fs::exists(fs::path(target).replace_extension(".ann"), absent);
  return !inside.empty() && *inside.begin() != ".." &&
         (target.extension() == ".mmax" || target.extension() == ".xml" ||
          (is_folder && (is_annotated_text || !one_document_format(target).empty())));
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

bool has_option(std::string_view format, std::string_view option) {
  const PluginInfo* plugin = Registry::standard().find(Format::kind, format);
  return plugin != nullptr && std::ranges::count(plugin->options, option, &OptionInfo::name) > 0;
}

void default_to_no_colour(Config& format) {
  if (has_option(plugin_name(format), "colour") && format["colour"].is_null()) {
    format.set("colour", Config::scalar("never"));
  }
}

void refuse_to_overwrite_input(const Arguments& arguments) {
  arguments.refuse_to_overwrite_input();
  const fs::path output = arguments.value("output");
  std::error_code absent;
  if (!fs::is_regular_file(output, absent)) {
    return;
  }
  const fs::path target = fs::canonical(output, absent);
  for (const fs::path operand : arguments.operands) {
    if (is_part_of(operand, target)) {
      throw ConfigError({output}, "the output would replace a file of the project that is read",
                        "name another file in -o");
    }
  }
}

std::string_view one_document_format(const fs::path& file) {
  if (file.extension() == ".ann") {
    return "brat";
  }
  return file.extension() == ".tsv" ? "webanno" : "";
}

std::string direct_output(Config& format, const std::string& path) {
  if (one_document_format(path) == plugin_name(format)) {
    format.set("file", Config::scalar(path, {"--output"}), {"--output"});
    return path;
  }
  const bool is_stream =
      path == "-" || path.starts_with("/dev/") || path.ends_with(".xml") || path.ends_with(".gz");
  if (is_stream || !has_option(plugin_name(format), "folder")) {
    return path;
  }
  format.set("folder", Config::scalar(path, {"--output"}), {"--output"});
  return "-";
}

}  // namespace rimando::cli
