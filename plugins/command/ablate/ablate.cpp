#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "common/study/execution.hpp"
#include "common/study/reports.hpp"
#include "common/tables/table.hpp"
#include "estimate.hpp"
#include "job.hpp"
#include "report/report.hpp"
#include "rimando/command.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"
#include "schedule.hpp"

namespace rimando::ablate {
namespace {

using study::cache_variables;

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
                  jobs_flag,
                  study::job_threads_flag,
                  {"dry-run", "", "List the runs, with their state and time, and run nothing"},
                  {"report-only", "", "Report on the runs that the folder holds, and run nothing"},
                  {"overwrite", "", "Replace results in the folder that are not this grid's"},
                  cancel_flag,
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
      const bool any =
          earlier_executor(folder.of_executor(), executor)->cancel(folder.of_executor());
      log::info(any ? "cancelled" : "nothing was running");
      return 0;
    }
    const Grid grid(config);
    const Settings settings(config, grid);
    study::use_cache(config["cache"]);
    if (arguments.has("dry-run")) {
      print(tables::to_terminal(list_runs(grid, folder.read_current(grid))));
      return 0;
    }

    Report report(grid, settings, folder);
    const bool overwrite = arguments.has("overwrite");
    const Records records = arguments.has("report-only")
                                ? report_so_far(grid, folder, report, overwrite)
                                : complete(grid, folder, executor, report, overwrite);
    print(read_bytes(folder.path() /
                     (arguments.has("json") ? study::json_report : study::text_report)));
    log::info("the report is " + (folder.path() / study::html_report).string());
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
    const auto lock = study::lock_folder(folder.path(), "ablation");
    earlier_executor(folder.of_executor(), choice)->await_earlier(folder.of_executor());
    Records records = folder.read_current(grid);
    if (!overwrite) {
      folder.refuse_if_foreign(grid, false);
    }
    if (!std::ranges::all_of(records, is_done)) {
      report.check_inputs();
    }
    folder.claim(grid, records);
    note_executor(folder.of_executor(), choice);
    run_missing(grid, folder, *executor, records);
    report.write(records);
    return records;
  }
};

}  // namespace
}  // namespace rimando::ablate

RIMANDO_LIBRARY(library) { library.add<rimando::ablate::AblateCommand>("ablate"); }
