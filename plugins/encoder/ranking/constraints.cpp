#include "constraints.hpp"

#include <algorithm>

namespace rimando::ranking {
namespace {

/// An anaphor against the chain of one candidate.
class Case {
 public:
  Case(const Discourse& discourse, const MentionPair& pair)
      : discourse_(&discourse),
        pair_(pair),
        antecedent_(&discourse[pair.antecedent]),
        anaphor_(&discourse[pair.anaphor]),
        chain_(&discourse.chain(pair.antecedent)) {}

  [[nodiscard]] bool is_forbidden() const {
    if (anaphor_->syntactic_antecedent == pair_.antecedent ||
        antecedent_->syntactic_antecedent == pair_.anaphor) {
      return false;
    }
    return has_another_name() || disagrees() || is_owned() || is_co_argument() ||
           has_another_part_in_speech() || cannot_talk();
  }

  /// The same name again, a part of a person's name, or an acronym in brackets.
  [[nodiscard]] bool is_certain() const {
    if (anaphor_->is_acronym) {
      return anaphor_->syntactic_antecedent == pair_.antecedent;
    }
    if (anaphor_->kind != MentionKind::name || anaphor_->name_keys.empty() ||
        chain_->last_name == no_mention) {
      return false;
    }
    const MentionFacts& named = (*discourse_)[chain_->last_name];
    const bool are_people = anaphor_->semantic_class == SemanticClass::person &&
                            chain_->semantic_class == SemanticClass::person;
    return (named.name_keys == anaphor_->name_keys ||
            (are_people &&
             std::ranges::all_of(anaphor_->name_keys, [&](Hash key) { return bears(key); }))) &&
           agree(named.number, anaphor_->number) &&
           (anaphor_->span.size() == 1 || agree(named.gender, anaphor_->gender));
  }

 private:
  [[nodiscard]] bool bears(Hash key) const {
    return std::ranges::count(chain_->name_keys, key) > 0;
  }
  [[nodiscard]] bool holds(MentionId mention) const {
    return discourse_->chain_id(mention) == discourse_->chain_id(pair_.antecedent);
  }
  /// The chain's name, or else its latest description.
  [[nodiscard]] const MentionFacts* label() const {
    const MentionId id = chain_->last_name == no_mention ? chain_->last_nominal : chain_->last_name;
    return id == no_mention ? nullptr : &(*discourse_)[id];
  }

  [[nodiscard]] bool has_another_name() const {
    const auto is_known = [&](Hash key) { return key == antecedent_->acronym_key || bears(key); };
    return !anaphor_->name_keys.empty() && !chain_->name_keys.empty() &&
           std::ranges::none_of(anaphor_->name_keys, is_known) && !bears(anaphor_->acronym_key);
  }

  /// Two nouns need not agree, so only pronouns, zeros and a first name are held to it.
  [[nodiscard]] bool disagrees() const {
    const bool is_bound = anaphor_->pronoun != PronounType::none ||
                          (anaphor_->kind == MentionKind::name && chain_->name_keys.empty());
    if (!is_bound || anaphor_->polite || anaphor_->person != Person::third) {
      return false;
    }
    const MentionFacts* said = label();
    // "A dozen letters" is singular, and a clitic's number may rest on a guess at its role.
    const bool is_loose =
        chain_->semantic_class == SemanticClass::group ||
        chain_->semantic_class == SemanticClass::organisation ||
        chain_->semantic_class == SemanticClass::quantity ||
        (anaphor_->role == Role::indirect_object && anaphor_->number == Number::singular);
    if (said != nullptr && !is_loose && !agree(said->number, anaphor_->number)) {
      return true;
    }
    return anaphor_->number == Number::singular && !agree(anaphor_->gender, chain_->gender) &&
           chain_->genders.at(static_cast<std::size_t>(anaphor_->gender)) == 0;
  }

  /// "Her mother" is not the one that "her" stands for.
  [[nodiscard]] bool is_owned() const {
    return anaphor_->pronoun == PronounType::possessive &&
           discourse_->tree()[anaphor_->word].upos == Upos::det && holds(anaphor_->parent);
  }

  /// A verb's subject, object and indirect object differ, unless a reflexive says otherwise.
  [[nodiscard]] bool is_co_argument() const {
    const auto is_argument = [](const MentionFacts& facts) {
      return facts.pronoun != PronounType::reflexive && facts.pronoun != PronounType::relative &&
             facts.person == Person::third &&
             (facts.role == Role::subject || facts.role == Role::object ||
              facts.role == Role::indirect_object);
    };
    const auto clashes = [&](MentionId id) {
      const MentionFacts& other = (*discourse_)[id];
      return other.clause == anaphor_->clause && other.role != anaphor_->role && is_argument(other);
    };
    return is_argument(*anaphor_) && (clashes(chain_->last) || (holds(anaphor_->clause_subject) &&
                                                                clashes(anaphor_->clause_subject)));
  }

  /// Within a quotation, the speaker, the listener and those spoken of differ.
  [[nodiscard]] bool has_another_part_in_speech() const {
    const Turn& turn =
        discourse_->turns()[anaphor_->reports != 0 ? anaphor_->reports : anaphor_->turn];
    if (anaphor_->turn == 0 && anaphor_->reports == 0) {
      return false;
    }
    const bool speaks = holds(turn.reported_speaker) || holds(turn.speaker);
    if (anaphor_->reports != 0 || anaphor_->person == Person::first) {
      return anaphor_->pronoun != PronounType::none && holds(turn.listener) && !speaks;
    }
    return speaks && anaphor_->pronoun != PronounType::none && anaphor_->person != Person::unknown;
  }

  /// A thing is "I" or "you" only where the text makes it speak or addresses it.
  [[nodiscard]] bool cannot_talk() const {
    const MentionFacts* said = label();
    const bool takes_part = anaphor_->person == Person::first || anaphor_->person == Person::second;
    if (!takes_part || said == nullptr || said->kind != MentionKind::nominal ||
        chain_->has_talked) {
      return false;
    }
    const SemanticClass type = chain_->semantic_class;
    return type == SemanticClass::thing || type == SemanticClass::body_part ||
           type == SemanticClass::time || type == SemanticClass::quantity ||
           type == SemanticClass::place;
  }

  const Discourse* discourse_;
  MentionPair pair_;
  const MentionFacts* antecedent_;
  const MentionFacts* anaphor_;
  const Chain* chain_;
};

}  // namespace

bool apply_constraints(const Discourse& discourse, std::vector<MentionPair>& pairs) {
  const auto is_certain = [&](const MentionPair& pair) {
    return Case(discourse, pair).is_certain();
  };
  const bool must_link = std::ranges::any_of(pairs, is_certain);
  std::erase_if(pairs, [&](const MentionPair& pair) {
    return must_link ? !is_certain(pair) : Case(discourse, pair).is_forbidden();
  });
  return must_link;
}

}  // namespace rimando::ranking
