#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands.hpp"
#include "rimando/registry.hpp"

namespace rimando::cli {
namespace {

std::string default_of(const OptionInfo& option) {
  const Config& value = option.default_value;
  const bool is_blank =
      value.is_null() || (value.type() == Config::Type::scalar && value.as_string().empty());
  return is_blank ? "none" : value.to_line();
}

std::string accepted_values(const OptionInfo& option) {
  std::string text = option.type;
  if (!option.choices.empty()) {
    text = fmt::to_string(fmt::join(option.choices, ", "));
  } else if (!option.plugin_kind.empty()) {
    text = option.plugin_kind + " plugin";
  }
  if (option.minimum) {
    text += option.type == "path" ? ", required" : fmt::format(" from {}", *option.minimum);
  }
  if (option.maximum) {
    text += fmt::format(" up to {}", *option.maximum);
  }
  return option.list ? "list of " + text : text;
}

std::string_view effect_of(const OptionInfo& option) {
  if (option.effect == Affects::prediction) {
    return option.after_training ? "prediction alone" : "prediction";
  }
  return option.effect == Affects::training ? "training" : "nothing";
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
    text +=
        fmt::format("\n  {}: {}\n      {}\n      Takes: {}. Affects {}.\n", option.name,
                    default_of(option), option.help, accepted_values(option), effect_of(option));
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
                          default_of(option), effect_of(option), table_cell(option.help));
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

Action plugins_command() {
  return {.name = "plugins",
          .summary = "List the plugins, or show the options of one",
          .usage = {.operands = "[NAME | KIND]",
                    .most_operands = 1,
                    .flags = {{"markdown", "", "Write the reference page of all plugins"}}},
          .run = run};
}

}  // namespace rimando::cli
