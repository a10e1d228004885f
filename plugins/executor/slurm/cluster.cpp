#include "cluster.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <thread>
#include <tuple>

#include "common/jobs/filter.hpp"
#include "rimando/error.hpp"
#include "rimando/log.hpp"

namespace rimando::slurm {
namespace {

using namespace std::chrono_literals;

/// Slurm's default, for a cluster that does not tell its own.
constexpr std::size_t usual_array_size = 1001;

std::string require_program(const std::string& name) {
  if (std::optional<std::string> program = jobs::find_program(name)) {
    return *std::move(program);
  }
  throw Error({}, fmt::format("the executor \"slurm\" needs {}, which is not on the PATH", name),
              "run this on a cluster's login node, or choose the executor \"local\"");
}

std::string text_of(const jobs::Handle& file) {
  std::string text(::lseek(file.number(), 0, SEEK_END), '\0');
  if (::pread(file.number(), text.data(), text.size(), 0) != std::ssize(text)) {
    jobs::fail_to("read the output of Slurm's programs");
  }
  return text.erase(text.find_last_not_of('\n') + 1);
}

void wait_once(jobs::Events& events, std::optional<std::chrono::milliseconds> limit = {}) {
  events.wait(limit);
  if (jobs::Events::take_suspension()) {
    std::raise(SIGSTOP);
  }
  events.throw_if_stopped();
}

std::optional<std::size_t> setting(const std::string& config, std::string_view key) {
  const std::size_t start = config.find(key);
  std::size_t value = 0;
  if (start != std::string::npos &&
      std::istringstream(config.substr(config.find('=', start) + 1, 20)) >> value) {
    return value;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> Entry::end() const {
  static constexpr auto ends = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"COMPLETED", ""},
      {"FAILED", "failed in Slurm"},
      {"CANCELLED", "was cancelled from outside"},
      {"TIMEOUT", "ran out of time; raise the executor's option \"time\" or \"requeues\""},
      {"OUT_OF_MEMORY", "ran out of memory; raise the executor's option \"memory\""},
      {"PREEMPTED", "was preempted, and not requeued"},
      {"NODE_FAIL", "lost its node, and was not requeued"},
      {"BOOT_FAIL", "got a node that failed to boot"},
      {"DEADLINE", "missed its deadline"},
  });
  for (const auto& [name, failure] : ends) {
    if (name == state) {
      return std::string(failure);
    }
  }
  return std::nullopt;
}

bool has_living(const Queue& queue) {
  return std::ranges::any_of(queue, [](const auto& line) { return !line.second.end(); });
}

Cluster::Cluster(jobs::Events* events) : events_(events) {
  for (const char* program : {"sbatch", "squeue", "scancel", "scontrol"}) {
    programs_[program] = require_program(program);
  }
}

std::size_t Cluster::most_elements() const {
  std::string config;
  try {
    config = call("scontrol", {"show", "config"});
  } catch (const Error& error) {
    log::debug(error.what());
  }
  const std::size_t size = setting(config, "MaxArraySize").value_or(usual_array_size);
  const std::size_t most = std::min(size, setting(config, "max_array_tasks").value_or(size));
  if (most == 0) {
    throw Error({}, "this cluster allows no job arrays",
                "submit one job that uses the executor \"local\"");
  }
  return most;
}

std::string Cluster::submit(std::vector<std::string> arguments) const {
  const std::string answer = call("sbatch", std::move(arguments), "SBATCH_WAIT=");
  // The last line is "ID" or "ID;CLUSTER". A site's wrapper may print others before it.
  std::string id = answer.substr(answer.rfind('\n') + 1);
  id = id.substr(0, id.find(';'));
  if (id.empty() || id.find_first_not_of("0123456789") != std::string::npos) {
    throw Error(fmt::format("sbatch gave no job id, but {:?}", answer));
  }
  return id;
}

Queue Cluster::queue(const std::string& name) const {
  // The user's SQUEUE_PARTITION and the like would hide jobs.
  std::istringstream lines(call("squeue",
                                {"--noheader", "--all", "--array", "--states=all", "--name=" + name,
                                 fmt::format("--user={}", ::getuid()), "--format=%F_%K %T %r"},
                                "SQUEUE_"));
  Queue queue;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string id;
    Entry entry;
    if (words >> id >> entry.state && id.find_first_not_of("0123456789") == id.find('_')) {
      std::getline(words >> std::ws, entry.reason);
      queue[id] = std::move(entry);
    }
  }
  return queue;
}

bool Cluster::cancel(const std::string& name) const {
  const auto is_standing = [](const auto& line) {
    return !line.second.end() && line.second.state != "COMPLETING";
  };
  bool any = false;
  std::string failure;
  for (auto pause = 100ms; pause < 10s; pause *= 2) {
    std::optional<Queue> jobs;
    try {
      jobs = queue(name);
      if (!has_living(*jobs)) {
        return any;
      }
      any = true;
    } catch (const Error& error) {
      log::debug(error.what());
    }
    try {
      if (!jobs || std::ranges::any_of(*jobs, is_standing)) {
        std::ignore =
            call("scancel", {"--name=" + name, fmt::format("--user={}", ::getuid())}, "SCANCEL_");
        any = true;
      }
      failure.clear();
    } catch (const Error& error) {
      failure = error.what();
    }
    std::this_thread::sleep_for(pause);
  }
  if (!failure.empty()) {
    throw Error({}, failure, "cancel the jobs later, with: scancel --name=" + name);
  }
  return any;
}

std::string Cluster::call(const std::string& program, std::vector<std::string> arguments,
                          std::string_view hidden) const {
  const jobs::Handle out = jobs::memory_file();
  const jobs::Handle err = jobs::memory_file();
  arguments.insert(arguments.begin(), programs_.at(program));
  const pid_t process = jobs::start_process(std::move(arguments), out, err, hidden);
  try {
    while (events_ != nullptr && !jobs::has_exited(process)) {
      wait_once(*events_);
    }
  } catch (const Error&) {
    jobs::finish(process);
    throw;
  }
  if (const int status = jobs::reap(process); status != 0) {
    throw Error(fmt::format("{} {}:\n{}", program, jobs::describe_end(status), text_of(err)));
  }
  return text_of(out);
}

Watch::Watch(const Cluster& cluster, jobs::Events& events, std::string name, double longest_pause)
    : cluster_(&cluster),
      events_(&events),
      name_(std::move(name)),
      longest_pause_(std::chrono::ceil<Clock::duration>(longest_pause * 1s)) {}

Queue Watch::next() {
  for (bool has_failed = false;; has_failed = true) {
    while (Clock::now() < due_) {
      wait_once(*events_, std::max(0ms, std::chrono::ceil<decltype(0ms)>(due_ - Clock::now())));
    }
    std::optional<Queue> queue;
    try {
      queue = cluster_->queue(name_);
    } catch (const Error& error) {
      events_->throw_if_stopped();
      if (!has_failed) {
        log::warning(
            fmt::format("{}\nThe jobs go on, and squeue will be asked again", error.what()));
      }
    }
    const Clock::time_point now = Clock::now();
    due_ = now + std::min(longest_pause_, 1s + (now - start_) / 8);
    if (queue) {
      return *std::move(queue);
    }
  }
}

}  // namespace rimando::slurm
