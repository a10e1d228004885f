#include "commands.hpp"
#include "rimando/io.hpp"
#include "rimando/registry.hpp"
#include "rimando/scorer.hpp"

namespace rimando::cli {
namespace {

std::unique_ptr<Scorer> make_scorer(const Arguments& arguments) {
  Config choice = Config::map();
  choice.set("use", Config::scalar(arguments.value("scorer", "conll"), {.file = "--scorer"}));
  for (const std::string option : {"match", "singletons", "zeros", "align"}) {
    if (arguments.has(option)) {
      const Location flag{.file = "--" + option};
      choice.set(option, Config::scalar(arguments.value(option), flag), flag);
    }
  }
  for (const std::string& assignment : arguments.values("set")) {
    choice.assign(assignment);
  }
  return Context(Registry::standard()).create<Scorer>({choice});
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& files = arguments.operands;
  if (files[0] == "-" && files[1] == "-") {
    throw ConfigError("the key and the response cannot both be standard input");
  }
  const std::vector<Figure> figures = score_files(*make_scorer(arguments), files[0], files[1]);

  Output output("-");
  output.write(arguments.has("json") ? to_json(figures) + "\n" : to_table(figures));
  output.commit();
  return 0;
}

}  // namespace

Command score_command() {
  return {
      .name = "score",
      .operands = "KEY RESPONSE",
      .summary = "Score a response against a key",
      .fewest_operands = 2,
      .most_operands = 2,
      .flags = {{"json", "", "Print unrounded percentages as one JSON object"},
                {"match", "MODE", "How mentions match: exact (default), head or partial"},
                {"singletons", "on|off", "Score entities of one mention (default on)"},
                {"zeros", "MODE", "Align empty nodes by dependencies (default) or position"},
                {"align", "MODE", "Compare words, or character offsets: words or text"},
                {"scorer", "NAME", "The scorer plugin (default conll)"},
                {"set", "OPTION=VALUE", "Set an option of the scorer", true}},
      .run = run,
  };
}

}  // namespace rimando::cli
