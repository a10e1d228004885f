#pragma once

#include <cstdint>
#include <vector>

#include "experiment/corpus.hpp"

namespace rimando {

/// An experiment as its YAML describes it: checked, with nothing loaded or read.
struct Design {
  explicit Design(const Config& config);

  /// The corpora that a step learns from.
  [[nodiscard]] std::vector<CorpusChoice> training_corpora(const Step& step) const;

  /// `resolved` with absolute paths, so that it means the same in any folder.
  [[nodiscard]] Config portable_config() const;

  Catalogue catalogue;
  Plan plan;
  Layers given;
  std::vector<CorpusChoice> train;
  std::vector<CorpusChoice> dev;
  std::vector<CorpusChoice> test;
  std::vector<CorpusChoice> excluded;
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
  void check_inputs(Problems& problems) const;
};

}  // namespace rimando
