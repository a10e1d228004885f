#include "rimando/discourse.hpp"

#include <algorithm>
#include <cmath>

#include "discourse/facts.hpp"

namespace rimando {
namespace {

/// Keeps the leader unless the new value now has more votes.
template <class Value, std::size_t size>
void vote(Value value, std::uint32_t weight, std::array<std::uint32_t, size>& votes,
          Value& leader) {
  if (value != Value::unknown) {
    votes.at(static_cast<std::size_t>(value)) += weight;
    if (votes.at(static_cast<std::size_t>(value)) > votes.at(static_cast<std::size_t>(leader))) {
      leader = value;
    }
  }
}

void remember_words(const MentionFacts& facts, Chain& chain) {
  constexpr std::size_t most_words = 8;
  for (const Hash key : facts.name_keys) {
    if (chain.name_keys.size() < most_words && std::ranges::count(chain.name_keys, key) == 0) {
      chain.name_keys.push_back(key);
    }
  }
  if (facts.pronoun == PronounType::none && !facts.coordination) {
    std::erase(chain.head_keys, facts.head_key);
    if (chain.head_keys.size() == most_words) {
      chain.head_keys.erase(chain.head_keys.begin());
    }
    chain.head_keys.push_back(facts.head_key);
  }
}

}  // namespace

Discourse::Discourse(const Document& document, const Language& language)
    : Discourse(document, language, Workers(1)) {}

Discourse::Discourse(const Document& document, const Language& language, const Workers& workers)
    : tree_(document),
      language_(&language),
      facts_(gather_facts(tree_, language, workers)),
      turns_(gather_turns(tree_, language, facts_)) {
  reset();
}

const Constituents& Discourse::constituents() const {
  if (!constituents_) {
    constituents_ = std::make_shared<const Constituents>(tree_, *language_);
  }
  return *constituents_;
}

void Discourse::reset() {
  chain_ids_.assign(size(), no_mention);
  chains_.assign(size(), Chain());
  for (Turn& turn : turns_) {
    turn.speaker = no_mention;
    turn.listener = no_mention;
  }
}

void Discourse::place(MentionId mention, MentionId antecedent) {
  const MentionFacts& facts = facts_[mention];
  const float earlier = antecedent == no_mention ? 0 : salience(antecedent, facts.word);
  chain_ids_[mention] = antecedent == no_mention ? mention : chain_ids_[antecedent];
  Chain& chain = chains_[chain_ids_[mention]];
  ++chain.size;
  chain.last = mention;
  chain.salience = earlier + (facts.role == Role::subject ? 1.0F : 0.5F);
  if (facts.role == Role::subject) {
    chain.last_subject = mention;
  }
  if (!facts.name.empty()) {
    chain.last_name = mention;
  } else if (facts.kind == MentionKind::nominal) {
    chain.last_nominal = mention;
  }
  // A pronoun may have been placed wrongly; a name or a noun says what the entity is.
  const std::uint32_t weight = facts.pronoun == PronounType::none ? 3 : 1;
  vote(facts.polite ? Gender::unknown : facts.gender, weight, chain.genders, chain.gender);
  // One person may be addressed in the plural.
  const bool may_be_courtesy = facts.person == Person::second && chain.size > 1;
  vote(may_be_courtesy ? Number::unknown : facts.number, weight, chain.numbers, chain.number);
  vote(facts.semantic_class, weight, chain.classes, chain.semantic_class);
  remember_words(facts, chain);
  chain.has_talked = chain.has_talked || facts.reports != 0 || facts.role == Role::vocative;

  Turn& turn = turns_[facts.turn];
  if (facts.turn == 0) {
    ++chain.narrated.at(static_cast<std::size_t>(facts.person));
    chain.narrated_pronouns += facts.kind == MentionKind::pronoun ? 1 : 0;
  }
  if (facts.person == Person::first && facts.number != Number::plural) {
    turn.speaker = mention;
  } else if (facts.person == Person::second || facts.role == Role::vocative) {
    turn.listener = mention;
  }
}

float Discourse::salience(MentionId mention, NodeId at) const {
  constexpr float words_to_halve = 40;
  const Chain& own = chain(mention);
  const NodeId last = facts_[own.last].word;
  return own.salience * std::exp2(-static_cast<float>(at > last ? at - last : 0) / words_to_halve);
}

MentionId Discourse::speaker_of(std::uint32_t turn) const {
  // Two people take turns, so a turn with no sign of its speaker has that of the last but one.
  constexpr int furthest_guess = 3;
  for (int guess = 0; guess <= furthest_guess; ++guess, turn -= 2) {
    for (const MentionId mention : {turns_[turn].reported_speaker, turns_[turn].speaker}) {
      if (chain_id(mention) != no_mention) {
        return mention;
      }
    }
    if (turn <= 2) {
      break;
    }
    if (chain_id(turns_[turn - 1].listener) != no_mention) {
      return turns_[turn - 1].listener;
    }
  }
  return no_mention;
}

}  // namespace rimando
