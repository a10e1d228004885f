#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>

#include "common/tables/table.hpp"
#include "estimate.hpp"
#include "job.hpp"
#include "report/files.hpp"
#include "report/report.hpp"
#include "rimando/command.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"
#include "rimando/registry.hpp"
#include "schedule.hpp"

namespace rimando::ablate {
namespace {

namespace fs = std::filesystem;

Config chosen_executor(const Config& config, const Arguments& arguments) {
  const Registry& registry = Registry::standard();
  Config choice =
      spelled_out(config["executor"].is_null() ? Config::scalar("local") : config["executor"]);
  // On a cluster, a job's threads are the processors that it asks for.
  const bool asks_for_cpus = !registry.resolve(Executor::kind, choice)["cpus"].is_null();
  for (const auto& [flag, option] :
       {std::pair("jobs", "jobs"), std::pair("threads", asks_for_cpus ? "cpus" : "threads")}) {
    if (arguments.has(flag)) {
      const Location where{fmt::format("--{}", flag)};
      choice.set(option, Config::scalar(arguments.value(flag), where), where);
    }
  }
  return registry.resolve(Executor::kind, choice);
}

std::unique_ptr<Executor> make_executor(const Config& choice) {
  return Context(Registry::standard()).create<Executor>({choice});
}

/// The one that knows of the jobs which were started for the folder, whatever the config now says.
std::unique_ptr<Executor> earlier_executor(const Folder& folder, const Config& chosen) {
  const std::string name = folder.last_executor();
  return make_executor(name.empty() || name == plugin_name(chosen) ? chosen : Config::scalar(name));
}

/// The variables by which jobs, and the stages in them, find the cache that the config asks for.
std::map<std::string, std::string> cache_variables(const Config& cache) {
  Problems problems;
  cache.check_keys({"folder", "limit"}, "the cache", problems);
  problems.throw_if_any();
  std::map<std::string, std::string> variables;
  if (!cache["folder"].is_null()) {
    variables["RIMANDO_CACHE"] = fs::absolute(cache["folder"].as_path());
  }
  if (!cache["limit"].is_null()) {
    variables["RIMANDO_CACHE_LIMIT"] = std::to_string(Cache::parse_limit(cache["limit"]));
  }
  return variables;
}

tables::Table list_runs(const Grid& grid, Records records) {
  std::vector<bool> failed;
  for (std::optional<Record>& record : records) {
    failed.push_back(record && !is_done(record));
    if (failed.back()) {
      record.reset();
    }
  }
  const std::vector<double> estimates = estimate_seconds(grid, records);
  tables::Table table{
      .title = fmt::format("{} runs", records.size()),
      .columns = {
          {.heading = "run", .is_text = true}, {.heading = "state", .is_text = true}, {"time"}}};
  for (std::size_t index = 0; index < records.size(); ++index) {
    std::vector<tables::Cell>& row = table.rows.emplace_back(1, grid.runs()[index].name);
    if (records[index]) {
      row.insert(row.end(), {"done", duration(records[index]->seconds)});
    } else {
      row.insert(row.end(), {failed[index] ? "failed, to do again" : "to do",
                             estimates.empty() ? "" : "about " + duration(estimates[index])});
    }
  }
  if (const double left = std::accumulate(estimates.begin(), estimates.end(), 0.0); left > 0) {
    table.notes.push_back(
        fmt::format("About {} of work is left, one job at a time.", duration(left)));
  }
  return table;
}

class AblateCommand final : public Command {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Run a grid of experiments, and report how they compare");
  }

  [[nodiscard]] Usage usage() const override {
    return {
        .operands = "CONFIG",
        .fewest_operands = 1,
        .most_operands = 1,
        .flags = {{"out", "DIR", "The grid's folder (default: runs/ and the config's name)"},
                  set_flag,
                  {"jobs,j", "N", "Jobs to run at once (default on this machine: 1)"},
                  {"threads", "N", "Threads for each job (default: its share of the cores)"},
                  {"dry-run", "", "List the runs, with their state and time, and run nothing"},
                  {"report-only", "", "Report on the runs that the folder holds, and run nothing"},
                  {"overwrite", "", "Replace results in the folder that are not this grid's"},
                  {"cancel", "", "Stop the jobs that were started for the folder"},
                  {"json", "", "Write the results as JSON"},
                  {"job", "TASK", "Work as one job of a grid; executors pass this"}}};
  }

