#include "common/classic/ranking/links.hpp"

#include <algorithm>

#include "common/classic/ranker.hpp"

namespace rimando::classic {

void pool_by_chain(const Discourse& discourse, std::span<const MentionPair> pairs,
                   std::span<float> scores) {
  std::vector<float> own;
  for (std::size_t first = 0; first < pairs.size(); ++first) {
    const auto same_chain = [&](const MentionPair& pair) { return pair.rank == pairs[first].rank; };
    if (discourse.chain(pairs[first].antecedent).size == 1 ||
        std::ranges::any_of(pairs.first(first), same_chain)) {
      continue;
    }
    own.clear();
    for (std::size_t index = first; index < pairs.size(); ++index) {
      if (same_chain(pairs[index])) {
        own.push_back(scores[index]);
      }
    }
    const float gain = log_sum_exp(own) - std::ranges::max(own);
    for (std::size_t index = first; index < pairs.size(); ++index) {
      scores[index] += same_chain(pairs[index]) ? gain : 0;
    }
  }
}

MentionId best_antecedent(std::span<const Links::Candidate> candidates) {
  const auto best = std::ranges::max_element(candidates, {}, &Links::Candidate::score);
  return best == candidates.end() || best->score <= 0 ? no_mention : best->antecedent;
}

void point_backwards(std::span<const MentionId> chain_ids, Links& links) {
  constexpr float margin = 1e-3F;
  std::vector<float> confidence(chain_ids.size());
  std::vector<MentionId> previous_in_chain(chain_ids.size(), no_mention);
  for (MentionId mention = 0; mention < chain_ids.size(); ++mention) {
    std::vector<Links::Candidate>& candidates = links.candidates[mention];
    const MentionId previous = std::exchange(previous_in_chain[chain_ids[mention]], mention);
    const auto best = std::ranges::max_element(candidates, {}, &Links::Candidate::score);
    const bool is_linked = chain_ids[mention] != mention;
    confidence[mention] = is_linked ? best->score : 0;
    const bool points_backwards = is_linked && best->antecedent < mention;
    std::erase_if(candidates, [&](const Links::Candidate& candidate) {
      return candidate.antecedent > mention ||
             (!points_backwards && candidate.antecedent == previous);
    });
    if (previous == no_mention) {
      // It opens its chain after all, so its choice takes the place of "a new entity".
      for (Links::Candidate& candidate : candidates) {
        candidate.score -= confidence[mention];
      }
    } else if (!points_backwards) {
      candidates.push_back(
          {previous, (is_linked ? confidence[mention] : confidence[previous]) + margin});
    }
  }
}

}  // namespace rimando::classic
