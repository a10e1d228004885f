#include "submission.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "rimando/io.hpp"
#include "rimando/log.hpp"

namespace rimando::slurm {

Submission::Submission(std::span<const Job> jobs, jobs::Schedule& schedule, const Options& options,
                       const Files& files, jobs::Events& events, const std::string& name)
    : jobs_(jobs),
      schedule_(schedule),
      options_(options),
      files_(files),
      events_(events),
      name_(name),
      cluster_(&events),
      watch_(cluster_, events, name, options.poll),
      arrays_(plan_arrays(jobs, cluster_.most_elements(), options.jobs)),
      array_ids_(arrays_.size()),
      job_ids_(jobs.size()) {}

void Submission::run() {
  log::info(fmt::format("submitting the jobs to Slurm under the name {}; their scripts are in {}",
                        name_, files_.root.string()));
  for (std::size_t index = 0; index < arrays_.size(); ++index) {
    const Array& array = arrays_[index];
    const std::string awaited = dependencies(array);
    try {
      submit(index);
    } catch (const Error& error) {
      // Slurm refuses a dependency on a job that has ended and that it has forgotten since.
      if (std::string_view(error.what()).find("dependency problem") == std::string_view::npos) {
        throw;
      }
      report_ends();
      if (dependencies(array) == awaited) {
        throw;
      }
      --index;
    }
  }
  Queue queue;
  while (!schedule_.is_finished()) {
    queue = report_ends();
  }
  // These come after a failure, and Slurm has not come round to them.
  if (has_living(queue) && cluster_.cancel(name_)) {
    log::debug("cancelled the jobs that can no longer start");
  }
}

void Submission::submit(std::size_t index) {
  throw_if_stopped();
  const Array& array = arrays_[index];
  // So have the others: a job that they come after has failed.
  if (schedule_.has_ended(array.jobs.front())) {
    return;
  }
  std::vector<std::string> flags{
      "--parsable",
      "--job-name=" + name_,
      fmt::format("--array=0-{}{}", array.jobs.size() - 1,
                  array.width > 0 ? fmt::format("%{}", array.width) : ""),
      "--output=" + output_pattern(files_.log),
      "--open-mode=append",
  };
  if (const std::string awaited = dependencies(array); !awaited.empty()) {
    flags.push_back("--dependency=" + awaited);
    flags.emplace_back("--kill-on-invalid-dep=yes");
  }
  std::ranges::move(sbatch_flags(options_), std::back_inserter(flags));

  const std::filesystem::path script = files_.root / fmt::format("array-{}.sh", index);
  write_file(script, batch_script(array, jobs_, files_, options_.requeues, flags));
  flags.push_back(script);
  array_ids_[index] = cluster_.submit(std::move(flags));
  for (std::size_t element = 0; element < array.jobs.size(); ++element) {
    job_ids_[array.jobs[element]] = fmt::format("{}_{}", array_ids_[index], element);
  }
}

std::string Submission::dependencies(const Array& array) const {
  const auto is_open = [this](std::size_t job) { return !schedule_.has_ended(job); };
  std::vector<std::string> terms;
  for (const std::size_t job : array.after) {
    if (is_open(job)) {
      terms.push_back("afterok:" + job_ids_[job]);
    }
  }
  for (const std::size_t earlier : array.behind) {
    if (std::ranges::any_of(arrays_[earlier].jobs, is_open)) {
      terms.push_back("afterany:" + array_ids_[earlier]);
    }
  }
  return fmt::format("{}", fmt::join(terms, ","));
}

Queue Submission::report_ends() {
  Queue queue = watch_.next();
  throw_if_stopped();
  for (std::size_t job = 0; job < jobs_.size(); ++job) {
    // Slurm may drop a dependant before the failure that explains it shows.
    if (job_ids_[job].empty() || schedule_.has_ended(job) || schedule_.is_waiting(job)) {
      continue;
    }
    const auto line = queue.find(job_ids_[job]);
    const Entry* entry = line == queue.end() ? nullptr : &line->second;
    if (entry == nullptr || entry->end()) {
      schedule_.end(job, failure(job, entry));
    } else if (entry->state == "PENDING" && known_reasons_.insert(entry->reason).second) {
      log::info(fmt::format("Slurm job {} is waiting: {}", job_ids_[job], entry->reason));
    }
  }
  return queue;
}

std::string Submission::failure(std::size_t job, const Entry* entry) const {
  std::string text;
  if (entry != nullptr && entry->state != "FAILED") {
    text = *entry->end();
  } else if (const auto noted = noted_end(files_, job); noted && (!noted->empty() || !entry)) {
    text = *noted;
  } else {
    text = fmt::format("{}; see {}",
                       entry != nullptr ? fmt::format("{} ({})", *entry->end(), entry->reason)
                                        : "was cancelled or otherwise ended by Slurm",
                       files_.log.string());
  }
  return text.empty() ? text : fmt::format("{} (Slurm job {})", text, job_ids_[job]);
}

void Submission::throw_if_stopped() const {
  events_.throw_if_stopped();
  if (std::filesystem::exists(files_.cancelled)) {
    jobs::throw_cancelled();
  }
}

}  // namespace rimando::slurm
