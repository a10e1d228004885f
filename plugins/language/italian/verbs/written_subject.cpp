#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/clause.hpp"
#include "verbs/subjects.hpp"
#include "words/selection.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// Whether a third-person noun can go with a verb that looks first or second person.
bool speaks_or_listens(Word noun, const Agreement& own, const Clause& clause) {
  if (clause.verb.reads("sono")) {
    return own.number != Number::singular || noun.child("conj");
  }
  // "Io e Anna partiamo", "noi giovani", "tutti sappiamo".
  if (clause.agreement.number == Number::plural) {
    return noun.child("conj") || noun.previous().reads("noi", "voi") ||
           (noun.is(Upos::pron) && own.number != Number::singular);
  }
  // "che Anna parli" is a subjunctive.
  return clause.predicate.child("mark") && clause.verb.text().ends_with('i') &&
         noun < clause.verb && own.number != Number::plural;
}

/// "Scrisse la Commedia", "sposò Teresa": the verb wants an object of just this class.
bool suits_as_object(Word noun, const Clause& clause) {
  const Word verb = clause.main_verb;
  if (clause.follows_speech() || clause.predicate.serves_as("acl") || verb.child("xcomp")) {
    return false;
  }
  const SemanticClass type = semantic_class_of(noun);
  const bool is_bare_name = noun.is(Upos::propn) && !noun.child("det");
  if (type == SemanticClass::person && is_bare_name) {
    return verb.is_in(words::verbs_with_person_object) && !verb.is_in(words::speech_verbs);
  }
  const bool can_act = type == SemanticClass::group || type == SemanticClass::organisation ||
                       (type == SemanticClass::person && !noun.is(Upos::propn));
  return !can_act && verb.is_in(words::verbs_with_thing_object) &&
         verb.is_in(words::verbs_with_person_subject);
}

/// The parser has seen few subjects dropped, and makes one of the object in "Prese la borsa".
bool is_really_object(Word noun, const Clause& clause) {
  const Word verb = clause.main_verb;
  // "Si morse il labbro", but "gli si strinse il cuore".
  if (clause.verb < noun && clause.group.first.reads("si") && !verb.child("obj") &&
      semantic_class_of(noun) == SemanticClass::body_part) {
    return true;
  }
  // "Fu nominato rettore".
  if (verb < noun && noun.is(Upos::noun) && verb.is_in(words::verbs_of_naming) &&
      !noun.child("det", "nummod") && verb.next() == noun) {
    return true;
  }
  if (noun < clause.verb || noun.is(Upos::pron) || verb != clause.predicate ||
      verb.child("obj", "ccomp", "cop", "expl") || clause.group.find([](Word word) {
        return word.has_lemma("essere", "venire") || is_clitic(word);
      }) ||
      verb.is_in(words::unaccusatives) || verb.is_in(words::inverting_verbs) ||
      verb.is_in(words::raising_verbs)) {
    return false;
  }
  const SemanticClass semantic_class = semantic_class_of(noun);
  if (semantic_class == SemanticClass::body_part && !noun.reads("voce")) {
    return true;
  }
  if (suits_as_object(noun, clause)) {
    return true;
  }
  if (verb.is_in(words::speech_verbs)) {
    return false;
  }
  const bool is_thing = semantic_class == SemanticClass::thing;
  if (clause.follows_speech()) {
    return is_thing && !verb.has_lemma("fare");
  }
  return clause.group.first.opens_utterance() &&
         (verb.is_in(words::transitive_verbs) ||
          (is_thing && clause.verb.feature("Tense") == "Past"));
}

}  // namespace

Clause::Clause(Word leading_verb)
    : verb(leading_verb), predicate(predicate_of(verb)), group(verb), main_verb(group.main_verb()) {
  if (is_finite(verb)) {
    agreement = verb.reads("sono") ? clause_agreement(verb) : conjugation(verb);
  }
}

bool Clause::agrees_with(Word noun) const {
  if (noun.is_verb()) {
    return true;
  }
  if (is_relative(noun)) {
    if (agreement.is_speaker_or_listener()) {
      return nominal_agreement(antecedent_of(noun)).person == agreement.person;
    }
    return !noun.reads("che") || !is_finite(verb) || is_subject_relative(noun, verb);
  }
  const Agreement own = nominal_agreement(noun);
  if (own.is_speaker_or_listener()) {
    return !noun.reads("me", "te") || agreement.person == own.person;
  }
  if (agreement.is_speaker_or_listener()) {
    return speaks_or_listens(noun, own, *this);
  }
  if (!clash(own.number, agreement.number) || noun.reads("questi") || predicate.child("cop")) {
    return true;
  }
  // "La metà dei soci votano", "Anna e Luca votano".
  return own.number == Number::singular &&
         (noun.child("conj") || (noun < verb && noun.child("nmod", "appos")));
}

bool Clause::is_dated_by(Word noun) const {
  return semantic_class_of(noun) == SemanticClass::time &&
         (!main_verb.has_lemma("arrivare", "venire", "giungere", "passare", "trascorrere") ||
          noun.next().reads("dopo", "prima", "fa", "seguente", "successivo", "scorso") ||
          verb.has_lemma("avere") || !noun.child("det", "nummod"));
}

bool Clause::could_have_subject(Word noun) const {
  return noun.is_nominal() && !is_clitic(noun) && !is_possessive(noun) && !is_relative(noun) &&
         !has_preposition(noun) && !is_dated_by(noun) && agrees_with(noun) &&
         !is_in_fixed_phrase(noun);
}

bool Clause::follows_speech() const {
  Word before = group.first.previous();
  if (before.reads(",")) {
    before = before.previous();
  }
  const bool runs_on = !group.first.is_capitalised();
  return is_speech_mark(before) ? runs_on || main_verb.is_in(words::speech_verbs)
                                : !before && runs_on;
}

bool has_preposition(Word noun) {
  const Word preposition = noun.child("case");
  // A partitive article is spelled like "di" with the article.
  return preposition && !(preposition.reads("di") && noun.serves_as("nsubj", "obj"));
}

Word written_subject(Word verb) {
  const Clause clause(verb);
  const Word parsed = clause.predicate.find_child([&](Word word) {
    return word.serves_as("csubj") || (word.serves_as("nsubj") && !is_clitic(word) &&
                                       clause.agrees_with(word) && !is_really_object(word, clause));
  });
  if (parsed || !is_finite(verb)) {
    return parsed;
  }
  // "Sono io", "è stato lui".
  if (clause.predicate.reads("io", "tu", "lui", "lei", "noi", "voi", "loro") &&
      clause.could_have_subject(clause.predicate)) {
    return clause.predicate;
  }
  const Word before = subject_before(clause);
  return before ? before : subject_after(clause);
}

}  // namespace rimando::italian
