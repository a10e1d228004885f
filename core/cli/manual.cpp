#include "manual.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arguments.hpp"
#include "rimando/format.hpp"
#include "rimando/registry.hpp"
#include "rimando/release.hpp"
#include "rimando/shipped.hpp"

namespace rimando::cli {
namespace {

constexpr std::string_view opening = R"(.SH NAME
rimando \- find the mentions in a text that refer to the same thing
.SH SYNOPSIS
.B rimando
.I COMMAND
.RI [ OPTION ...]
.SH DESCRIPTION
Rimando resolves coreference in raw text, and trains, scores and compares resolvers that YAML files
assemble from plugins.
Data goes to standard output, and logs to standard error.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH ENVIRONMENT
.TP
.B RIMANDO_PLUGIN_PATH
More plugin libraries, or folders of them, parted by colons.
.TP
.B RIMANDO_DATA
The folder of the corpora that configs name.
.SH EXIT STATUS
0 when done, 1 for bad input or a failed run, and 2 for wrong usage or configuration.
.SH EXAMPLES
.nf
rimando resolve story.txt
rimando resolve story.txt \-\-to resolved
.fi
)";

constexpr std::string_view completion = R"(# Completion for bash, and for zsh after bashcompinit.
_rimando() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} choices=''
  if ((COMP_CWORD == 1)); then
    choices='{} --help --version'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  else
    case ${{COMP_WORDS[COMP_CWORD - 1]}} in
      --from | --to) choices='{}' ;;
      --pipeline) choices='{}' ;;
    esac
  fi
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}}
complete -o default -F _rimando rimando
)";

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    escaped += letter == '\\' || letter == '-' ? "\\" : "";
    escaped += letter == '\\' ? 'e' : letter;
  }
  return escaped;
}

}  // namespace

std::string manual_page(const std::vector<Action>& commands) {
  std::string page = fmt::format(".TH RIMANDO 1 \"\" \"Rimando {}\"\n{}", release(), opening);
  for (const Action& command : commands) {
    page += fmt::format(".SS\n{}\n{}.\n", roff(usage(command)), roff(command.summary));
    for (const Flag& flag : flags_of(command)) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(spellings(flag)),
                          roff(flag.value), roff(flag.help));
    }
  }
  return page += closing;
}

std::string bash_completion(const std::vector<Action>& commands) {
  std::vector<std::string> names;
  std::string cases;
  for (const Action& command : commands) {
    names.push_back(command.name);
    std::vector<std::string> flags;
    for (const Flag& flag : flags_of(command)) {
      flags.push_back("--" + long_name(flag));
    }
    cases += fmt::format("      {}) choices='{}' ;;\n", command.name, fmt::join(flags, " "));
  }
  std::vector<std::string> formats;
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    if (plugin.kind == Format::kind) {
      formats.push_back(plugin.name);
    }
  }
  return fmt::format(completion, fmt::join(names, " "), cases, fmt::join(formats, " "),
                     fmt::join(shipped_pipelines(), " "));
}

}  // namespace rimando::cli
