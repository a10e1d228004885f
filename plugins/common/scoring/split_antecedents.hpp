#pragma once

#include <cstdint>
#include <vector>

#include "common/scoring/metrics.hpp"

namespace rimando::scoring {

/// The entity metrics with split antecedents (Paun et al. 2023), as the Universal Anaphora scorer
/// has them. The set of an entity's antecedents counts as one more of its mentions. The sets of key
/// and response pair one to one, and a pair matches as far as the metric itself finds them alike.
class SplitAntecedents {
 public:
  /// `table` is that of the two documents, singletons included.
  SplitAntecedents(const Contingency& table, const Document& key, const Document& response);

  [[nodiscard]] Counts muc() const;
  [[nodiscard]] Counts b_cubed() const;
  [[nodiscard]] Counts ceaf_mentions() const;
  [[nodiscard]] Counts ceaf_entities() const;
  [[nodiscard]] Counts coreference_links() const;
  [[nodiscard]] Counts non_coreference_links() const;
  [[nodiscard]] Counts lea() const;

 private:
  using Metric = Counts (*)(const Contingency&);

  /// Two entities whose sets have a mention in common.
  struct Candidate {
    std::uint32_t key = 0;
    std::uint32_t response = 0;
    /// The mentions that the entities themselves share.
    double shared = 0;
    /// Of the one set against the other.
    Contingency members{};
  };

  struct Pair {
    const Candidate* entities = nullptr;
    double recall = 0;
    double precision = 0;
    double f1 = 0;
  };

  [[nodiscard]] std::vector<Pair> pair_by(Metric metric) const;
  /// The table with each pair as that part of a shared mention.
  [[nodiscard]] Contingency with_pairs(const std::vector<Pair>& pairs, double Pair::* part) const;

  /// Its sizes count the sets, and its cells do not.
  Contingency table_;
  /// By key, then by response.
  std::vector<Candidate> candidates_;
};

}  // namespace rimando::scoring
