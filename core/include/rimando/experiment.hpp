#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rimando/config.hpp"
#include "rimando/scorer.hpp"
#include "rimando/workers.hpp"

namespace rimando {

struct TestResult {
  std::string corpus{};
  /// The input layers that the pipeline was given; none means raw text.
  std::vector<std::string> given{};
  std::size_t documents = 0;
  std::vector<Figure> figures{};
  /// Above 0, the figures are pooled over that many folds.
  std::size_t folds = 0;
};

struct ExperimentResults {
  /// Stages that read the key's own annotation.
  std::vector<std::string> gold_stages{};
  /// `data.folds`, or 0.
  std::size_t folds = 0;
  std::vector<TestResult> tests{};
};

/// The keys that its config may have.
std::vector<std::string> experiment_keys();

/// Checks keys, options, layers, models and corpus files, without loading any plugin or weights.
/// Gives the config with its defaults spelled out, or throws with all that is wrong.
Config check_experiment(const Config& config);

/// Trains, predicts and scores, and writes the run folder `out`.
ExperimentResults run_experiment(const Config& config, const std::filesystem::path& out,
                                 const Workers& workers);

/// One JSON object on one line.
std::string to_json(const ExperimentResults& results);
std::string to_table(const ExperimentResults& results);

}  // namespace rimando
