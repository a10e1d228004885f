#include <fmt/format.h>

#include <algorithm>

#include "common/study/execution.hpp"
#include "common/study/reports.hpp"
#include "report.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"

namespace rimando::search {
namespace {

namespace fs = std::filesystem;

/// A search replaces the reports of an earlier one, and those of nothing else.
void refuse_if_foreign(const fs::path& folder) {
  std::vector<std::string> names(study::report_files.begin(), study::report_files.end());
  names.insert(names.end(), {winner_file, executor_folder, jobs_folder});
  const bool is_own = fs::exists(folder / results_folder) && fs::exists(folder / jobs_folder) &&
                      !fs::exists(folder / "grid.json");
  for (const std::string& name : names) {
    if (!is_own && fs::exists(folder / name)) {
      throw Error(
          {folder},
          fmt::format("this folder holds files that are not a search's, such as \"{}\"", name),
          "choose another --out");
    }
  }
}

void write_findings(const Findings& findings, const std::string& title, const fs::path& folder) {
  const Setting& winner = (*findings.all)[findings.winner()].setting;
  write_file(folder / winner_file, Trial(findings.problem->experiment(winner)).config().to_yaml());
  write_file(folder / study::json_report, to_json(findings));
  write_file(folder / study::csv_report, to_csv(findings));
  write_pages(findings, title, folder);
}

class SearchCommand final : public Command {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Choose features and options on folds of train, and write the winner");
  }

  [[nodiscard]] Usage usage() const override {
    return {.operands = "CONFIG",
            .fewest_operands = 1,
            .most_operands = 1,
            .flags = {{"out", "DIR", "The search's folder (default: runs/ and the config's name)"},
                      set_flag,
                      jobs_flag,
                      study::job_threads_flag,
                      cancel_flag,
                      {"json", "", "Write the results as JSON"},
                      {"job", "", "Work as one job of a search; executors pass this"}}};
  }

  [[nodiscard]] std::optional<Config> check(const Config& config) const override {
    if (config["search"].is_null()) {
      return std::nullopt;
    }
    Config resolved = config;
    resolved.set("search", Problem(config).resolved());
    resolved.set("executor", chosen_executor(config, {}));
    make_executor(resolved["executor"]);
    study::cache_variables(config["cache"]);
    return resolved;
  }

  [[nodiscard]] int run(const Arguments& arguments) const override {
    if (arguments.has("job")) {
      work(arguments.operands.front(), arguments.threads());
      return 0;
    }
    const Config config = arguments.config();
    const fs::path folder = arguments.out_folder();
    const fs::path of_executor = folder / executor_folder;
    const Config choice = chosen_executor(config, arguments);
    if (arguments.has("cancel")) {
      const bool any = earlier_executor(of_executor, choice)->cancel(of_executor);
      log::info(any ? "cancelled" : "nothing was running");
      return 0;
    }
    const Problem problem(config);
    problem.check_documents();
    const std::unique_ptr<Executor> executor = make_executor(choice);
    study::use_cache(config["cache"]);
    refuse_if_foreign(folder);
    const auto lock = study::lock_folder(folder, "search");
    earlier_executor(of_executor, choice)->await_earlier(of_executor);
    Evaluator evaluator(problem, *executor, folder);
    note_executor(of_executor, choice);

    const auto evaluate = [&](const auto& settings) { return evaluator.evaluate(settings); };
    const std::uint64_t seed = config["seed"].is_null() ? 1 : config["seed"].as_integer();
    const Findings findings{&problem, &evaluator.all(),
                            problem.method().search(problem.shape(), seed, evaluate)};
    write_findings(findings, fs::path(arguments.operands.front()).stem(), folder);
    const Cache cache;
    cache.trim(cache.limit());

    print(read_bytes(folder / (arguments.has("json") ? study::json_report : study::text_report)));
    log::info(fmt::format("the winner is {}, and the report {}", (folder / winner_file).string(),
                          (folder / study::html_report).string()));
    return std::ranges::all_of(evaluator.all(), &std::string::empty, &Evaluation::failure) ? 0 : 1;
  }
};

}  // namespace
}  // namespace rimando::search

RIMANDO_LIBRARY(library) {
  library.add<rimando::search::SearchCommand>("search");
  rimando::search::add_greedy(library);
  rimando::search::add_nsga2(library);
}
