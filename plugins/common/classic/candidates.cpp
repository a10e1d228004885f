#include "common/classic/candidates.hpp"

#include <algorithm>

namespace rimando::classic {
namespace {

constexpr std::size_t mentions_a_chain = 3;
constexpr std::size_t prominent_chains = 10;
constexpr std::size_t chains_a_word = 4;
constexpr std::size_t words_a_name = 4;

/// The keys under which a mention is filed, and under which it looks for others.
template <class Visit>
void for_each_word(const MentionFacts& facts, const Visit& visit) {
  if (facts.pronoun != PronounType::none) {
    return;
  }
  visit(facts.head_key);
  visit(facts.text_key);
  if (facts.acronym_key != 0) {
    visit(facts.acronym_key);
  }
  Hash whole_name = 0;
  for (std::size_t index = 0; index < std::min(facts.name_keys.size(), words_a_name); ++index) {
    visit(facts.name_keys[index]);
    whole_name = mix(whole_name, facts.name_keys[index]);
  }
  if (whole_name != 0) {
    visit(whole_name);
  }
}

}  // namespace

CandidateFinder::CandidateFinder(Discourse& discourse, std::size_t window)
    : discourse_(&discourse), window_(window), place_of_(discourse.size()) {
  discourse.reset();
}

void CandidateFinder::promote(MentionId mention, std::vector<MentionId>& latest,
                              std::size_t limit) const {
  std::erase_if(latest, [&](MentionId other) {
    return discourse_->chain_id(other) == discourse_->chain_id(mention);
  });
  latest.insert(latest.begin(), mention);
  latest.resize(std::min(latest.size(), limit));
}

void CandidateFinder::place(MentionId mention, MentionId antecedent) {
  discourse_->place(mention, antecedent);
  place_of_[mention] = static_cast<std::uint32_t>(placed_.size());
  placed_.push_back(mention);
  const MentionFacts& facts = (*discourse_)[mention];
  if (antecedent != no_mention || !facts.name.empty() ||
      facts.semantic_class == SemanticClass::person) {
    promote(mention, prominent_, prominent_chains);
  }
  for_each_word(facts, [&](Hash key) { promote(mention, by_word_[key], chains_a_word); });
}

void CandidateFinder::propose(MentionId mention) {
  if (discourse_->chain_id(mention) != no_mention) {
    proposed_.push_back(mention);
  }
}

void CandidateFinder::propose_sharing(Hash key) {
  if (const auto found = by_word_.find(key); found != by_word_.end()) {
    proposed_.insert(proposed_.end(), found->second.begin(), found->second.end());
  }
}

const std::vector<MentionPair>& CandidateFinder::find(MentionId anaphor) {
  const Discourse& discourse = *discourse_;
  proposed_.clear();
  for (std::size_t back = 1; back <= std::min(window_, placed_.size()); ++back) {
    const MentionId mention = placed_[placed_.size() - back];
    const auto same_chain = [&](MentionId other) {
      return discourse.chain_id(other) == discourse.chain_id(mention);
    };
    if (std::cmp_less(std::ranges::count_if(proposed_, same_chain), mentions_a_chain)) {
      proposed_.push_back(mention);
    }
  }
  proposed_.insert(proposed_.end(), prominent_.begin(), prominent_.end());

  const MentionFacts& facts = discourse[anaphor];
  for_each_word(facts, [&](Hash key) { propose_sharing(key); });
  propose(facts.syntactic_antecedent);
  if (facts.person != Person::third || facts.polite) {
    for (const std::uint32_t turn : {std::uint32_t{0}, facts.turn}) {
      propose(discourse.speaker_of(turn));
      propose(discourse.turns()[turn].listener);
    }
  }

  std::ranges::sort(proposed_, std::greater(), [&](MentionId id) { return place_of_[id]; });
  proposed_.erase(std::ranges::unique(proposed_).begin(), proposed_.end());
  return pair_with(anaphor, proposed_);
}

const std::vector<MentionPair>& CandidateFinder::pair_with(
    MentionId anaphor, const std::vector<MentionId>& antecedents) {
  const Discourse& discourse = *discourse_;
  const MentionFacts& facts = discourse[anaphor];
  pairs_.clear();
  MentionPair next{.anaphor = anaphor};
  for (const MentionId antecedent : antecedents) {
    const auto later = std::ranges::find(
        pairs_, discourse.chain_id(antecedent),
        [&](const MentionPair& pair) { return discourse.chain_id(pair.antecedent); });
    const bool is_latest = later == pairs_.end();
    MentionPair pair = is_latest ? next : *later;
    pair.antecedent = antecedent;
    pair.subject_rank = next.subject_rank;
    pair.mentions_between = static_cast<std::uint32_t>(placed_.size()) - 1 - place_of_[antecedent];
    pairs_.push_back(pair);

    const Chain& chain = discourse.chain(antecedent);
    const MentionFacts& candidate = discourse[antecedent];
    const bool agrees = agree(facts.gender, chain.gender) && agree(facts.number, chain.number) &&
                        (facts.turn != candidate.turn || agree(facts.person, candidate.person));
    next.rank += is_latest ? 1 : 0;
    next.agreeing_rank += is_latest && agrees ? 1 : 0;
    next.subject_rank +=
        agrees && candidate.role == Role::subject && (facts.turn == 0) == (candidate.turn == 0) ? 1
                                                                                                : 0;
  }
  return pairs_;
}

}  // namespace rimando::classic
