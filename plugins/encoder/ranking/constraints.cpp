#include "constraints.hpp"

#include <algorithm>

namespace rimando::ranking {
namespace {

bool has_another_name(const Chain& chain, const MentionFacts& antecedent,
                      const MentionFacts& anaphor) {
  const auto is_known = [&](Hash key) {
    return key == antecedent.acronym_key || std::ranges::count(chain.name_keys, key) > 0;
  };
  return !anaphor.name_keys.empty() && !chain.name_keys.empty() &&
         std::ranges::none_of(anaphor.name_keys, is_known) &&
         std::ranges::count(chain.name_keys, anaphor.acronym_key) == 0;
}

/// "Her mother" is not the one that "her" stands for.
bool is_owner(const Discourse& discourse, const MentionPair& pair) {
  const MentionFacts& antecedent = discourse[pair.antecedent];
  const MentionFacts& last = discourse[discourse.chain(pair.antecedent).last];
  const MentionFacts& anaphor = discourse[pair.anaphor];
  const NodeId owned = discourse.tree()[anaphor.word].head;
  return anaphor.pronoun == PronounType::possessive &&
         (owned == antecedent.word || owned == last.word) &&
         discourse.tree()[anaphor.word].upos == Upos::det;
}

/// A noun's gender may say nothing of a person, so only pronouns and names are held to it.
bool has_other_gender(const Chain& chain, const MentionFacts& anaphor) {
  const bool is_sure = anaphor.pronoun == PronounType::personal ||
                       anaphor.pronoun == PronounType::clitic ||
                       (anaphor.kind == MentionKind::name && chain.name_keys.empty());
  return is_sure && !anaphor.polite && anaphor.person == Person::third &&
         anaphor.number == Number::singular && !agree(anaphor.gender, chain.gender) &&
         chain.genders.at(static_cast<std::size_t>(anaphor.gender)) == 0;
}

}  // namespace

bool is_ruled_out(const Discourse& discourse, const MentionPair& pair) {
  const MentionFacts& antecedent = discourse[pair.antecedent];
  const MentionFacts& anaphor = discourse[pair.anaphor];
  if (anaphor.syntactic_antecedent == pair.antecedent ||
      antecedent.syntactic_antecedent == pair.anaphor) {
    return false;
  }
  const Chain& chain = discourse.chain(pair.antecedent);
  return has_another_name(chain, antecedent, anaphor) || has_other_gender(chain, anaphor) ||
         is_owner(discourse, pair);
}

}  // namespace rimando::ranking
