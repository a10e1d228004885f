// Learning from a corpus that marks a pronoun here and there, and says nothing of the rest.
#include <algorithm>

#include "common/classic/gold_match.hpp"
#include "common/classic/ranking/links.hpp"
#include "common/classic/ranking/model.hpp"

namespace rimando::classic {
namespace {

enum class Standing : std::uint8_t { right, wrong, unknown };

/// A chain is right if it holds a marked antecedent or, for a pronoun that has none, no marked
/// mention at all. Such corpora pick their pronouns for referring to names, so they prove nothing
/// against a person who is only described.
Standing standing_of(const Discourse& discourse, const MentionPair& pair,
                     std::span<const MentionId> marked, std::span<const std::uint32_t> entities,
                     bool has_antecedent) {
  const auto is_telling = [&](MentionId other) {
    return discourse.chain_id(other) == discourse.chain_id(pair.antecedent) &&
           (!has_antecedent || entities[other] == entities[pair.anaphor]);
  };
  if (std::ranges::any_of(marked, is_telling) == has_antecedent) {
    return Standing::right;
  }
  const Chain& chain = discourse.chain(pair.antecedent);
  const bool is_only_described = chain.last_name == no_mention &&
                                 chain.last_nominal != no_mention &&
                                 chain.semantic_class == SemanticClass::person;
  return is_only_described ? Standing::unknown : Standing::wrong;
}

}  // namespace

void RankingModel::add_partial_lessons(const Example& example, Lessons& lessons) const {
  Discourse discourse(example.document, *language_);
  const std::vector<std::uint32_t> entities =
      gold_entities(discourse.tree(), *language_, example.document.mentions, example.gold);
  std::vector<MentionId> marked;
  Walk walk(*this, discourse, options_.rehearsal_bias);
  for (const MentionId anaphor : order(discourse)) {
    const MentionId antecedent = best_antecedent(walk.score(anaphor));
    if (entities[anaphor] != no_entity && discourse[anaphor].pronoun != PronounType::none) {
      const bool has_antecedent = example.gold.entities[entities[anaphor]].mentions.size() > 1;
      Question question;
      question.shared = walk.question_.shared;
      question.views = walk.question_.views;
      std::vector<std::uint32_t> right;
      for (std::size_t index = 0; index < walk.pairs_.size(); ++index) {
        const Standing standing =
            standing_of(discourse, walk.pairs_[index], marked, entities, has_antecedent);
        if (standing == Standing::right) {
          right.push_back(static_cast<std::uint32_t>(question.options().size()));
        }
        if (standing != Standing::unknown) {
          question.add_option() = walk.question_.options()[index];
        }
      }
      if (!right.empty()) {
        lessons.add(question, right, hash(example.document.id));
      }
    }
    walk.place(anaphor, antecedent);
    if (entities[anaphor] != no_entity) {
      marked.push_back(anaphor);
    }
  }
}

}  // namespace rimando::classic
