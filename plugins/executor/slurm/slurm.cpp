#include <fmt/format.h>

#include <fstream>
#include <random>

#include "rimando/io.hpp"
#include "rimando/log.hpp"
#include "submission.hpp"

namespace rimando::slurm {
namespace {

namespace fs = std::filesystem;

/// Jobs are found by a name that is recorded before the first is submitted. So a process that is
/// killed loses track of none, and an id that Slurm has reused misleads nobody.
std::string fresh_name() {
  std::random_device random;
  return fmt::format("rimando-{:08x}{:08x}", random(), random());
}

/// Empty when no job of the folder can be alive.
std::string recorded_name(const Files& files) {
  std::string name;
  std::ifstream(files.name) >> name;
  return name.starts_with("rimando-") && name.find(',') == std::string::npos ? name : "";
}

/// Leaves no job behind if `work` throws.
void cancel_on_failure(const std::string& name, const std::function<void()>& work) {
  try {
    work();
  } catch (...) {
    try {
      if (Cluster().cancel(name)) {
        log::info("cancelled the jobs in Slurm");
      }
    } catch (const Error& error) {
      log::error(error.what());
    }
    throw;
  }
}

class SlurmExecutor final : public Executor {
 public:
  explicit SlurmExecutor(Options options) : options_(std::move(options)) {}

  [[nodiscard]] std::size_t width() const override { return options_.jobs; }
  [[nodiscard]] std::size_t threads() const override { return options_.cpus; }

  void run(std::span<const Job> all, const fs::path& folder, const Ended& ended) const override {
    jobs::Schedule schedule(all, ended);
    if (all.empty()) {
      return;
    }
    await_earlier(folder);
    const Files files(folder);
    const std::string name = fresh_name();
    jobs::Events events(folder);
    Submission submission(all, schedule, options_, files, events, name);
    fs::remove_all(files.root);
    fs::create_directories(files.status);
    write_file(files.name, name + "\n");
    cancel_on_failure(name, [&] { submission.run(); });
    fs::remove(files.name);
  }

  void await_earlier(const fs::path& folder) const override {
    const Files files(folder);
    const std::string name = recorded_name(files);
    if (name.empty()) {
      return;
    }
    fs::remove(files.cancelled);
    jobs::Events events(folder);
    const Cluster cluster(&events);
    Watch watch(cluster, events, name, options_.poll);
    cancel_on_failure(name, [&] {
      for (bool is_first = true; has_living(watch.next()); is_first = false) {
        if (is_first) {
          log::info(fmt::format("waiting for the Slurm jobs named {}, from an earlier run", name));
        }
      }
    });
    fs::remove(files.name);
    if (fs::exists(files.cancelled)) {
      jobs::throw_cancelled();
    }
  }

  [[nodiscard]] bool cancel(const fs::path& folder) const override {
    const Files files(folder);
    const bool was_followed = jobs::ask_to_stop(folder);
    const std::string name = recorded_name(files);
    if (name.empty()) {
      return was_followed;
    }
    write_file(files.cancelled, "");
    return Cluster().cancel(name) || was_followed;
  }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::slurm

// Not `add<T>`, so that the further checks see where each value was written.
RIMANDO_LIBRARY(library) {
  using namespace rimando;
  Schema<slurm::Options> schema;
  slurm::declare(schema);
  library.add(Executor::kind, "slurm", schema.info(),
              [schema](const Config& values, const Context& /*context*/) {
                slurm::check_options(values);
                return std::make_unique<slurm::SlurmExecutor>(schema.read(values));
              });
}
