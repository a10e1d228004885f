#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/environment.hpp"

namespace rimando::test {

/// Whether `condition` comes true within a minute.
bool eventually(const std::function<bool()>& condition);

/// A real cluster of one node, with ports, state and a munge key of its own. The node claims 8
/// CPUs, 4 GB and 2 GPUs, and is in the partitions "main" and "other". Its daemons and jobs end
/// with this object, or with a test that crashes. Without Slurm's programs, `required_program` ends
/// the test.
class SlurmCluster {
 public:
  /// `settings` are further lines of slurm.conf.
  explicit SlurmCluster(std::string_view settings = {});
  SlurmCluster(const SlurmCluster&) = delete;
  SlurmCluster& operator=(const SlurmCluster&) = delete;
  ~SlurmCluster();

  /// What `run_rimando` needs to reach it.
  [[nodiscard]] std::vector<std::string> environment() const;
  /// Runs one of Slurm's programs, which must succeed, and gives its standard output.
  std::string ask(const std::string& program,  // NOLINT(*-nodiscard)
                  const std::vector<std::string>& arguments) const;

 private:
  bool start(std::string_view settings);
  void stop();

  Scratch folder_;
  pid_t keeper_ = 0;
};

}  // namespace rimando::test
