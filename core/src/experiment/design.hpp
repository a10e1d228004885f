#pragma once

#include <cstdint>
#include <vector>

#include "experiment/corpus.hpp"

namespace rimando {

/// A path as it means the same from any folder.
std::filesystem::path anchored(const std::filesystem::path& path);

/// An experiment as its YAML describes it: checked, with nothing loaded or read.
struct Design {
  explicit Design(const Config& config);

  /// The corpora that a step learns from.
  [[nodiscard]] std::vector<CorpusChoice> training_corpora(const Step& step) const;

  /// The share of those that it takes.
  [[nodiscard]] double share_of(const Step& step) const { return step.train.is_null() ? share : 1; }
  [[nodiscard]] std::size_t folds_of(const CorpusChoice& corpus) const {
    return corpus.folded ? folds : 0;
  }
  /// How often the pipeline is trained: once a fold, then on everything if any test is not folded.
  [[nodiscard]] std::size_t parts() const;
  /// All the corpora and other data that a run reads.
  [[nodiscard]] std::vector<Config> data_names() const;

  void set_sampling(std::uint64_t new_seed, double new_share);

  /// `resolved` with absolute paths, so that it means the same in any folder.
  [[nodiscard]] Config portable_config() const;

  Catalogue catalogue;
  Plan plan;
  Layers given;
  std::vector<CorpusChoice> train;
  std::vector<CorpusChoice> dev;
  std::vector<CorpusChoice> test;
  std::vector<CorpusChoice> excluded;
  /// Of the documents in `train`.
  double share = 1;
  std::size_t folds = 0;
  /// Documents whose ids start with the same "folder/" stay in one fold.
  bool folds_by_folder = false;
  std::vector<Config> scorers;
  std::uint64_t seed = 1;
  /// The config with its defaults spelled out.
  Config resolved;

 private:
  void read_data(const Config& data, Problems& problems);
  void read_folds(const Config& value, Problems& problems);
  [[nodiscard]] std::vector<CorpusChoice> corpora_in_use() const;
  void check_inputs(Problems& problems) const;
};

}  // namespace rimando
