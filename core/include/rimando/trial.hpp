#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "rimando/cache.hpp"
#include "rimando/scorer.hpp"
#include "rimando/workers.hpp"

namespace rimando {

struct Design;

/// An experiment that does no work twice, with the results of `run_experiment`. What each stage
/// learns and predicts goes into a `Cache`, and each of its parts can run in a process of its own.
class Trial {
 public:
  /// A piece of work: training one stage, or taking the corpora through it.
  struct Milestone {
    /// Equal in all trials that share this work and all before it.
    std::string key;
    /// "training encoder ranking"
    std::string label;
  };

  struct Version {
    std::string plugin;
    int version = 1;
    /// Of its library.
    std::string digest;
  };

  struct DataFile {
    std::filesystem::path path;
    std::string digest;
  };

  /// A part's share of one test corpus.
  struct Prediction {
    std::size_t test = 0;
    std::vector<std::string> given{};
    /// It does not have the key's words, and is scored through its text.
    bool by_text = false;
    std::filesystem::path file{};
    /// The documents' places in the corpus.
    std::vector<std::size_t> documents{};
    /// For each scorer, one a document.
    std::vector<std::vector<Tally>> tallies{};
  };

  /// Costs are those of the process that did the work, whether this one or an earlier one.
  struct Outcome {
    std::vector<Prediction> predictions;
    /// Seconds on the clock, one for each milestone.
    std::vector<double> seconds;
    /// The labels of the milestones that this process did not find in the cache.
    std::vector<std::string> computed;
    double training_seconds = 0;
    double peak_megabytes = 0;
    /// In words a CPU second; 0 when it was not measured.
    double speed = 0;
  };

  /// What to do of one part.
  struct Task {
    std::size_t part = 0;
    /// Whether to measure its speed too: on one thread, with the caches paused, on the opening
    /// documents of the first test corpus.
    bool timed = false;
  };

  /// Checks the config as `check_experiment` does.
  explicit Trial(const Config& config);
  /// The same experiment with another `seed` and `data.share`.
  [[nodiscard]] Trial with(std::uint64_t seed, double share) const;

  /// With every default and with absolute paths.
  [[nodiscard]] Config config() const;
  [[nodiscard]] std::uint64_t seed() const;
  [[nodiscard]] double share() const;
  [[nodiscard]] std::vector<std::string> gold_stages() const;
  [[nodiscard]] std::vector<Version> versions() const;
  [[nodiscard]] std::vector<DataFile> data_files() const;

  [[nodiscard]] std::vector<std::string> test_names() const;
  /// The folds that a test corpus is cut into; 0 when it is tested whole.
  [[nodiscard]] std::size_t folds_of(std::size_t test) const;
  [[nodiscard]] std::vector<Document> read_key(std::size_t test) const;
  /// Reads the test corpora and cuts the folds, to throw now what a run would.
  void check_tests() const;

  /// The folds, and after them the training on everything, if any test corpus needs that.
  [[nodiscard]] std::size_t parts() const;
  [[nodiscard]] bool is_fold(std::size_t part) const;
  [[nodiscard]] std::vector<Milestone> milestones(std::size_t part) const;
  /// Differs between any two parts whose results could.
  [[nodiscard]] std::string fingerprint(std::size_t part) const;

  /// Leaves the first `milestones` in the cache.
  void prepare(const Task& task, std::size_t milestones, const Cache& cache,
               const Workers& workers) const;
  /// Writes the predictions into `folder`, which exists.
  [[nodiscard]] Outcome run(const Task& task, const std::filesystem::path& folder,
                            const Cache& cache, const Workers& workers) const;

 private:
  std::shared_ptr<const Design> design_;
};

}  // namespace rimando
