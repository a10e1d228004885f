#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/jobs/events.hpp"

namespace rimando::slurm {

/// A line of `squeue`.
struct Entry {
  std::string state;
  std::string reason;

  /// For a job that is over, what Slurm knows of its end, as `Executor::Ended` takes it.
  [[nodiscard]] std::optional<std::string> end() const;
};

/// By Slurm's ids of elements, such as "17_0".
using Queue = std::map<std::string, Entry>;

bool has_living(const Queue& queue);

/// Slurm's programs. Every failure is an `Error` with the program's own message.
class Cluster {
 public:
  /// Finds them on the path. With `events`, a request to stop ends any call, as an `Error`.
  explicit Cluster(jobs::Events* events = nullptr);

  [[nodiscard]] std::size_t most_elements() const;
  /// Gives the array's id.
  [[nodiscard]] std::string submit(std::vector<std::string> arguments) const;
  /// This user's jobs of that name, with those that have ended and are not yet forgotten.
  [[nodiscard]] Queue queue(const std::string& name) const;
  /// Cancels them, and waits a while for their end. Tells whether any was alive.
  [[nodiscard]] bool cancel(const std::string& name) const;

 private:
  [[nodiscard]] std::string call(const std::string& program, std::vector<std::string> arguments,
                                 std::string_view hidden = {}) const;

  jobs::Events* events_;
  std::map<std::string, std::string> programs_;
};

/// Follows the queue, asking less often as time goes by, and waits out failures of `squeue`.
class Watch {
 public:
  Watch(const Cluster& cluster, jobs::Events& events, std::string name, double longest_pause);

  /// The first call does not wait.
  Queue next();

 private:
  using Clock = std::chrono::steady_clock;

  const Cluster* cluster_;
  jobs::Events* events_;
  std::string name_;
  Clock::duration longest_pause_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point due_ = start_;
};

}  // namespace rimando::slurm
