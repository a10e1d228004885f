#pragma once

#include <vector>

#include "common/scoring/counts.hpp"
#include "common/scoring/matching.hpp"

namespace rimando::scoring {

/// All that the entity metrics need: how many mentions each pair of entities has in common.
struct Contingency {
  /// Mentions by entity; 0 for an entity that is not scored.
  std::vector<double> key_sizes;
  std::vector<double> response_sizes;
  /// Only the pairs that have any.
  std::vector<Edge> cells;
};

/// The cells, from the key's and the response's entity of each matched mention.
std::vector<Edge> count_pairs(std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs);
Contingency tabulate(const Matching& matching);

Counts mention_detection(const Contingency& table);
/// Vilain et al. 1995.
Counts muc(const Contingency& table);
/// Bagga and Baldwin 1998, with predicted mentions as in Pradhan et al. 2014.
Counts b_cubed(const Contingency& table);
/// Luo 2005.
Counts ceaf_mentions(const Contingency& table);
Counts ceaf_entities(const Contingency& table);
/// The two halves of BLANC (Luo et al. 2014).
Counts coreference_links(const Contingency& table);
Counts non_coreference_links(const Contingency& table);
/// Moosavi and Strube 2016.
Counts lea(const Contingency& table);

/// The mean of the F1 of MUC, B³ and CEAF-e, as a percentage.
double conll_mean(const Counts& by_links, const Counts& by_mentions, const Counts& by_entities);

/// The mention overlap ratio (Žabokrtský et al. 2022), which pairs mentions in its own way.
Counts mention_overlap(const Matching& matching);
/// The anaphor-level score of zeros (Tuggener 2014; Žabokrtský et al. 2022).
Counts zero_anaphors(const Matching& matching);

}  // namespace rimando::scoring
