#include "job.hpp"

#include <fmt/format.h>

#include <chrono>

#include "record.hpp"

namespace rimando::ablate {

std::vector<std::string> command_for(const Assignment& assignment, std::size_t threads) {
  return {std::filesystem::read_symlink("/proc/self/exe"),
          "ablate",
          std::filesystem::absolute(assignment.folder / config_file),
          "--threads",
          std::to_string(threads),
          "--job",
          fmt::format("{{part: {}, timed: {}, milestones: {}}}", assignment.task.part,
                      assignment.task.timed, assignment.milestones)};
}

void work(const std::filesystem::path& config, const std::string& job, std::size_t threads) {
  const auto start = std::chrono::steady_clock::now();
  const Config orders = Config::parse(job, "--job");
  const Trial::Task task{static_cast<std::size_t>(orders["part"].as_integer()),
                         orders["timed"].as_bool()};
  const Trial trial(Config::load(config));
  const Workers workers(threads);
  if (const std::size_t milestones = orders["milestones"].as_integer(); milestones > 0) {
    trial.prepare(task, milestones, Cache(), workers);
    return;
  }
  Record record{.fingerprint = trial.fingerprint(task.part)};
  for (const Trial::Milestone& milestone : trial.milestones(task.part)) {
    record.milestones.push_back(milestone.label);
  }
  record.outcome = trial.run(task, config.parent_path(), Cache(), workers);
  record.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  write_record(config.parent_path(), record, trial, task.part);
}

}  // namespace rimando::ablate
