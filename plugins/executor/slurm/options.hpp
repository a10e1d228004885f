#pragma once

#include <string>
#include <vector>

#include "rimando/schema.hpp"

namespace rimando::slurm {

/// An empty text leaves the choice to the cluster.
struct Options {
  std::string partition{};
  std::string account{};
  std::string qos{};
  std::string gpus{};
  int cpus = 1;
  std::string time{};
  std::string memory{};
  int jobs = 0;
  int requeues = 3;
  int warning = 30;
  double poll = 30;
  std::vector<std::string> sbatch{};
};

void declare(Schema<Options>& schema);

/// Checks what a schema cannot say, in a choice that has passed it. Throws `ConfigError`.
void check_options(const Config& values);

/// What the options ask of `sbatch`, a word each.
std::vector<std::string> sbatch_flags(const Options& options);

}  // namespace rimando::slurm
