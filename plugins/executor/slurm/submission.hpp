#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "cluster.hpp"
#include "common/jobs/schedule.hpp"
#include "options.hpp"
#include "script.hpp"

namespace rimando::slurm {

/// Takes one set of jobs through the cluster. It keeps references to all its arguments.
class Submission {
 public:
  Submission(std::span<const Job> jobs, jobs::Schedule& schedule, const Options& options,
             const Files& files, jobs::Events& events, const std::string& name);

  /// Returns when all have ended. After an exception, some may still be queued.
  void run();

 private:
  void submit(std::size_t index);
  [[nodiscard]] std::string dependencies(const Array& array) const;
  /// Waits for the next look at the queue, and gives it.
  Queue report_ends();
  [[nodiscard]] std::string failure(std::size_t job, const Entry* entry) const;
  void throw_if_stopped() const;

  std::span<const Job> jobs_;
  jobs::Schedule& schedule_;
  const Options& options_;
  const Files& files_;
  jobs::Events& events_;
  const std::string& name_;
  Cluster cluster_;
  Watch watch_;
  std::vector<Array> arrays_;
  /// Slurm's ids, which are empty until the submission.
  std::vector<std::string> array_ids_;
  std::vector<std::string> job_ids_;
  /// Reasons for waiting that are routine, or have been told.
  std::set<std::string> known_reasons_{"None",
                                       "Priority",
                                       "Resources",
                                       "BeginTime",
                                       "Dependency",
                                       "DependencyNeverSatisfied",
                                       "JobArrayTaskLimit"};
};

}  // namespace rimando::slurm
