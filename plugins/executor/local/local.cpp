#include <fcntl.h>

#include <algorithm>
#include <chrono>
#include <map>

#include "common/jobs/events.hpp"
#include "common/jobs/schedule.hpp"
#include "rimando/cores.hpp"
#include "rimando/executor.hpp"

namespace rimando {
namespace {

using namespace std::chrono_literals;

/// The time from SIGTERM to SIGKILL.
constexpr auto grace = 3s;

/// The jobs that are running. None outlives this object.
class Children {
 public:
  explicit Children(jobs::Events& events) : events_(&events) {}
  Children(const Children&) = delete;
  Children& operator=(const Children&) = delete;

  ~Children() {
    send(SIGTERM);
    const auto limit = std::chrono::steady_clock::now() + grace;
    for (const auto& [process, job] : running_) {
      while (!jobs::has_exited(process) && std::chrono::steady_clock::now() < limit) {
        events_->wait(100ms);
      }
      jobs::finish(process);
    }
  }

  [[nodiscard]] std::size_t size() const { return running_.size(); }

  /// Gives the reason if it cannot start.
  std::string start(std::size_t index, const Job& job) {
    try {
      const jobs::Handle log(
          ::open(job.log.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
      if (!log.is_open()) {
        jobs::fail_to("write " + job.log.string());
      }
      running_.emplace(jobs::start_process(job.command, log, log), index);
      return {};
    } catch (const Error& error) {
      return error.what();
    }
  }

  void collect(jobs::Schedule& schedule) {
    for (auto child = running_.begin(); child != running_.end();) {
      const auto [process, job] = *child;
      if (!jobs::has_exited(process)) {
        ++child;
        continue;
      }
      child = running_.erase(child);
      const int status = jobs::finish(process);
      // A signal to a whole session or service reaches the jobs too, and is no failure of theirs.
      events_->throw_if_stopped();
      schedule.end(job, jobs::describe_end(status));
    }
  }

  void send(int signal) const {
    for (const auto& [process, job] : running_) {
      ::killpg(process, signal);
    }
  }

 private:
  jobs::Events* events_;
  std::map<pid_t, std::size_t> running_;
};

class LocalExecutor final : public Executor {
 public:
  struct Options {
    int jobs = 1;
    int threads = 0;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("Runs jobs as processes of this machine");
    schema.option("jobs", &Options::jobs, "How many jobs run at once")
        .at_least(1)
        .affects(Affects::nothing);
    schema
        .option("threads", &Options::threads, "Threads of each job; 0 divides the cores among them")
        .at_least(0)
        .affects(Affects::nothing);
  }

  explicit LocalExecutor(Options options) : options_(options) {}

  [[nodiscard]] std::size_t width() const override { return options_.jobs; }

  [[nodiscard]] std::size_t threads() const override {
    return options_.threads > 0 ? options_.threads
                                : std::max<std::size_t>(1, usable_cores() / width());
  }

  void run(std::span<const Job> all, const std::filesystem::path& folder,
           const Ended& ended) const override {
    jobs::Schedule schedule(all, ended);
    jobs::Events events(folder);
    Children children(events);
    while (!schedule.is_finished()) {
      events.throw_if_stopped();
      if (jobs::Events::take_suspension()) {
        children.send(SIGSTOP);
        std::raise(SIGSTOP);
        children.send(SIGCONT);
      }
      const auto next = children.size() < width() ? schedule.take_ready() : std::nullopt;
      if (!next) {
        events.wait();
        children.collect(schedule);
      } else if (const std::string failure = children.start(*next, all[*next]); !failure.empty()) {
        schedule.end(*next, failure);
      }
    }
    events.throw_if_stopped();
  }

  /// No job outlives the process that runs it.
  void await_earlier(const std::filesystem::path& /*folder*/) const override {}

  [[nodiscard]] bool cancel(const std::filesystem::path& folder) const override {
    return jobs::ask_to_stop(folder);
  }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) { library.add<rimando::LocalExecutor>("local"); }
