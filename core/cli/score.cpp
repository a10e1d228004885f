#include "commands.hpp"
#include "rimando/registry.hpp"
#include "rimando/scorer.hpp"

namespace rimando::cli {
namespace {

int run(const Arguments& arguments) {
  const std::vector<std::string>& files = arguments.operands;
  if (files[0] == "-" && files[1] == "-") {
    throw ConfigError("the key and the response cannot both be standard input");
  }
  const auto scorer = Context(Registry::standard()).create<Scorer>({chosen_scorer(arguments)});
  const std::vector<Figure> figures = score_files(*scorer, files[0], files[1]);
  print(arguments.has("json") ? to_json(figures) + "\n" : to_table(figures));
  return 0;
}

}  // namespace

Action score_command() {
  std::vector<Flag> flags = scorer_flags();
  flags.insert(flags.begin(), {"json", "", "Print unrounded percentages as one JSON object"});
  return {.name = "score",
          .summary = "Score a response against a key",
          .usage = {.operands = "KEY RESPONSE",
                    .fewest_operands = 2,
                    .most_operands = 2,
                    .flags = flags},
          .run = run};
}

}  // namespace rimando::cli
