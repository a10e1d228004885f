#include "mentions/nouns.hpp"
#include "verbs/clause.hpp"
#include "verbs/subjects.hpp"
#include "words/selection.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// It says what the subject is: "Figlia di un sarto, studiò", "divenne sindaco", "si chiama Ugo".
bool is_really_predicate(Word noun, const Clause& clause) {
  if (noun.is(Upos::propn)) {
    return clause.main_verb.has_lemma("chiamare") && clause.group.clitic("si") &&
           clause.group.last.next() == noun && !clause.group.first.previous().reads("come");
  }
  if (!noun.is(Upos::noun) || noun.child("det", "nummod", "conj", "flat") ||
      name_at(noun) != nullptr || nominal_agreement(noun).number == Number::plural) {
    return false;
  }
  return noun < clause.verb
             ? noun.opens_utterance() && noun.next().is(Upos::adp, Upos::adj, Upos::verb) &&
                   is_animate(noun) && clause.group.first.previous().reads(",")
             : clause.main_verb.has_lemma("diventare", "divenire", "risultare") &&
                   clause.group.following() == noun;
}

/// "Quella sera raccontò tutto": a time cannot do what the verb says.
bool is_really_date(Word noun, const Clause& clause) {
  return clause.is_dated_by(noun) && clause.main_verb.is_in(words::verbs_with_person_subject) &&
         !clause.takes_no_object() && !clause.group.clitic("si");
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
  // "Mi propose un affare".
  if (verb < noun && verb.is_in(words::dative_verbs) && verb.is_in(words::transitive_verbs) &&
      clause.group.clitic("mi", "ti", "gli", "le") && noun.is(Upos::noun) &&
      semantic_class_of(noun) == SemanticClass::thing && !noun.reads("voce") &&
      !verb.child("obj", "ccomp", "xcomp") && !clause.takes_no_object() &&
      !clause.group.clitic("si") && !clause.follows_speech()) {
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

Word written_subject(Word verb) {
  const Clause clause(verb);
  const Word parsed = clause.predicate.find_child([&](Word word) {
    return word.serves_as("csubj") ||
           (word.serves_as("nsubj") && !is_clitic(word) && clause.agrees_with(word) &&
            !is_really_object(word, clause) && !is_really_predicate(word, clause) &&
            !is_really_date(word, clause));
  });
  if (parsed || !is_finite(verb)) {
    return parsed;
  }
  // "Sono io", "è stato lui".
  if (clause.predicate.reads("io", "tu", "lui", "lei", "noi", "voi", "loro") &&
      clause.could_have_subject(clause.predicate)) {
    return clause.predicate;
  }
  for (const auto search : {subject_before, subject_after, subject_apart}) {
    if (const Word subject = search(clause)) {
      return subject;
    }
  }
  return {};
}

}  // namespace rimando::italian
