#pragma once

#include <span>
#include <vector>

#include "rimando/feature.hpp"

namespace rimando::classic {

/// Raises the scores of each chain's candidates until its best one carries the probability of them
/// all, since the ranker learns to spread that over any of the right antecedents.
void pool_by_chain(const Discourse& discourse, std::span<const MentionPair> pairs,
                   std::span<float> scores);

/// The first of the best, if it beats a new entity; else `no_mention`.
MentionId best_antecedent(std::span<const Links::Candidate> candidates);

/// Mentions are not resolved in reading order, so some chose a later one. This turns all choices
/// into links to earlier mentions whose best ones build the same chains. `chain_ids` has,
/// for each mention, the one that opened its chain.
void point_backwards(std::span<const MentionId> chain_ids, Links& links);

}  // namespace rimando::classic