  [[nodiscard]] std::optional<Config> check(const Config& config) const override {
    if (!Grid::is_described_by(config)) {
      return std::nullopt;
    }
    const Grid grid(config);
    const Settings settings(config, grid);
    cache_variables(config["cache"]);
    make_executor(chosen_executor(config, {}));
    Config variants;
    for (const Variant& variant : grid.variants()) {
      variants.set(variant.name, variant.trial.config());
    }
    Config resolved;
    for (const char* key : {"seeds", "curve", "systems", "report", "cache"}) {
      if (!config[key].is_null()) {
        resolved.set(key, config[key]);
      }
    }
    resolved.set("executor", chosen_executor(config, {}));
    resolved.set("compare", variants);
    return resolved;
  }

  [[nodiscard]] int run(const Arguments& arguments) const override {
    if (arguments.has("job")) {
      work(arguments.operands.front(), arguments.value("job"), arguments.threads());
      return 0;
    }
    const Config config = arguments.config();
    const Folder folder(arguments.out_folder());
    const Config executor = chosen_executor(config, arguments);
    if (arguments.has("cancel")) {
      const bool any = earlier_executor(folder, executor)->cancel(folder.of_executor());
      log::info(any ? "cancelled" : "nothing was running");
      return 0;
    }
    const Grid grid(config);
    const Settings settings(config, grid);
    for (const auto& [name, value] : cache_variables(config["cache"])) {
      ::setenv(name.c_str(), value.c_str(), 1);
    }
    if (arguments.has("dry-run")) {
      print(tables::to_terminal(list_runs(grid, folder.read_current(grid))));
      return 0;
    }

    Report report(grid, settings, folder);
    const bool overwrite = arguments.has("overwrite");
    const Records records = arguments.has("report-only")
                                ? report_so_far(grid, folder, report, overwrite)
                                : complete(grid, folder, executor, report, overwrite);
    print(read_bytes(folder.path() / (arguments.has("json") ? json_report : text_report)));
    log::info("the report is " + (folder.path() / html_report).string());
    const auto has_failed = [](const auto& record) { return record && !is_done(record); };
    return std::ranges::any_of(records, has_failed) ? 1 : 0;
  }

 private:
  static Records report_so_far(const Grid& grid, const Folder& folder, Report& report,
                               bool overwrite) {
    Records records = folder.read_any(grid);
    if (std::ranges::none_of(records, is_done)) {
      throw Error({folder.path()}, "this folder holds no finished run of the grid",
                  "leave out --report-only");
    }
    if (!overwrite) {
      folder.refuse_if_foreign(grid, true);
    }
    report.write(records);
    return records;
  }

  static Records complete(const Grid& grid, const Folder& folder, const Config& choice,
                          Report& report, bool overwrite) {
    const std::unique_ptr<Executor> executor = make_executor(choice);
    if (fs::exists(folder.path()) && !fs::is_directory(folder.path())) {
      throw Error({folder.path()}, "this is a file", "name a folder in --out");
    }
    fs::create_directories(folder.path());
    const FileLock lock(folder.path() / "grid.lock", FileLock::IfTaken::give_up);
    if (!lock.is_held()) {
      throw Error({folder.path()}, "another ablation is running in this folder",
                  "wait for it, stop it with --cancel, or choose another --out");
    }
    earlier_executor(folder, choice)->await_earlier(folder.of_executor());
    Records records = folder.read_current(grid);
    if (!overwrite) {
      folder.refuse_if_foreign(grid, false);
    }
    if (!std::ranges::all_of(records, is_done)) {
      report.check_inputs();
    }
    folder.claim(grid, records, plugin_name(choice));
    run_missing(grid, folder, *executor, records);
    report.write(records);
    return records;
  }
};

}  // namespace
}  // namespace rimando::ablate

RIMANDO_LIBRARY(library) { library.add<rimando::ablate::AblateCommand>("ablate"); }
