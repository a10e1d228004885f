#include "verbs/subjects.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// Whether "che", "se", or an infinitive with or without "di", starts at this word.
bool starts_clause(Word word) {
  return word.reads("che", "ch'", "se") || is_infinitive(word) ||
         (word.reads("di", "d'") && is_infinitive(word.next()));
}

Word skip_adverbs(Word word) {
  for (int count = 0; count < 3 && word.is(Upos::adv) && !word.is_in(words::judgements); ++count) {
    word = word.next();
  }
  return word;
}

bool is_judgement(Word word) {
  return words::judgements.contains(word.text()) ||
         (word.is(Upos::adj) && word.text().ends_with("bile"));
}

bool has_dative(const VerbGroup& group) {
  return static_cast<bool>(group.clitic("mi", "ti", "gli", "le", "ci", "vi", "m'", "me", "te"));
}

/// "è possibile che", "è ora di andare", "è tardi".
bool is_impersonal_copula(const VerbGroup& group) {
  Word word = skip_adverbs(group.last.next());
  if (words::weather_words.contains(group.last.next().text()) ||
      (words::weather_words.contains(word.text()) && !word.is(Upos::adj, Upos::adv))) {
    return !group.last.next().reads("ora", "presto", "freddo", "caldo", "fresco") ||
           group.last.next().next().is(Upos::punct, Upos::adp);
  }
  if (word.reads("il", "un")) {
    word = word.next();
  }
  return word.reads("che") || (word.is(Upos::adj) && is_infinitive(word.next())) ||
         (is_judgement(word) && starts_clause(skip_adverbs(word.next()))) ||
         (word.reads("chiaro", "noto") &&
          word.next().reads("cosa", "come", "chi", "quale", "quali", "quanto", "dove", "perché"));
}

/// "è per questo che parto".
bool opens_cleft(const VerbGroup& group) {
  Word word = skip_adverbs(group.last.next());
  const Word predicate = predicate_of(group.last);
  if (!group.last.reads("è", "fu") || !word.is(Upos::adp)) {
    return false;
  }
  for (int count = 0; count < 8 && word && !word.is(Upos::punct) && !is_finite(word); ++count) {
    if (word.reads("che")) {
      return !word.head().serves_as("acl") || !word.serves_as("nsubj", "obj") ||
             predicate.is(Upos::pron);
    }
    word = word.next();
  }
  return false;
}

/// "spetta al giudice decidere".
bool falls_to_someone(const VerbGroup& group) {
  if (!group.main_verb().has_lemma("spettare", "toccare")) {
    return false;
  }
  Word word = group.following();
  const bool has_person = word.reads("a", "ad");
  for (int count = 0; count < 8 && word && !word.is_verb(); ++count) {
    word = word.next();
  }
  return has_person && is_infinitive(word) && !word.previous().reads("per");
}

bool is_impersonal_si(Word verb, const VerbGroup& group) {
  const Word si = group.clitic("si", "s'");
  if (!si) {
    return false;
  }
  const Word main_verb = group.main_verb();
  const Word after = group.following();
  if (main_verb.has_lemma("trattare", "parlare") || si.previous().reads("ci", "lo", "la")) {
    return true;
  }
  // These have next to no reflexive use.
  if (main_verb.is_in(words::never_reflexive_verbs) || main_verb.is_in(words::objectless_verbs) ||
      (main_verb.has_lemma("tenere", "dare", "prendere") && after.reads("conto", "atto")) ||
      (main_verb.has_lemma("tendere", "passare") && after.reads("a", "ad")) ||
      main_verb.is_in(words::unaccusatives)) {
    return true;
  }
  if (after.reads("che") &&
      main_verb.has_lemma("dire", "vedere", "capire", "credere", "ritenere", "prevedere", "temere",
                          "supporre", "presumere", "stimare", "calcolare", "raccontare", "narrare",
                          "scoprire", "notare", "leggere", "apprendere")) {
    return true;
  }
  if (main_verb.is_in(words::reflexive_verbs) || main_verb.is_in(words::verbs_with_dative_si)) {
    return main_verb.has_lemma("fare", "dare", "mangiare", "bere", "fumare") &&
           verb.has_lemma("potere", "dovere");
  }
  // The parser guesses at "si", and what people in general do is seldom told in the past.
  return verb.has_lemma("potere", "dovere") ||
         (is_one_of(si.node().relation, "expl:impers", "expl:pass") &&
          !is_one_of(verb.feature("Tense"), "Past", "Imp"));
}

}  // namespace

bool is_impersonal(Word verb) {
  const Agreement agreement = clause_agreement(verb);
  if (agreement.is_speaker_or_listener()) {
    return false;
  }
  const VerbGroup group(verb);
  const Word main_verb = group.main_verb();
  const Word after = group.following();
  if (main_verb.has_lemma("essere", "volere") && group.clitic("ci", "c'", "vi", "v'", "ce", "ve")) {
    return true;
  }
  if (agreement.number == Number::plural || agreement.gender == Gender::feminine) {
    return false;
  }
  if (main_verb.is_in(words::weather_verbs) || main_verb.is_in(words::impersonal_verbs) ||
      is_impersonal_si(verb, group)) {
    return true;
  }
  if (main_verb.has_lemma("fare")) {
    return after.reads("caldo", "freddo", "fresco", "buio", "niente", "nulla");
  }
  if (main_verb.has_lemma("andare") && group.last.next().reads("bene") && verb.reads("va")) {
    return true;
  }
  if (main_verb.is_in(words::raising_verbs)) {
    if (after.reads("che", "ch'") || falls_to_someone(group) ||
        (has_dative(group) && starts_clause(after)) ||
        (main_verb.has_lemma("valere") && after.next().reads("pena"))) {
      return true;
    }
  }
  // "Mi irrita che urli".
  if ((after.reads("che") || is_infinitive(after)) && main_verb.is_in(words::verbs_of_feeling) &&
      group.clitic("mi", "ti", "lo", "la", "ci", "vi", "li")) {
    return true;
  }
  if (is_participle(main_verb) && verb.has_lemma("essere", "venire", "andare") &&
      !group.clitic("si", "se", "s'") && !main_verb.is_in(words::unaccusatives)) {
    // "va detto che", "è vietato fumare"; but "è convinto che" has a subject.
    return starts_clause(after) &&
           (main_verb.is_in(words::speech_verbs) || main_verb.is_in(words::judgements));
  }
  // "diventa difficile capire".
  if (main_verb.has_lemma("diventare", "divenire", "risultare", "apparire") &&
      is_judgement(after)) {
    return starts_clause(skip_adverbs(after.next()));
  }
  return main_verb.has_lemma("essere", "sembrare", "parere") &&
         (is_impersonal_copula(group) || opens_cleft(group));
}

}  // namespace rimando::italian
