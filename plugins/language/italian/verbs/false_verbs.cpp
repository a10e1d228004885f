#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/clause.hpp"
#include "verbs/subjects.hpp"

namespace rimando::italian {
namespace {

bool is_name(Word verb) {
  const Word before = verb.previous();
  return verb.is_capitalised() &&
         (name_at(verb) != nullptr || is_acronym(verb) ||
          (before.is_nominal() && !is_clitic(before)) || before.reads("("));
}

/// It follows what only a noun can: "un invito", "nell'era", "il suo credo".
bool is_noun(Word verb) {
  const Word before = verb.previous();
  if (before.is(Upos::adp) || (before.reads("l'") && before.previous().is(Upos::adp))) {
    return true;
  }
  // A finite clause that comes first as a subject would have something to introduce it.
  if (verb.serves_as("nsubj", "csubj") && verb < verb.head() && verb.head().is_verb() &&
      !verb.child("mark", "obj", "advmod", "iobj", "expl")) {
    return true;
  }
  if (is_possessive(before)) {
    return before.previous().feature("PronType") == "Art";
  }
  // "la", "le" and "l'" may be clitics, so the parser must agree with the tagger.
  return before.is(Upos::det) &&
         (before.reads("il", "un", "una", "un'", "i") || before.previous().is(Upos::adp) ||
          (before.head() == verb &&
           (!is_clitic(before) || verb.serves_as("nsubj", "obj", "obl", "nmod"))));
}

/// "era sveglio", "non c'è traccia": nothing finite follows "essere" in its clause.
bool is_predicate(Word verb) {
  const Word before = verb.previous();
  if (!before.is_verb() || !before.has_lemma("essere")) {
    return false;
  }
  if (!is_finite(before)) {
    return before.serves_as("aux", "cop") && before.head() == verb;
  }
  const Word opener = skip_adverbs_before(VerbGroup(before).first);
  const bool may_end_clause =
      introduces_clause(opener) || opener.reads("dov'", "com'", "come", "qual");
  return (verb.text().ends_with('o') && conjugation(verb).number == Number::singular) ||
         (!may_end_clause && verb.feature("Tense") == "Pres" && !verb.has_lemma("essere", "avere"));
}

/// Plural participles are spelled like the second person and the remote past: "le date stabilite",
/// "le notizie diffuse dai giornali", "tutti, compresi i bambini".
bool is_plural_participle(Word verb) {
  Word before = verb.previous();
  if (verb.reads("compresi", "comprese", "inclusi", "incluse", "esclusi", "escluse")) {
    if (before.reads("ivi", "(") ||
        (before.reads(",") && verb.next().feature("Number") == "Plur")) {
      return true;
    }
  }
  if (is_finite(before) && before.has_lemma("essere", "restare", "rimanere", "venire") &&
      conjugation(before).number != Number::singular &&
      ends_with_any(verb.text(), "ate", "ite", "ute", "se", "si")) {
    return true;
  }
  before = before.reads("non", "già") ? before.previous() : before;
  const std::string form = verb.text();
  const bool is_weak = ends_with_any(form, "ate", "ite", "ute");
  const bool has_agent = verb.next().reads("da") && ends_with_any(form, "se", "si");
  if (has_agent && before.reads(",")) {
    before = before.previous();
  }
  const Agreement noun = before.agreement();
  return (is_weak || has_agent) && before.is(Upos::noun, Upos::adj) &&
         noun.number == Number::plural &&
         !clash(noun.gender, form.ends_with('e') ? Gender::feminine : Gender::masculine);
}

/// Either half of "sia il primo che il secondo" or "sia oggi sia domani".
bool is_correlative(Word verb) {
  if (!verb.reads("sia") || is_participle(verb.next()) || is_clitic(verb.previous()) ||
      verb.previous().reads("che", "non") || is_finite(verb.previous()) ||
      predicate_of(verb).child("mark")) {
    return false;
  }
  for (const auto step : {&Word::next, &Word::previous}) {
    Word word = (verb.*step)();
    for (int count = 0; count < 12 && word; ++count, word = (word.*step)()) {
      if (word.reads("sia") || (word.reads("che") && verb < word)) {
        return true;
      }
      if (is_finite(word)) {
        break;
      }
    }
  }
  return false;
}

/// "tre anni fa", "vale a dire", "per quanto riguarda".
bool is_particle(Word verb) {
  const Word before = verb.previous();
  if (verb.reads("fa")) {
    return semantic_class_of(before) == SemanticClass::time || before.reads("poco");
  }
  if (before.reads("quanto") && verb.reads("riguarda", "concerne", "attiene")) {
    return true;
  }
  return verb.reads("dai", "prego", "basta", "viva", "evviva", "vale") &&
         (verb.next().is(Upos::punct) || verb.next().reads("a")) && !is_clitic(before);
}

}  // namespace

bool is_false_verb(Word verb) {
  return is_name(verb) || is_noun(verb) || is_predicate(verb) || is_plural_participle(verb) ||
         is_correlative(verb) || is_particle(verb);
}

}  // namespace rimando::italian
