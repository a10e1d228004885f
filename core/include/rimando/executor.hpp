#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/plugin.hpp"

namespace rimando {

/// One process to run, in the caller's working directory and environment. It may be started again
/// after an interruption, so it keeps checkpoints of its own.
struct Job {
  /// The program's absolute path, then its arguments. No shell ever reads them as code.
  std::vector<std::string> command{};
  /// Its standard output and error are appended here. The folder exists.
  std::filesystem::path log{};
  /// Indices of earlier jobs. It fails without starting when one of them fails.
  std::vector<std::size_t> after{};
};

/// Runs jobs, on this machine or on others that share its files.
class RIMANDO_API Executor : public Plugin {
 public:
  static constexpr std::string_view kind = "executor";
  /// `failure` is empty for a job that exited with 0, and else says how it ended.
  using Ended = std::function<void(std::size_t job, const std::string& failure)>;

  ~Executor() override;

  /// How many jobs run at once; 0 when that is not known.
  [[nodiscard]] virtual std::size_t width() const = 0;
  /// The threads that each job may use.
  [[nodiscard]] virtual std::size_t threads() const = 0;

  /// Calls `ended` once for each job, on the calling thread, and returns when all have ended. Ready
  /// jobs start in their order. `folder` exists, and is the executor's own from one call to the
  /// next. SIGINT and SIGTERM stop the jobs and make it throw `Error`, and so does `cancel`.
  virtual void run(std::span<const Job> jobs, const std::filesystem::path& folder,
                   const Ended& ended) const = 0;
  /// Waits for jobs that outlived the process that ran them from `folder`, which may not exist.
  virtual void await_earlier(const std::filesystem::path& folder) const = 0;
  /// Stops whatever was started from `folder`, by any process, and tells whether there was any.
  [[nodiscard]] virtual bool cancel(const std::filesystem::path& folder) const = 0;
};

}  // namespace rimando
