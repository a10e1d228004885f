#include "common/classic/ranking/casting.hpp"

#include <algorithm>

namespace rimando::classic {
namespace {

// Log-odds. The penalties are no vetoes, since tags may be wrong.
constexpr float certain = 4;
constexpr float other_name = 4;
constexpr float other_gender = 4;
constexpr float other_number = 2;
constexpr float other_scene = 6;

/// The first few uses of "I" may be a preface's, or a speaker's.
constexpr std::uint32_t sure_narrator = 10;
/// In words.
constexpr NodeId longest_scene = 1000;

bool is_on_stage(const Character& character, NodeId word) {
  const auto next =
      std::ranges::lower_bound(character.places, word - std::min(word, longest_scene));
  return next != character.places.end() && *next <= word + longest_scene;
}

/// Against a mention being a character, when it is none of their names.
float penalty(const MentionFacts& facts, const Character& character) {
  if (facts.kind == MentionKind::name &&
      std::ranges::find_first_of(facts.name_keys, character.words) == facts.name_keys.end()) {
    return other_name;
  }
  // Or "the servant" would stay with whoever was once called so.
  if (facts.kind == MentionKind::nominal && !is_on_stage(character, facts.word)) {
    return other_scene;
  }
  if (facts.number == Number::plural) {
    // One person may be addressed in the plural.
    return facts.person == Person::third ? other_number : 0;
  }
  const bool shows_gender = !facts.polite && (facts.pronoun != PronounType::none ||
                                              facts.semantic_class == SemanticClass::person);
  return shows_gender && !agree(facts.gender, character.gender) ? other_gender : 0;
}

}  // namespace

Casting::Casting(const Discourse& discourse)
    : discourse_(&discourse),
      cast_(find_cast(discourse)),
      chain_ids_(discourse.size(), no_mention),
      character_of_(discourse.size(), no_character),
      latest_(cast_.characters.size(), no_mention),
      narrated_(discourse.size()) {}

void Casting::steer(MentionId anaphor, std::vector<Links::Candidate>& candidates) const {
  const MentionFacts& facts = (*discourse_)[anaphor];
  const CharacterId own = cast_.named[anaphor];
  if (is_narrating(facts) && narrator_ != no_mention &&
      narrated_[chain_ids_[narrator_]] >= sure_narrator) {
    demand(narrator_, candidates);
  } else if (own == no_character) {
    for (Links::Candidate& candidate : candidates) {
      if (const CharacterId character = character_of(candidate); character != no_character) {
        candidate.score -= penalty(facts, cast_.characters[character]);
      }
    }
  } else if (latest_[own] == no_mention) {
    introduce(facts, candidates);
  } else {
    demand(latest_[own], candidates);
  }
}

void Casting::demand(MentionId placed, std::vector<Links::Candidate>& candidates) const {
  std::erase_if(candidates, [&](const Links::Candidate& candidate) {
    return chain_ids_[candidate.antecedent] != chain_ids_[placed];
  });
  if (candidates.empty()) {
    candidates.push_back({placed, certain});
  }
  float& best = std::ranges::max_element(candidates, {}, &Links::Candidate::score)->score;
  best = std::max(best, certain);
}

void Casting::introduce(const MentionFacts& name, std::vector<Links::Candidate>& candidates) const {
  const auto narrates = [&](const Links::Candidate& candidate) {
    return narrated_[chain_ids_[candidate.antecedent]] >= sure_narrator;
  };
  const bool may_be_narrator = name.turn != 0 || name.role == Role::predicate ||
                               name.role == Role::apposition || name.role == Role::vocative;
  std::erase_if(candidates, [&](const Links::Candidate& candidate) {
    return character_of(candidate) != no_character || (narrates(candidate) && !may_be_narrator);
  });
  for (Links::Candidate& candidate : candidates) {
    // Only a narrator goes without a name for many scenes.
    const NodeId start = (*discourse_)[chain_ids_[candidate.antecedent]].word;
    candidate.score -= start + longest_scene < name.word && !narrates(candidate) ? other_scene : 0;
  }
}

void Casting::steer(MentionId anaphor, std::vector<Explanation>& explanations) const {
  std::vector<Links::Candidate> candidates;
  for (const Explanation& explanation : explanations) {
    if (explanation.score) {
      candidates.push_back({explanation.antecedent, *explanation.score});
    }
  }
  steer(anaphor, candidates);
  for (Explanation& explanation : explanations) {
    if (explanation.score && std::ranges::count(candidates, explanation.antecedent,
                                                &Links::Candidate::antecedent) == 0) {
      explanation = {.antecedent = explanation.antecedent,
                     .note = "the cast has it as someone else"};
    }
  }
  for (const auto [antecedent, score] : candidates) {
    const auto found = std::ranges::find(explanations, antecedent, &Explanation::antecedent);
    Explanation& own = found == explanations.end() ? explanations.emplace_back(antecedent) : *found;
    if (!own.score) {
      own.note = "the cast demands it";
    }
    if (const float change = score - own.score.value_or(0); change != 0) {
      own.reasons.push_back({"ranking", "cast", change});
    }
    own.score = score;
  }
}

void Casting::place(MentionId mention, MentionId antecedent) {
  const MentionId chain = antecedent == no_mention ? mention : chain_ids_[antecedent];
  chain_ids_[mention] = chain;
  if (cast_.named[mention] != no_character) {
    character_of_[chain] = cast_.named[mention];
  }
  if (character_of_[chain] != no_character) {
    latest_[character_of_[chain]] = mention;
  }
  if (cast_.has_narrator && is_narrating((*discourse_)[mention])) {
    ++narrated_[chain];
    if (narrator_ == no_mention || narrated_[chain] >= narrated_[chain_ids_[narrator_]]) {
      narrator_ = mention;
    }
  }
}

}  // namespace rimando::classic
