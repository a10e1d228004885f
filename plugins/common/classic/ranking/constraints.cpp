#include "common/classic/ranking/constraints.hpp"

#include <algorithm>
#include <array>

namespace rimando::classic {
namespace {

bool is_collective(SemanticClass type) {
  return type == SemanticClass::group || type == SemanticClass::organisation ||
         type == SemanticClass::quantity;
}

/// An anaphor against the chain of one candidate.
class Case {
 public:
  Case(const Discourse& discourse, const MentionPair& pair)
      : discourse_(&discourse),
        pair_(pair),
        antecedent_(&discourse[pair.antecedent]),
        anaphor_(&discourse[pair.anaphor]),
        chain_(&discourse.chain(pair.antecedent)) {}

  /// The rule that forbids the link; empty if none does.
  [[nodiscard]] std::string_view objection() const {
    if (has_another_name()) {
      return "their names differ";
    }
    if (are_both_speakers() && !is_same_speaker()) {
      return "their speakers differ";
    }
    if (anaphor_->syntactic_antecedent == pair_.antecedent ||
        antecedent_->syntactic_antecedent == pair_.anaphor) {
      return {};
    }
    using Rule = std::pair<bool (Case::*)() const, std::string_view>;
    static constexpr std::array rules{
        Rule{&Case::disagrees, "they differ in gender or number"},
        Rule{&Case::is_too_rare_a_name, "the name is too rare for so long a chain"},
        Rule{&Case::is_owned, "a possessive is not what it owns"},
        Rule{&Case::is_co_argument, "they are arguments of one verb"},
        Rule{&Case::is_controlled, "it is the subject of the clitic's verb"},
        Rule{&Case::has_another_part_in_speech, "they have different parts in the dialogue"},
        Rule{&Case::cannot_talk, "a thing does not talk"}};
    for (const auto& [forbids, reason] : rules) {
      if ((this->*forbids)()) {
        return reason;
      }
    }
    return {};
  }
  [[nodiscard]] bool is_forbidden() const { return !objection().empty(); }

