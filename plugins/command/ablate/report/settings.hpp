#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "../grid.hpp"
#include "common/statistics/statistics.hpp"

namespace rimando::ablate {

/// The scorers of a grid, as one. A figure that a later scorer repeats is named "NAME-2".
class Scoreboard {
 public:
  explicit Scoreboard(const Config& scorers);

  [[nodiscard]] const std::vector<Config>& choices() const { return choices_; }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  /// The scorer behind a figure.
  [[nodiscard]] std::size_t scorer_of(std::size_t figure) const { return sources_[figure].first; }
  /// A figure's F1, from a sum of its scorer's tallies.
  [[nodiscard]] statistics::Metric metric(std::size_t figure) const;
  /// `tallies` has one list of documents for each scorer.
  [[nodiscard]] std::vector<Figure> figures(const std::vector<std::vector<Tally>>& tallies) const;

 private:
  std::vector<Config> choices_;
  std::vector<std::shared_ptr<const Scorer>> scorers_;
  std::vector<std::string> names_;
  /// For each figure, its scorer and its place there.
  std::vector<std::pair<std::size_t, std::size_t>> sources_;
};

/// Another system's predictions.
struct OutsideSystem {
  std::string name;
  Location location;
  std::vector<std::filesystem::path> files{};
  /// The test corpora that it joins, counted from 0; when empty, all whose documents it has.
  std::vector<std::size_t> tests{};
};

/// The keys `report` and `systems`, checked.
struct Settings {
  Settings(const Config& config, const Grid& grid);

  std::string title;
  Scoreboard scoreboard;
  std::vector<OutsideSystem> systems;
  /// Figures of the scoreboard: the one that systems are compared by, and those shown beside it.
  std::size_t metric = 0;
  std::vector<std::size_t> metrics;
  /// Empty for the first system that has results.
  std::string baseline;
  bool all_pairs = false;
  statistics::Draws draws;
  double level = 0.95;
  /// The systems whose errors and documents are shown.
  std::vector<std::string> analysed;
  Config tagger;
  /// Differs between any two settings.
  std::string fingerprint;

 private:
  void read_systems(const Config& listed, const Grid& grid);
  void read_metrics(const Config& report);
  void read_statistics(const Config& report, const std::vector<std::string>& names);
  void read_analysis(const Config& report, const std::vector<std::string>& names);
};

}  // namespace rimando::ablate
