// Agreement and syntax.
#include "features.hpp"

namespace rimando::features {
namespace {

enum class Agreement : std::uint8_t { anaphor_unknown, antecedent_unknown, same, different };

template <class Value>
Agreement agreement(Value antecedent, Value anaphor) {
  if (anaphor == Value::unknown) {
    return Agreement::anaphor_unknown;
  }
  if (antecedent == Value::unknown) {
    return Agreement::antecedent_unknown;
  }
  return antecedent == anaphor ? Agreement::same : Agreement::different;
}

void mention_type(const Pair& pair, FeatureVector& out) {
  out.add("forms", form_of(pair.a), form_of(pair.m));
  out.add("antecedent-definiteness", pair.a.kind, pair.a.definiteness, pair.a.coordination);
}

void mention_type_anaphor(const Discourse& /*discourse*/, const MentionFacts& m,
                          FeatureVector& out) {
  out.add("form", form_of(m));
  out.add("definiteness", m.kind, m.definiteness, m.coordination);
  out.add("length", m.kind, std::min(bucket(m.span.size()), 7U), !m.modifiers.empty());
}

void gender(const Pair& pair, FeatureVector& out) {
  const Agreement with_chain = agreement(pair.chain.gender, pair.m.gender);
  out.add("gender", agreement(pair.a.gender, pair.m.gender), with_chain);
  if (pair.m.gender != Gender::unknown) {
    const std::uint32_t votes = pair.chain.genders.at(static_cast<std::size_t>(pair.m.gender));
    const std::uint32_t leading =
        pair.chain.genders.at(static_cast<std::size_t>(pair.chain.gender));
    out.add("gender-votes", with_chain, votes * 4 / (leading + 1),
            std::min(bucket(leading) / 2, 3U));
    out.add("gender-by-form", with_chain, form_of(pair.m),
            pair.chain.semantic_class == SemanticClass::person);
  }
}

/// The last letter of a name that no list knows is all that hints at its gender.
void gender_and_ending(const Pair& pair, FeatureVector& out) {
  gender(pair, out);
  const auto is_unknown_name = [](const MentionFacts& facts) {
    return !facts.name.empty() && facts.gender == Gender::unknown;
  };
  if (is_unknown_name(pair.m) && pair.chain.name_keys.empty()) {
    out.add("name-ending", static_cast<unsigned char>(pair.m.name.front().back()),
            pair.chain.gender);
  } else if (pair.m.gender != Gender::unknown && pair.chain.last_name != no_mention &&
             is_unknown_name(pair.discourse[pair.chain.last_name])) {
    out.add("name-ending",
            static_cast<unsigned char>(pair.discourse[pair.chain.last_name].name.front().back()),
            pair.m.gender);
  }
}

void number(const Pair& pair, FeatureVector& out) {
  out.add("number", pair.m.number, pair.a.number, pair.chain.number);
}

void person(const Pair& pair, FeatureVector& out) {
  const auto& [a, m] = std::tie(pair.a, pair.m);
  out.add("persons", a.person, m.person, a.turn == m.turn, a.turn == 0, m.turn == 0);
  if (a.turn == m.turn) {
    out.add("persons-numbers", a.person, m.person, a.number == m.number, a.polite, m.polite);
  }
}

void person_anaphor(const Discourse& /*discourse*/, const MentionFacts& m, FeatureVector& out) {
  out.add("person", m.person, m.number, m.turn == 0, m.polite);
}

void semantic_class(const Pair& pair, FeatureVector& out) {
  out.add("classes", pair.chain.semantic_class, pair.m.semantic_class, pair.m.kind);
  if (pair.m.pronoun != PronounType::none) {
    out.add("class-and-role", pair.chain.semantic_class, pair.m.pronoun, pair.m.role);
  } else {
    out.add("class-and-definiteness", agreement(pair.chain.semantic_class, pair.m.semantic_class),
            pair.m.definiteness, pair.m.modifiers.empty(), pair.chain.name_keys.empty());
  }
}

void semantic_class_anaphor(const Discourse& /*discourse*/, const MentionFacts& m,
                            FeatureVector& out) {
  out.add("class", m.semantic_class, m.kind);
}

void apposition(const Pair& pair, FeatureVector& out) {
  const auto& [a, m] = std::tie(pair.a, pair.m);
  if (m.syntactic_antecedent == pair.antecedent || a.syntactic_antecedent == pair.anaphor) {
    const MentionFacts& second = m.syntactic_antecedent == pair.antecedent ? m : a;
    out.add("construction", second.role, second.pronoun, a.word == m.word);
    out.add("construction-kinds", a.kind, m.kind, agree(a.number, m.number),
            agree(a.semantic_class, m.semantic_class));
  }
}

void apposition_anaphor(const Discourse& /*discourse*/, const MentionFacts& m, FeatureVector& out) {
  out.add("in-construction", m.syntactic_antecedent != no_mention, form_of(m));
}

bool is_argument(const MentionFacts& facts) {
  return facts.role == Role::subject || facts.role == Role::object ||
         facts.role == Role::indirect_object || facts.role == Role::oblique;
}

void binding(const Pair& pair, FeatureVector& out) {
  const auto& [a, m] = std::tie(pair.a, pair.m);
  const MentionFacts& last = pair.discourse[pair.chain.last];
  if (last.clause == m.clause) {
    out.add("same-clause", last.role, m.role, m.pronoun);
    out.add("co-arguments", is_argument(last) && is_argument(m),
            m.pronoun == PronounType::reflexive);
  }
  if (pair.in_chain(m.clause_subject)) {
    out.add("own-subject", form_of(m), m.role);
    if (m.pronoun == PronounType::possessive && m.parent != no_mention) {
      const MentionFacts& owned = pair.discourse[m.parent];
      out.add("subject-owns", owned.semantic_class, owned.role);
    }
  } else if (pair.in_chain(m.upper_subject)) {
    out.add("upper-subject", form_of(m), m.role, m.clause_subject == no_mention);
    out.add("upper-subject-by-clause", m.clause_relation_key, m.role == Role::subject,
            m.clause_subject == no_mention);
  }
  for (const MentionFacts* other : {&a, &last}) {
    if (other->span.size() > 1 && other->span.contains(m.word)) {
      out.add("inside", form_of(m), other->coordination, other->word == m.word);
      break;
    }
  }
}

void binding_anaphor(const Discourse& discourse, const MentionFacts& m, FeatureVector& out) {
  out.add("clause", m.clause_relation_key);
  if (m.pronoun == PronounType::possessive && m.parent != no_mention) {
    out.add("owned", discourse[m.parent].semantic_class);
    out.add("owned-role", discourse[m.parent].role);
  }
  if (m.clause_subject != no_mention) {
    const MentionFacts& subject = discourse[m.clause_subject];
    out.add("subject", subject.semantic_class, subject.kind, subject.person == m.person);
  }
}

void grammatical_role(const Pair& pair, FeatureVector& out) {
  const auto& [a, m] = std::tie(pair.a, pair.m);
  const std::uint32_t sentences = std::min(distance(a.sentence, m.sentence), 3U);
  out.add("roles", a.role, m.role);
  out.add("antecedent-role", a.role, sentences, a.word > m.word);
  out.add("antecedent-clause", a.clause_relation_key, a.role == Role::subject, sentences == 0);
  if (a.clause_subject != no_mention) {
    // The owner of a subject, or the one that something happens to, is the topic of its clause.
    const MentionFacts& subject = pair.discourse[a.clause_subject];
    out.add("antecedent-subject", a.role, subject.semantic_class == SemanticClass::person,
            subject.kind, a.parent == a.clause_subject);
  }
  out.add("antecedent-relation", a.relation_key, a.kind);
}

void grammatical_role_anaphor(const Discourse& /*discourse*/, const MentionFacts& m,
                              FeatureVector& out) {
  out.add("role", m.role, m.kind);
  out.add("relation", m.relation_key);
}

}  // namespace

void add_grammar_features(Library& library) {
  add_feature(library, "mention-type", "Kind, pronoun type and definiteness of each", mention_type,
              mention_type_anaphor);
  add_feature(library, "gender", "Agreement in gender, with the antecedent and its chain",
              gender_and_ending);
  add_feature(library, "number", "Agreement in number, with the antecedent and its chain", number);
  add_feature(library, "person", "Both persons, inside and outside quotations", person,
              person_anaphor);
  add_feature(library, "semantic-class", "Both classes: person, place, thing and so on",
              semantic_class, semantic_class_anaphor);
  add_feature(library, "apposition", "An apposition, a copula or a relative clause joins the two",
              apposition, apposition_anaphor);
  add_feature(library, "binding", "Arguments of one verb, subjects of higher clauses, nesting",
              binding, binding_anaphor);
  add_feature(library, "grammatical-role", "Subject, object and other roles, and their clauses",
              grammatical_role, grammatical_role_anaphor);
}

}  // namespace rimando::features
