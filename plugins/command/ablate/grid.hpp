#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "rimando/trial.hpp"

namespace rimando::ablate {

struct Variant {
  std::string name;
  Trial trial;
};

/// One training and its predictions: a variant with a seed, a share of the data and a fold.
struct Run {
  std::size_t variant = 0;
  Trial trial;
  std::size_t part = 0;
  /// "ranking, seed 1, fold 2"
  std::string name;
  /// Under the output folder.
  std::filesystem::path folder;
  /// As they were when the grid was read, whatever becomes of the files.
  std::vector<Trial::Milestone> milestones;
  std::string fingerprint;
};

/// An ablation as its YAML describes it: checked, with nothing run.
class Grid {
 public:
  static constexpr std::size_t most_runs = 10'000;

  /// Whether the config has a key that only an ablation has.
  static bool is_described_by(const Config& config);

  /// Throws `ConfigError` with what is wrong in any variant.
  explicit Grid(const Config& config);

  [[nodiscard]] const std::vector<Variant>& variants() const { return variants_; }
  /// All of the first seed come first, so that a grid that is cut short is still a comparison.
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  /// Whether it trains on as much as its variant ever does, and so enters the comparison.
  [[nodiscard]] bool is_full(const Run& run) const;
  /// It has the test corpora and the scorers that all the variants share.
  [[nodiscard]] const Trial& first() const { return variants_.front().trial; }

 private:
  void read_repeats(const Config& config);
  void add_variants(const Config& config);
  void add_runs();

  std::vector<std::uint64_t> seeds_;
  /// Ascending.
  std::vector<double> shares_;
  std::vector<Variant> variants_;
  std::vector<Run> runs_;
};

}  // namespace rimando::ablate
