#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arguments.hpp"
#include "commands.hpp"
#include "rimando/registry.hpp"

namespace rimando::cli {
namespace {

std::string one_line(const Config& value) {
  std::vector<std::string> items;
  if (value.type() == Config::Type::map) {
    for (const Config::Entry& entry : value.entries()) {
      items.push_back(entry.key + ": " + one_line(entry.value));
    }
    return fmt::format("{{{}}}", fmt::join(items, ", "));
  }
  if (value.type() == Config::Type::list) {
    for (const Config& item : value.as_list()) {
      items.push_back(one_line(item));
    }
    return fmt::format("[{}]", fmt::join(items, ", "));
  }
  return value.is_null() || value.as_string().empty() ? "none" : value.as_string();
}

std::string accepted_values(const OptionInfo& option) {
  std::string text = option.type;
  if (!option.choices.empty()) {
    text = fmt::to_string(fmt::join(option.choices, ", "));
  } else if (!option.plugin_kind.empty()) {
    text = option.plugin_kind + " plugin";
  }
  if (option.minimum) {
    text += fmt::format(" from {}", *option.minimum);
  }
  if (option.maximum) {
    text += fmt::format(" up to {}", *option.maximum);
  }
  return option.list ? "list of " + text : text;
}

std::string_view to_string(Affects effect) {
  if (effect == Affects::training) {
    return "training";
  }
  return effect == Affects::prediction ? "prediction" : "nothing";
}

/// Sentences that follow the summary.
std::string facts(const PluginInfo& plugin) {
  std::string text = plugin.summary;
  if (!text.ends_with('.')) {
    text += '.';
  }
  const auto add = [&](std::string_view label, const std::vector<std::string>& names) {
    if (!names.empty()) {
      text += fmt::format(" {} {}.", label, fmt::join(names, ", "));
    }
  };
  add("Stands for", plugin.members);
  add("Needs", plugin.needs);
  add("Gives", plugin.gives);
  return plugin.trainable ? text + " Trainable: it also takes `model` and `train`." : text;
}

std::string describe(const PluginInfo& plugin) {
  std::string text = fmt::format("{} ({})\n  {}\n", plugin.name, plugin.kind, facts(plugin));
  for (const OptionInfo& option : plugin.options) {
    text += fmt::format("\n  {}: {}\n      {}\n      Takes: {}. Affects {}.\n", option.name,
                        one_line(option.default_value), option.help, accepted_values(option),
                        to_string(option.effect));
  }
  return text;
}

std::string table_cell(std::string_view text) {
  std::string cell;
  for (const char letter : text) {
    if (letter == '|' || letter == '<') {
      cell += '\\';
    }
    cell += letter;
  }
  return cell;
}

std::string reference_page(const std::vector<PluginInfo>& plugins) {
  std::string text =
      "# Plugin reference\n\nMade from the plugins' own declarations by "
      "`./rimando plugins --markdown > docs/reference.md`.\n";
  std::string_view kind;
  for (const PluginInfo& plugin : plugins) {
    if (std::exchange(kind, plugin.kind) != plugin.kind) {
      text += fmt::format("\n## {}\n", kind);
    }
    text += fmt::format("\n### `{}`\n\n{}\n", plugin.name, facts(plugin));
    if (!plugin.options.empty()) {
      text += "\n| Option | Takes | Default | Affects | Meaning |\n|---|---|---|---|---|\n";
    }
    for (const OptionInfo& option : plugin.options) {
      text += fmt::format("| `{}` | {} | `{}` | {} | {} |\n", option.name, accepted_values(option),
                          one_line(option.default_value), to_string(option.effect),
                          table_cell(option.help));
    }
  }
  return text;
}

std::string listing(const std::vector<PluginInfo>& plugins) {
  std::string text;
  std::string_view kind;
  for (const PluginInfo& plugin : plugins) {
    if (std::exchange(kind, plugin.kind) != plugin.kind) {
      text += fmt::format("{}\n", kind);
    }
    text += fmt::format("  {:<20}{}\n", plugin.name, plugin.summary);
  }
  return text;
}

int run(const Arguments& arguments) {
  const std::vector<PluginInfo>& plugins = Registry::standard().plugins();
  if (arguments.operands.empty()) {
    print(arguments.has("markdown") ? reference_page(plugins) : listing(plugins));
    return 0;
  }
  const std::string& name = arguments.operands.front();
  std::vector<std::string> names;
  std::vector<std::string> descriptions;
  for (const PluginInfo& plugin : plugins) {
    names.push_back(plugin.name);
    if (name == plugin.name || name == plugin.kind || name == plugin.kind + "/" + plugin.name) {
      descriptions.push_back(describe(plugin));
    }
  }
  if (descriptions.empty()) {
    throw ConfigError({}, fmt::format("there is no plugin \"{}\"", name), suggest(name, names));
  }
  print(fmt::to_string(fmt::join(descriptions, "\n")));
  return 0;
}

}  // namespace

Command plugins_command() {
  return {.name = "plugins",
          .operands = "[NAME | KIND]",
          .summary = "List the plugins, or show the options of one",
          .most_operands = 1,
          .flags = {{"markdown", "", "Write the reference page of all plugins"}},
          .run = run};
}

}  // namespace rimando::cli
