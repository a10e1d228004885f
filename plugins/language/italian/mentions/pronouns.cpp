#include "mentions/pronouns.hpp"

#include "mentions/nouns.hpp"
#include "verbs/subjects.hpp"
#include "words/people.hpp"
#include "words/pronouns.hpp"

namespace rimando::italian {
namespace {

bool is_address(Word word) {
  const Word before = word.previous();
  if (!(word.opens_utterance() || before.reads(",", "caro", "cara")) ||
      !words::honorifics.contains(word.text())) {
    return false;
  }
  Word after = word.next();
  for (int count = 0; count < 2 && after.is_capitalised(); ++count) {
    after = after.next();
  }
  return !after || after.is(Upos::punct);
}

bool finds_address(Word word, Word (Word::*step)() const) {
  constexpr int reach = 20;
  for (int count = 0; count < reach && word && !is_speech_mark(word); ++count) {
    if (word.is_nominal() && is_address(word)) {
      return true;
    }
    word = (word.*step)();
  }
  return false;
}

MentionProperties pronoun_of(Word word, PronounType type, std::string_view code) {
  MentionProperties properties{.kind = MentionKind::pronoun, .pronoun = type, .head = word.text()};
  set_agreement(properties, decode_agreement(code));
  if (properties.person != Person::third || words::pronouns_for_people.contains(properties.head)) {
    properties.semantic_class = SemanticClass::person;
  } else if (word.reads("ciò", "qualcosa", "niente", "nulla", "tutto", "cosa")) {
    properties.semantic_class = SemanticClass::thing;
  }
  properties.referential = !words::empty_pronouns.contains(properties.head);
  return properties;
}

MentionProperties describe_possessive(Word word) {
  const std::string form = word.text();
  const PronounType type =
      form.starts_with("propri") ? PronounType::reflexive : PronounType::possessive;
  MentionProperties properties = pronoun_of(word, type, words::possessives.value(form));
  for (const std::string_view full : {"mio", "tuo", "suo", "nostro", "vostro", "proprio"}) {
    if (form.starts_with(full.substr(0, 2))) {
      properties.head = full;
    }
  }
  properties.polite = properties.head == "suo" && may_be_polite(word);
  // "Mio Dio!", "mamma mia!"
  const bool exclaims = properties.head == "mio" && !word.head().child("det", "case") &&
                        (word.next().reads("dio") || word.previous().reads("dio", "mamma"));
  properties.referential = !exclaims;
  return properties;
}

MentionProperties describe_personal(Word word, std::string_view code) {
  const Word after = word.next();
  const bool emphasised = after.reads("stesso", "stessa", "stessi", "stesse");
  const bool reflexive = word.reads("sé", "se");
  MentionProperties properties =
      pronoun_of(word, reflexive ? PronounType::reflexive : PronounType::personal, code);
  Agreement agreement = decode_agreement(code);
  properties.polite = word.reads("lei", "ella") && may_be_polite(word);
  if (emphasised || after.reads("solo", "sola")) {
    agreement.complete(inflection(after));
  }
  if (reflexive) {
    properties.head = "sé";
    const Word verb = finite_verb_of(word.head());
    agreement.complete(subject_agreement(verb ? verb : word.head()));
  } else if (const Word verb = finite_verb_of(word.head()); verb && word.serves_as("nsubj")) {
    const Agreement shown = clause_agreement(verb);
    // Only the polite "lei" can be "stanco".
    properties.polite = properties.polite ||
                        (word.reads("lei") && word < verb && shown.gender == Gender::masculine &&
                         shown.number == Number::singular);
    agreement.gender = properties.polite ? Gender::unknown : agreement.gender;
    agreement.complete(clash(agreement.number, shown.number) ? Agreement{} : shown);
  } else if (properties.polite) {
    agreement.gender = Gender::unknown;
  }
  set_agreement(properties, agreement);
  return properties;
}

MentionProperties describe_relative(Word word) {
  MentionProperties properties = pronoun_of(word, PronounType::relative, "3--");
  if (word.reads("chi")) {
    properties.number = Number::singular;
    return properties;
  }
  Agreement agreement = word.reads("quale", "quali") ? nominal_agreement(word) : Agreement{};
  if (const Word noun = antecedent_of(word); noun && !is_relative(noun)) {
    const Agreement named = referent_agreement(noun);
    if (!clash(agreement.gender, named.gender) && !clash(agreement.number, named.number)) {
      agreement.complete(named);
      properties.semantic_class = semantic_class_of(noun);
    }
  }
  agreement.complete({.person = Person::third});
  set_agreement(properties, agreement);
  // "il che" stands for a clause, and the others are conjunctions that the tagger mistook.
  properties.referential = !word.reads("che", "ch'") ||
                           !(word.previous().reads("il", "volta") || is_finite(word.previous()));
  return properties;
}

MentionProperties describe_demonstrative(Word word, std::string_view code) {
  MentionProperties properties = pronoun_of(word, PronounType::demonstrative, code);
  properties.definiteness = Definiteness::demonstrative;
  // "per questo", "quello che dici": the neuter use.
  if (word.reads("questo", "quello", "quel") &&
      (word.next().reads("che", "ch'") || word.previous().reads("per", "tutto"))) {
    properties.semantic_class = SemanticClass::thing;
  }
  return properties;
}

MentionProperties describe_indefinite(Word word, std::string_view code) {
  MentionProperties properties = pronoun_of(word, PronounType::indefinite, code);
  const bool definite = word.previous().reads("l'", "gli", "le", "quell'", "quest'") ||
                        word.reads("entrambi", "entrambe", "ambedue");
  properties.definiteness = definite ? Definiteness::definite : Definiteness::indefinite;
  if (word.reads("altro") && !word.previous().is(Upos::det)) {
    properties.referential = false;
  }
  properties.referential = properties.referential && !is_in_fixed_phrase(word);
  return properties;
}

}  // namespace

Agreement decode_agreement(std::string_view code) {
  Agreement result;
  for (const char letter : code) {
    if (letter >= '1' && letter <= '3') {
      result.person = static_cast<Person>(static_cast<int>(Person::first) + letter - '1');
    } else if (letter == 's' || letter == 'p') {
      result.number = letter == 's' ? Number::singular : Number::plural;
    } else if (letter == 'm' || letter == 'f') {
      result.gender = letter == 'm' ? Gender::masculine : Gender::feminine;
    }
  }
  return result;
}

void set_agreement(MentionProperties& properties, const Agreement& agreement) {
  properties.gender = agreement.gender;
  properties.number = agreement.number;
  properties.person = agreement.person;
}

bool is_possessive(Word word) {
  if (!words::possessives.contains(word.text())) {
    return false;
  }
  if (word.reads("loro")) {
    return word.is(Upos::det, Upos::adj) || word.previous().is(Upos::det);
  }
  return !word.is(Upos::adv, Upos::propn);
}

bool is_relative(Word word) {
  if (word.reads("quale", "quali")) {
    return word.previous().reads("il", "la", "i", "le");
  }
  return word.reads("cui") || (word.reads("che", "ch'", "chi") &&
                               word.feature("PronType") != "Int" && !word.is(Upos::det));
}

bool may_be_polite(Word word) {
  if (!word.is_verb() && word.is_capitalised() && !word.opens_utterance() &&
      !word.previous().is(Upos::punct) && !word.next().is_capitalised()) {
    return true;
  }
  return finds_address(word, &Word::previous) || finds_address(word, &Word::next);
}

std::optional<MentionProperties> describe_pronoun(Word word) {
  const std::string form = word.text();
  if (is_possessive(word)) {
    return describe_possessive(word);
  }
  // Treebanks differ on which word heads "se stesso".
  if (form.starts_with("stess") && words::personal_pronouns.contains(word.previous().text())) {
    return describe_pronoun(word.previous());
  }
  if (const std::string_view code = words::personal_pronouns.value(form);
      !code.empty() && !(word.is(Upos::noun) && word.previous().is(Upos::det))) {
    return describe_personal(word, code);
  }
  if (is_relative(word)) {
    return describe_relative(word);
  }
  if (word.is(Upos::noun, Upos::propn) && !word.reads("altro", "altra", "altri", "altre")) {
    return std::nullopt;
  }
  if (const std::string_view code = words::demonstratives.value(form); !code.empty()) {
    return describe_demonstrative(word, code);
  }
  if (const std::string_view code = words::indefinites.value(form); !code.empty()) {
    return describe_indefinite(word, code);
  }
  // "il primo" and "l'ultima" are described as nouns are.
  if (!word.is(Upos::pron) || word.previous().is(Upos::det)) {
    return std::nullopt;
  }
  const bool asks = word.feature("PronType") == "Int" || word.reads("cosa", "cos'", "che", "chi");
  MentionProperties properties =
      pronoun_of(word, asks ? PronounType::interrogative : PronounType::indefinite, "3--");
  set_agreement(properties, nominal_agreement(word));
  properties.referential = properties.referential && !asks;
  return properties;
}

}  // namespace rimando::italian
