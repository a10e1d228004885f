#include <memory>
#include <rimando/executor.hpp>
#include <string>
#include <vector>

namespace {

/// Changes the jobs, and has the executor `local` run them.
class Example final : public rimando::Executor {
 public:
  struct Options {
    int jobs = 1;
    int niceness = 10;
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Runs jobs on this machine, at a low priority");
    schema.option("jobs", &Options::jobs, "How many jobs run at once")
        .at_least(1)
        .affects(rimando::Affects::nothing);
    schema.option("niceness", &Options::niceness, "As for nice")
        .at_least(0)
        .at_most(19)
        .affects(rimando::Affects::nothing);
  }

  Example(Options options, const rimando::Context& context)
      : niceness_(std::to_string(options.niceness)),
        local_(context.create<Executor>(
            rimando::choose("{use: local, jobs: " + std::to_string(options.jobs) + "}"))) {}

  [[nodiscard]] std::size_t width() const override { return local_->width(); }
  [[nodiscard]] std::size_t threads() const override { return local_->threads(); }

  void run(std::span<const rimando::Job> jobs, const std::filesystem::path& folder,
           const Ended& ended) const override {
    std::vector<rimando::Job> changed(jobs.begin(), jobs.end());
    for (rimando::Job& job : changed) {
      // A job with no program to run is left for `local` to report.
      if (!job.command.empty() && std::filesystem::exists(job.command.front())) {
        job.command.insert(job.command.begin(), {"/usr/bin/env", "nice", "-n", niceness_});
      }
    }
    local_->run(changed, folder, ended);
  }
  void await_earlier(const std::filesystem::path& folder) const override {
    local_->await_earlier(folder);
  }
  [[nodiscard]] bool cancel(const std::filesystem::path& folder) const override {
    return local_->cancel(folder);
  }

 private:
  std::string niceness_;
  std::unique_ptr<Executor> local_;
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
