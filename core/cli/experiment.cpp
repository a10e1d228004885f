#include "rimando/experiment.hpp"

#include "arguments.hpp"
#include "commands.hpp"
#include "rimando/log.hpp"

namespace rimando::cli {
namespace {

Config read_config(const Arguments& arguments) {
  std::filesystem::path file = arguments.operands.front();
  if (std::filesystem::exists(file / "pipeline.yaml")) {
    file /= "pipeline.yaml";
  }
  Config config = Config::load(file);
  for (const std::string& setting : arguments.values("set")) {
    config.assign(setting);
  }
  return config;
}

int experiment(const Arguments& arguments) {
  const std::filesystem::path name = std::filesystem::path(arguments.operands.front()).stem();
  const std::string out = arguments.value("out", ("runs" / name).string());
  const ExperimentResults results =
      run_experiment(read_config(arguments), out, Workers(thread_count(arguments)));
  print(arguments.has("json") ? to_json(results) : to_table(results));
  log::info("the run is in " + out);
  return 0;
}

int check(const Arguments& arguments) {
  const Config resolved = check_experiment(read_config(arguments));
  print(arguments.has("show") ? resolved.to_yaml() : arguments.operands.front() + ": ok\n");
  return 0;
}

}  // namespace

Command experiment_command() {
  return {.name = "experiment",
          .operands = "CONFIG",
          .summary = "Train a pipeline, predict with it and score the predictions",
          .fewest_operands = 1,
          .most_operands = 1,
          .flags = {{"out", "DIR", "The run's folder (default: runs/ and the config's name)"},
                    set_flag,
                    threads_flag,
                    {"json", "", "Write the results as JSON"}},
          .run = experiment};
}

Command check_command() {
  return {.name = "check",
          .operands = "CONFIG",
          .summary = "Check a config without running it",
          .fewest_operands = 1,
          .most_operands = 1,
          .flags = {set_flag, {"show", "", "Write the config with every default spelled out"}},
          .run = check};
}

}  // namespace rimando::cli
