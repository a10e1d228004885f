#include "mentions/nouns.hpp"
#include "verbs/subjects.hpp"
#include "words/phrases.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// "disse che", "ogni volta che", "il fatto che", "così stanco che".
bool is_conjunction(Word che, const VerbGroup& group) {
  const Word before = che.previous();
  if ((before.is_verb() && !is_participle(before)) || is_enclitic(before) ||
      before.previous().reads("così", "talmente") ||
      (before.is(Upos::noun) && words::nouns_of_clauses.contains(before.text()) &&
       !before.previous().reads("un", "una", "un'")) ||
      before.reads("volta")) {
    return true;
  }
  return before.is(Upos::noun) && semantic_class_of(before) == SemanticClass::time &&
         !group.main_verb().has_lemma("passare", "seguire", "venire", "restare", "rimanere",
                                      "mancare", "precedere", "essere") &&
         !group.clitic("lo", "la", "li", "l'");
}

/// Whether the clause's last verb needs an object that nothing but "che" can be.
bool lacks_object(Word verb, const VerbGroup& group) {
  Word last = predicate_of(verb);
  for (int count = 0; count < 2 && is_infinitive(last.child("xcomp")); ++count) {
    last = last.child("xcomp");
  }
  const VerbGroup own(last);
  if (!last.is_in(words::transitive_verbs) || last.child("obj", "ccomp", "xcomp") ||
      own.find([](Word word) { return word.has_lemma("essere", "venire"); }) ||
      own.clitic("lo", "la", "li", "l'", "si", "ne") || group.clitic("lo", "la", "li", "l'") ||
      (own.clitic("mi", "ti", "ci", "vi", "le") && !last.is_in(words::dative_verbs))) {
    return false;
  }
  const Word after = own.following();
  return !(after.is_nominal() || after.is(Upos::det, Upos::num) || after.reads("che", ":", "se") ||
           (after.reads("a", "di") && last.has_lemma("pensare", "credere", "sapere", "guardare")));
}

/// The parser may have hung the clause on the wrong noun, so any in the chain will do.
bool some_noun_agrees(Word che, Number number) {
  const Word parsed = antecedent_of(che);
  if (!clash(nominal_agreement(parsed).number, number) || parsed.child("conj")) {
    return true;
  }
  Word word = che.previous();
  for (int count = 0; count < 12 && word && !is_finite(word); ++count) {
    if (word.reads("e", "ed", ",") ||
        (word.is_nominal() && !clash(nominal_agreement(word).number, number))) {
      return true;
    }
    word = word.previous();
  }
  return false;
}

}  // namespace

Word antecedent_of(Word relative) {
  Word clause = relative.head();
  for (int count = 0; count < 4 && clause && !clause.serves_as("acl"); ++count) {
    clause = clause.head();
  }
  if (clause.serves_as("acl") && clause.head() < relative) {
    return clause.head();
  }
  Word word = relative.previous();
  for (int count = 0; count < 6 && word && !word.is_nominal(); ++count) {
    word = word.previous();
  }
  return word.is_nominal() ? word : Word();
}

bool is_subject_relative(Word che, Word verb) {
  const VerbGroup group(verb);
  return !is_conjunction(che, group) && !lacks_object(verb, group) &&
         some_noun_agrees(che, conjugation(verb).number);
}

}  // namespace rimando::italian
