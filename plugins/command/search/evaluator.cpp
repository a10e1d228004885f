#include "evaluator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/study/execution.hpp"
#include "rimando/log.hpp"

namespace rimando::search {

namespace fs = std::filesystem;

double Evaluation::value(const Measure& measure) const {
  switch (measure.part) {
    case Measure::Part::features:
      return static_cast<double>(features.size());
    case Measure::Part::recall:
      return figures.at(measure.figure).recall.value_or(0);
    case Measure::Part::precision:
      return figures.at(measure.figure).precision.value_or(0);
    default:
      return figures.at(measure.figure).f1;
  }
}

Evaluator::Evaluator(const Problem& problem, const Executor& executor, const fs::path& folder)
    : problem_(&problem), executor_(&executor), folder_(fs::absolute(folder)) {
  fs::create_directories(folder_ / results_folder);
  fs::create_directories(folder_ / jobs_folder);
}

std::vector<Score> Evaluator::evaluate(const std::vector<Setting>& settings) {
  const std::size_t first_new = all_.size();
  std::map<std::size_t, std::vector<Task>> tasks;
  std::vector<std::size_t> ids(settings.size());
  std::ranges::transform(settings, ids.begin(),
                         [&](const Setting& setting) { return enter(setting, tasks); });

  // Fold by fold, since a job keeps one fold's documents in memory.
  std::vector<Task> missing;
  for (std::size_t part = 0; part < problem_->tested(); ++part) {
    for (const auto& [id, folds] : tasks) {
      const std::optional<TaskResult> result = take_result(folder_ / results_folder, folds[part]);
      if (result && result->failure.empty()) {
        results_[folds[part].fingerprint] = *result;
      } else {
        missing.push_back(folds[part]);
      }
    }
  }
  const std::size_t computed = missing.size();
  while (!missing.empty()) {
    missing = run(missing);
  }
  for (const auto& [id, folds] : tasks) {
    pool(folds, all_[id]);
  }
  if (std::ranges::none_of(all_, &std::string::empty, &Evaluation::failure)) {
    throw Error(all_.front().failure);
  }
  log_round(first_new, computed);
  ++round_;
  std::vector<Score> scores(ids.size());
  std::ranges::transform(ids, scores.begin(), [&](std::size_t id) { return score_of(id); });
  return scores;
}

std::size_t Evaluator::enter(const Setting& setting,
                             std::map<std::size_t, std::vector<Task>>& tasks) {
  Evaluation evaluation{setting, round_};
  std::ranges::transform(problem_->features(setting), std::back_inserter(evaluation.features),
                         &Config::to_line);
  try {
    const Trial trial = problem_->trial(setting);
    std::vector<Task> folds;
    folds.reserve(problem_->tested());
    for (std::size_t part = 0; part < problem_->tested(); ++part) {
      folds.push_back({trial, part, trial.fingerprint(part)});
    }
    const auto [known, is_new] = ids_.try_emplace(folds.front().fingerprint, all_.size());
    if (!is_new) {
      return known->second;
    }
    tasks[all_.size()] = std::move(folds);
  } catch (const ConfigError& error) {
    // Each value of the space was checked alone, and two may not go together.
    evaluation.failure = error.what();
  }
  all_.push_back(std::move(evaluation));
  return all_.size() - 1;
}

std::vector<Task> Evaluator::run(const std::vector<Task>& tasks) {
  // Each job reads the corpora, so there are no more than can run at once.
  constexpr std::size_t usual_width = 16;
  const std::size_t count =
      std::min(tasks.size(), executor_->width() > 0 ? executor_->width() : usual_width);
  const auto tasks_of = [&](std::size_t job) {
    const std::size_t first = job * tasks.size() / count;
    return std::span(tasks).subspan(first, (job + 1) * tasks.size() / count - first);
  };
  std::vector<Job> jobs;
  while (jobs.size() < count) {
    jobs.push_back(make_job(tasks_of(jobs.size()), problem_->first_varied(),
                            folder_ / jobs_folder / fmt::format("{}.bin", ++jobs_),
                            folder_ / results_folder, executor_->threads()));
  }
  std::vector<std::string> failures(count);
  executor_->run(jobs, folder_ / executor_folder,
                 [&](std::size_t job, const std::string& failure) { failures[job] = failure; });

  std::vector<Task> left;
  for (std::size_t job = 0; job < count; ++job) {
    bool has_culprit = false;
    for (const Task& task : tasks_of(job)) {
      if (std::optional<TaskResult> result = take_result(folder_ / results_folder, task)) {
        results_[task.fingerprint] = std::move(*result);
      } else if (failures[job].empty()) {
        throw Error({folder_}, "the data or the plugins changed while the search was running",
                    "run it again");
      } else if (std::exchange(has_culprit, true)) {
        left.push_back(task);
      } else {
        const std::string logged = logged_error(jobs[job].log);
        results_[task.fingerprint] = {logged.empty() ? failures[job] : logged};
      }
    }
  }
  return left;
}

void Evaluator::pool(const std::vector<Task>& folds, Evaluation& evaluation) const {
  std::vector<std::vector<Tally>> tallies(problem_->scoreboard().choices().size());
  for (const Task& fold : folds) {
    const TaskResult& result = results_.at(fold.fingerprint);
    evaluation.seconds += result.seconds;
    if (!result.failure.empty()) {
      evaluation.failure = result.failure;
      return;
    }
    for (std::size_t scorer = 0; scorer < tallies.size(); ++scorer) {
      tallies[scorer].push_back(result.tallies.at(scorer));
    }
  }
  evaluation.figures = problem_->scoreboard().figures(tallies);
}

Score Evaluator::score_of(std::size_t id) const {
  Score score{id};
  for (const Measure& objective : problem_->objectives()) {
    if (all_[id].failure.empty()) {
      const double value = all_[id].value(objective);
      score.values.push_back(objective.part == Measure::Part::features ? -value : value);
    }
  }
  return score;
}

void Evaluator::log_round(std::size_t first_new, std::size_t computed) const {
  double best = 0;
  double seconds = 0;
  for (std::size_t id = 0; id < all_.size(); ++id) {
    seconds += id >= first_new ? all_[id].seconds : 0;
    if (all_[id].failure.empty()) {
      best = std::max(best, all_[id].value(problem_->metric()));
    } else if (id >= first_new) {
      log::warning(fmt::format("setting {} failed: {}", id + 1, all_[id].failure));
    }
  }
  log::info(fmt::format("round {}: {} new, {}; the best {} so far is {:.2f}", round_,
                        all_.size() - first_new,
                        computed > 0 ? fmt::format("{:.1f} CPU seconds", seconds) : "none to run",
                        problem_->metric().name, best));
}

}  // namespace rimando::search
