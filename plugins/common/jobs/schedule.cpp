#include "common/jobs/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rimando/error.hpp"

namespace rimando::jobs {

Schedule::Schedule(std::span<const Job> jobs, const Executor::Ended& ended)
    : ended_(&ended),
      dependants_(jobs.size()),
      awaited_(jobs.size()),
      has_ended_(jobs.size()),
      open_(jobs.size()) {
  const auto has_null = [](const std::string& word) { return word.find('\0') < word.size(); };
  for (std::size_t job = 0; job < jobs.size(); ++job) {
    if (jobs[job].command.empty() || std::ranges::any_of(jobs[job].command, has_null)) {
      throw Error(fmt::format("the command of job {} is empty or holds a null byte", job));
    }
    for (const std::size_t earlier : jobs[job].after) {
      if (earlier >= job) {
        throw Error(fmt::format("job {} comes after job {}, which is not earlier", job, earlier));
      }
      dependants_[earlier].push_back(job);
    }
    awaited_[job] = jobs[job].after.size();
    if (awaited_[job] == 0) {
      ready_.insert(job);
    }
  }
}

std::optional<std::size_t> Schedule::take_ready() {
  if (ready_.empty()) {
    return std::nullopt;
  }
  return ready_.extract(ready_.begin()).value();
}

void Schedule::end(std::size_t job, const std::string& failure) {
  report(job, failure);
  if (failure.empty()) {
    for (const std::size_t dependant : dependants_[job]) {
      if (--awaited_[dependant] == 0) {
        ready_.insert(dependant);
      }
    }
    return;
  }
  std::set<std::size_t> lost(dependants_[job].begin(), dependants_[job].end());
  while (!lost.empty()) {
    const std::size_t dependant = lost.extract(lost.begin()).value();
    if (!has_ended_[dependant]) {
      report(dependant, "did not start, because a job that it needs failed");
      lost.insert(dependants_[dependant].begin(), dependants_[dependant].end());
    }
  }
}

void Schedule::report(std::size_t job, const std::string& failure) {
  has_ended_[job] = true;
  --open_;
  (*ended_)(job, failure);
}

}  // namespace rimando::jobs
