#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../folder.hpp"
#include "settings.hpp"

namespace rimando::ablate {

/// A system's results on a whole test corpus with one seed and share, pooled over any folds.
struct Repeat {
  enum class State : std::uint8_t { done, not_run, failed };

  /// Nothing for an outside system.
  std::optional<std::uint64_t> seed{};
  double share = 1;
  /// Whether it enters the comparison, and not the learning curve alone.
  bool is_full = true;
  /// The rest is there only when it is done.
  State state = State::done;
  std::vector<const Trial::Prediction*> predictions{};
  /// For each scorer, one a document in the corpus's order.
  std::vector<std::vector<Tally>> tallies{};
  std::vector<Figure> figures{};
  /// The mean and the most over its folds.
  double training_seconds = 0;
  double peak_megabytes = 0;
};

struct System {
  std::string name{};
  std::vector<Repeat> repeats{};
  /// An outside system's documents, in the corpus's order; empty for a variant.
  std::vector<Document> response{};
  bool by_text = false;
  /// "given words, zeros, with gold-mentions"; empty when that is not known.
  std::string setting{};
  std::size_t folds = 0;
  /// In words a CPU second; 0 when not measured.
  double speed = 0;

  /// Of the metric; nothing when no repeat counts.
  std::optional<statistics::Spread> score{};
  statistics::Interval interval{};

  /// Those that are done, at full size or else at `share`.
  [[nodiscard]] std::vector<const Repeat*> counted(std::optional<double> share = {}) const;
  /// Its shares that have results, ascending.
  [[nodiscard]] std::vector<double> shares() const;
};

/// One system's score less another's.
struct Difference {
  enum class Verdict : std::uint8_t { better, worse, unclear, too_few_documents, too_few_samples };

  std::size_t system = 0;
  std::size_t against = 0;
  double points = 0;
  statistics::Interval interval{};
  double p = 1;
  double holm_p = 1;
  Verdict verdict = Verdict::unclear;
};

std::string_view to_string(Difference::Verdict verdict);
std::string_view to_string(Repeat::State state);

/// All the systems on one test corpus.
struct Comparison {
  std::string corpus{};
  std::size_t documents = 0;
  std::vector<System> systems{};
  std::vector<Difference> differences{};
};

/// One figure's F1 over some repeats.
statistics::Spread spread_of(const std::vector<const Repeat*>& repeats, std::size_t figure);
/// Each figure's means over some repeats.
std::vector<Figure> mean_figures(const std::vector<const Repeat*>& repeats);

/// The variants' results on a test corpus. They point into `records`.
std::vector<System> gather_variants(const Grid& grid, const Records& records, std::size_t test,
                                    const Scoreboard& scoreboard);

Comparison compare(std::string corpus, std::vector<System> systems, const Settings& settings,
                   const Workers& workers);

}  // namespace rimando::ablate
