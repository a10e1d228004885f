#include "schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <numeric>
#include <set>

#include "common/study/execution.hpp"
#include "estimate.hpp"
#include "job.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"

namespace rimando::ablate {
namespace {

namespace fs = std::filesystem;

class Schedule {
 public:
  Schedule(const Grid& grid, const Folder& folder, const Executor& executor, Records& records)
      : grid_(&grid), folder_(&folder), executor_(&executor), records_(&records) {
    std::set<std::size_t> timed_variants;
    for (std::size_t run = 0; run < records.size(); ++run) {
      if (!is_done(records[run])) {
        records[run].reset();
        pending_.push_back(run);
        for (const Trial::Milestone& milestone : grid.runs()[run].milestones) {
          ++sharers_[milestone.key];
        }
      } else if (records[run]->outcome.speed > 0) {
        timed_variants.insert(grid.runs()[run].variant);
      }
    }
    for (const std::size_t run : pending_) {
      const Run& own = grid.runs()[run];
      add_run(run, grid.is_full(own) && timed_variants.insert(own.variant).second);
    }
  }

  void carry_out() {
    check_tests();
    log::info(fmt::format("{} of {} runs to do, with {} shared step{}", pending_.size(),
                          records_->size(), shared_.size(), shared_.size() == 1 ? "" : "s"));
    std::vector<Job> jobs;
    for (const Entry& entry : entries_) {
      if (entry.assignment.milestones == 0) {
        fs::create_directories(entry.assignment.folder);
        write_file(entry.assignment.folder / config_file,
                   grid_->runs()[entry.run].trial.config().to_yaml());
      }
      fs::create_directories(entry.log.parent_path());
      fs::remove(entry.log);
      jobs.push_back({command_for(entry.assignment, executor_->threads()), entry.log, entry.after});
    }
    executor_->run(jobs, folder_->of_executor(), [&](std::size_t job, const std::string& failure) {
      end(entries_[job], failure);
    });
  }

 private:
  struct Entry {
    std::size_t run = 0;
    Assignment assignment;
    fs::path log;
    std::vector<std::size_t> after;
  };

  /// A shared step ends where the runs that share it part ways.
  void add_run(std::size_t run, bool timed) {
    const Run& own = grid_->runs()[run];
    const fs::path folder = fs::absolute(folder_->path() / own.folder);
    const std::vector<Trial::Milestone>& route = own.milestones;
    std::vector<std::size_t> after;
    for (std::size_t step = 0; step < route.size(); ++step) {
      const std::size_t count = sharers_[route[step].key];
      if (count < 2 || (step + 1 < route.size() && sharers_[route[step + 1].key] == count)) {
        continue;
      }
      const auto [shared, is_new] = shared_.try_emplace(route[step].key, entries_.size());
      if (is_new) {
        const fs::path log = folder_->of_shared_steps() / (route[step].key.substr(0, 8) + ".txt");
        entries_.push_back({run, {folder, {own.part}, step + 1}, fs::absolute(log), after});
      }
      bool& times_too = entries_[shared->second].assignment.task.timed;
      times_too = times_too || timed;
      after = {shared->second};
    }
    entries_.push_back({run, {folder, {own.part, timed}}, folder / log_file, after});
  }

  /// Variants seldom differ in how the test corpora are cut, and reading them takes time.
  void check_tests() const {
    std::set<std::string> checked;
    for (const Variant& variant : grid_->variants()) {
      if (checked.insert(variant.trial.config()["data"].to_line()).second) {
        variant.trial.check_tests();
      }
    }
  }

  /// A job that never started failed for what it was waiting for.
  [[nodiscard]] std::string explain(const Entry& entry, const std::string& failure) const {
    for (const std::size_t earlier : entry.after) {
      if (const auto found = failures_.find(earlier); found != failures_.end()) {
        return explain(entries_[earlier], found->second);
      }
    }
    const std::string logged = logged_error(entry.log);
    return logged.empty() ? failure : logged;
  }

  void end(const Entry& entry, std::string failure) {
    const Run& run = grid_->runs()[entry.run];
    if (entry.assignment.milestones > 0) {
      if (!failure.empty()) {
        failures_.emplace(&entry - entries_.data(), failure);
      }
      log::debug("ended the shared step up to " +
                 run.milestones[entry.assignment.milestones - 1].label);
      return;
    }
    std::optional<Record>& record = (*records_)[entry.run];
    record = read_record(entry.assignment.folder);
    if (failure.empty() && (!record || record->fingerprint != run.fingerprint)) {
      failure =
          record ? "its data or plugins changed while the grid was running" : "it left no results";
    }
    const std::string count = fmt::format("[{}/{}] {}", ++ended_, pending_.size(), run.name);
    if (failure.empty()) {
      log::info(fmt::format("{}: {}{}", count, duration(record->seconds), time_left()));
      return;
    }
    record = Record{.fingerprint = run.fingerprint, .failure = explain(entry, failure)};
    write_record(entry.assignment.folder, *record, run.trial, run.part);
    log::warning(fmt::format("{} failed: {}", count, record->failure));
  }

  std::string time_left() {
    // Each estimate goes over the whole grid, which for quick runs would cost more than they do.
    const auto now = std::chrono::steady_clock::now();
    if (ended_ == pending_.size() || now < next_estimate_) {
      return {};
    }
    next_estimate_ = now + std::chrono::seconds(2);
    const std::vector<double> estimates = estimate_seconds(*grid_, *records_);
    const double seconds = std::accumulate(estimates.begin(), estimates.end(), 0.0);
    const std::size_t width = std::min(executor_->width(), pending_.size() - ended_);
    return width == 0
               ? fmt::format("; about {} of work left", duration(seconds))
               : fmt::format("; about {} left", duration(seconds / static_cast<double>(width)));
  }

  const Grid* grid_;
  const Folder* folder_;
  const Executor* executor_;
  Records* records_;
  std::vector<std::size_t> pending_;
  /// By milestone: how many pending runs have it, and the job that ends with it.
  std::map<std::string, std::size_t> sharers_;
  std::map<std::string, std::size_t> shared_;
  std::vector<Entry> entries_;
  /// Of shared steps, by job.
  std::map<std::size_t, std::string> failures_;
  std::size_t ended_ = 0;
  std::chrono::steady_clock::time_point next_estimate_;
};

}  // namespace

void run_missing(const Grid& grid, const Folder& folder, const Executor& executor,
                 Records& records) {
  if (!std::ranges::all_of(records, is_done)) {
    Schedule(grid, folder, executor, records).carry_out();
    const Cache cache;
    cache.trim(cache.limit());
  }
}

}  // namespace rimando::ablate
