#pragma once

#include <span>
#include <vector>

#include "rimando/feature.hpp"

namespace rimando::ranking {

/// Raises the scores of each chain's candidates until its best one carries the probability of them
/// all, since the ranker learns to spread that over any of the right antecedents.
void pool_by_chain(const Discourse& discourse, std::span<const MentionPair> pairs,
                   std::span<float> scores);

/// Mentions are not resolved in reading order, so some chose a later one. This turns all choices
/// into links to earlier mentions whose best ones build the same chains.
void point_backwards(const Discourse& discourse, Links& links);

}  // namespace rimando::ranking