  /// The same name again, or a part of a person's name.
  [[nodiscard]] bool repeats_name() const {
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

  [[nodiscard]] bool is_bound() const {
    return anaphor_->is_bound && anaphor_->syntactic_antecedent == pair_.antecedent;
  }

  /// "I" and "you" in a quotation whose reporting verb says who spoke, and to whom.
  [[nodiscard]] bool is_reported() const {
    const Turn& turn = discourse_->turns()[anaphor_->turn];
    const bool speaks = anaphor_->person == Person::first && holds(turn.reported_speaker);
    const bool listens = anaphor_->person == Person::second && turn.listener == no_mention &&
                         holds(turn.reported_listener) &&
                         (*discourse_)[turn.reported_listener].role == Role::indirect_object;
    return (speaks || listens) && anaphor_->number == Number::singular && !is_forbidden();
  }

  /// Two uses of "I" that the layer `speakers` gives to one person.
  [[nodiscard]] bool is_same_speaker() const {
    return are_both_speakers() && anaphor_->speaker_key == antecedent_->speaker_key;
  }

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

 private:
  [[nodiscard]] bool are_both_speakers() const {
    const auto is_speaker = [](const MentionFacts& facts) {
      return facts.speaker_key != 0 && facts.turn == 0 && facts.person == Person::first &&
             facts.number == Number::singular;
    };
    return is_speaker(*anaphor_) && is_speaker(*antecedent_);
  }
  [[nodiscard]] bool bears(Hash key) const {
    return std::ranges::count(chain_->name_keys, key) > 0;
  }
  [[nodiscard]] bool holds(MentionId mention) const {
    return discourse_->chain_id(mention) == discourse_->chain_id(pair_.antecedent);
  }
  [[nodiscard]] const MentionFacts* label() const {
    const MentionId id = chain_->label();
    return id == no_mention ? nullptr : &(*discourse_)[id];
  }

  /// No word in common, or words of its own on each side, as two members of a family have.
  [[nodiscard]] bool has_another_name() const {
    const std::vector<Hash>& own = anaphor_->name_keys;
    if (own.empty() || chain_->name_keys.empty() || bears(anaphor_->acronym_key) ||
        own.front() == antecedent_->acronym_key) {
      return false;
    }
    const auto shared =
        static_cast<std::size_t>(std::ranges::count_if(own, [&](Hash key) { return bears(key); }));
    // "Signor Rossi" and "signora Rossi" differ only in their titles.
    const bool is_spouse = anaphor_->span.size() > 1 &&
                           anaphor_->semantic_class == SemanticClass::person &&
                           !agree(anaphor_->gender, label()->gender);
    return is_spouse || (shared < own.size() && shared < chain_->name_keys.size());
  }

  /// A name that hardly occurs is not that of someone long spoken of without one.
  [[nodiscard]] bool is_too_rare_a_name() const {
    return !anaphor_->name_keys.empty() && chain_->name_keys.empty() &&
           chain_->size > 20 + 10 * anaphor_->namesakes;
  }

  [[nodiscard]] bool disagrees() const {
    if (anaphor_->polite || anaphor_->person != Person::third) {
      return false;
    }
    // "A dozen letters" is singular, and a dative clitic's number rests on a guess at its role.
    const bool is_dative =
        anaphor_->pronoun == PronounType::clitic && anaphor_->role == Role::indirect_object;
    const MentionFacts* said = label();
    if (said != nullptr && !is_collective(chain_->semantic_class) &&
        !is_collective(anaphor_->semantic_class) && !is_dative &&
        !agree(said->number, anaphor_->number)) {
      return true;
    }
    // Two nouns for one thing need not agree in gender, and a known name speaks for itself.
    const bool shows_gender = anaphor_->pronoun != PronounType::none ||
                              (anaphor_->semantic_class == SemanticClass::person &&
                               (anaphor_->name_keys.empty() || chain_->name_keys.empty()));
    const auto votes = [&](Gender gender) {
      return chain_->genders.at(static_cast<std::size_t>(gender));
    };
    return shows_gender && anaphor_->number == Number::singular &&
           !agree(anaphor_->gender, chain_->gender) &&
           votes(anaphor_->gender) * 4 < votes(chain_->gender);
  }

  /// "Her mother" is not the one that "her" stands for.
  [[nodiscard]] bool is_owned() const {
    const Node& word = discourse_->tree()[anaphor_->word];
    return anaphor_->pronoun == PronounType::possessive &&
           (word.upos == Upos::det || word.relation == "nmod:poss") && holds(anaphor_->parent);
  }

  /// A verb's subject, object and indirect object differ, unless a reflexive says otherwise.
  [[nodiscard]] bool is_co_argument() const {
    const auto is_argument = [](const MentionFacts& facts) {
      return facts.pronoun != PronounType::reflexive && facts.pronoun != PronounType::relative &&
             (facts.role == Role::subject || facts.role == Role::object ||
              facts.role == Role::indirect_object);
    };
    const auto clashes = [&](MentionId id) {
      const MentionFacts& other = (*discourse_)[id];
      return other.clause == anaphor_->clause && other.role != anaphor_->role &&
             is_argument(other) &&
             (other.person == Person::third || other.person != anaphor_->person);
    };
    return is_argument(*anaphor_) && (clashes(chain_->last) || (holds(anaphor_->clause_subject) &&
                                                                clashes(anaphor_->clause_subject)));
  }

  [[nodiscard]] bool is_controlled() const {
    return anaphor_->pronoun == PronounType::clitic && anaphor_->person == Person::third &&
           anaphor_->controller != no_node && holds(anaphor_->upper_subject) &&
           (*discourse_)[anaphor_->upper_subject].clause == anaphor_->controller;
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

/// When its verb makes an object clitic a thing and a thing is at hand, people are no candidates.
void respect_verb(const Discourse& discourse, std::vector<MentionPair>& pairs) {
  const auto is_of = [&](const MentionPair& pair, SemanticClass type) {
    return discourse.chain(pair.antecedent).semantic_class == type;
  };
  const auto is_near_thing = [&](const MentionPair& pair) {
    const MentionFacts& anaphor = discourse[pair.anaphor];
    const MentionFacts& thing = discourse[pair.antecedent];
    return anaphor.pronoun == PronounType::clitic && anaphor.role == Role::object &&
           anaphor.semantic_class == SemanticClass::thing && is_of(pair, SemanticClass::thing) &&
           (thing.role == Role::object || thing.role == Role::subject) &&
           thing.sentence + 1 >= anaphor.sentence;
  };
  if (std::ranges::any_of(pairs, is_near_thing)) {
    std::erase_if(pairs,
                  [&](const MentionPair& pair) { return is_of(pair, SemanticClass::person); });
  }
}

}  // namespace

bool apply_constraints(const Discourse& discourse, std::vector<MentionPair>& pairs) {
  for (const auto is_certain :
       {&Case::repeats_name, &Case::is_bound, &Case::is_reported, &Case::is_same_speaker}) {
    const auto is_doubtful = [&](const MentionPair& pair) {
      return !(Case(discourse, pair).*is_certain)();
    };
    if (!std::ranges::all_of(pairs, is_doubtful)) {
      std::erase_if(pairs, is_doubtful);
      return true;
    }
  }
  std::erase_if(pairs,
                [&](const MentionPair& pair) { return Case(discourse, pair).is_forbidden(); });
  respect_verb(discourse, pairs);
  return false;
}

bool confuses_parts_in_speech(const Discourse& discourse, const MentionPair& pair) {
  return Case(discourse, pair).has_another_part_in_speech();
}

std::string_view objection(const Discourse& discourse, const MentionPair& pair) {
  const std::string_view rule = Case(discourse, pair).objection();
  return rule.empty() ? "the verb takes a thing" : rule;
}

}  // namespace rimando::classic
