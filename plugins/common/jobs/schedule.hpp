#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rimando/executor.hpp"

namespace rimando::jobs {

/// Knows which jobs have ended and which may start, and reports each end once.
class Schedule {
 public:
  /// Throws `Error` for a job that breaks the rules of `Job`. Keeps a reference to `ended`.
  Schedule(std::span<const Job> jobs, const Executor::Ended& ended);

  /// The first job whose earlier jobs have all succeeded. Each is given once.
  std::optional<std::size_t> take_ready();
  /// A failure also ends all the jobs that come after this one.
  void end(std::size_t job, const std::string& failure);

  [[nodiscard]] bool has_ended(std::size_t job) const { return has_ended_[job]; }
  [[nodiscard]] bool is_waiting(std::size_t job) const { return awaited_[job] > 0; }
  [[nodiscard]] bool is_finished() const { return open_ == 0; }

 private:
  void report(std::size_t job, const std::string& failure);

  const Executor::Ended* ended_;
  std::vector<std::vector<std::size_t>> dependants_;
  std::vector<std::size_t> awaited_;
  std::vector<bool> has_ended_;
  std::set<std::size_t> ready_;
  std::size_t open_;
};

}  // namespace rimando::jobs
