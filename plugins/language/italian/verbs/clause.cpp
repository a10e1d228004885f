#include "verbs/clause.hpp"

#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/subjects.hpp"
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

/// The parser often hangs the second half of "la rabbia della gente e il dolore" on the wrong noun.
bool is_followed_by_conjunct(Word noun) {
  Word word = noun.next();
  for (int count = 0; count < 10 && word && !word.is(Upos::punct) && !is_finite(word); ++count) {
    if (word.reads("e", "ed") && (word.next().feature("PronType") == "Art" ||
                                  (noun.is(Upos::propn) && word.next().is(Upos::propn)))) {
      return true;
    }
    word = word.next();
  }
  return false;
}

/// In "un mese dopo il ladro tornò", unlike "un mese dopo il furto tornò", "dopo" is an adverb.
bool follows_date(Word noun, const Clause& clause) {
  const Word preposition = noun.child("case");
  return preposition.reads("dopo") && noun < clause.verb &&
         (is_animate(noun) || (noun.is(Upos::propn) && !noun.child("det") &&
                               semantic_class_of(noun) != SemanticClass::time)) &&
         semantic_class_of(preposition.previous()) == SemanticClass::time;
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
  return own.number == Number::singular && (noun.child("conj") || is_followed_by_conjunct(noun) ||
                                            (noun < verb && noun.child("nmod", "appos")));
}

bool Clause::is_dated_by(Word noun) const {
  // "Servono sei mesi", "quale anno è bisestile?".
  if (main_verb.has_lemma("servire", "bastare", "occorrere", "mancare") ||
      (predicate.child("cop") && noun.previous().reads("quale", "quali"))) {
    return false;
  }
  // "Quando finì la giornata", "la settimana è iniziata male".
  const bool is_whole_clause =
      verb < noun ? group.first.previous().reads("quando")
                  : noun.next() == verb && verb.has_lemma("essere") &&
                        !clash(inflection(main_verb).gender, nominal_agreement(noun).gender);
  if (is_whole_clause && main_verb.is_in(words::inverting_verbs) &&
      !main_verb.is_in(words::verbs_of_place)) {
    return false;
  }
  return semantic_class_of(noun) == SemanticClass::time &&
         (!main_verb.has_lemma("arrivare", "venire", "giungere", "passare", "trascorrere") ||
          noun.next().reads("dopo", "prima", "fa", "seguente", "successivo", "scorso") ||
          verb.has_lemma("avere") || !noun.child("det", "nummod"));
}

bool Clause::could_have_subject(Word noun) const {
  return stands_for_noun(noun) && !is_clitic(noun) && !is_possessive(noun) && !is_relative(noun) &&
         (!has_preposition(noun) || is_introduced_by(noun.child("case")) ||
          follows_date(noun, *this)) &&
         !is_dated_by(noun) && agrees_with(noun) && !is_in_fixed_phrase(noun);
}

bool Clause::takes_no_object() const {
  if (main_verb.has_lemma("essere")) {
    return static_cast<bool>(group.clitic("ci", "c'", "vi", "v'"));
  }
  if (predicate.child("cop") || group.find([&](Word word) {
        return word.has_lemma("fare", "lasciare") && word != main_verb;
      })) {
    return false;
  }
  const bool passive =
      is_participle(main_verb) && !group.clitic("si", "se", "s'") &&
      group.find([](Word word) { return word.has_lemma("essere", "venire", "andare"); });
  return passive || main_verb.is_in(words::unaccusatives) ||
         main_verb.is_in(words::objectless_verbs);
}

bool Clause::is_introduced_by(Word word) const {
  if (word.reads("come")) {
    const Word before = skip_adverbs_before(word);
    return word < verb &&
           (before.reads("ecco") || before.is_in(words::speech_verbs) ||
            before.has_lemma("capire", "vedere", "sapere", "mostrare", "dimostrare", "scoprire"));
  }
  return word.reads("nonostante", "malgrado", "sebbene", "benché") && word < verb &&
         verb.feature("Mood") == "Sub";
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

bool is_preposition(Word word) {
  const bool approximates =
      word.reads("di") ? word.previous().reads("più", "meno") : word.reads("circa", "oltre");
  return word.is(Upos::adp) && !(approximates && word.next().is(Upos::num));
}

bool has_preposition(Word noun) {
  const Word preposition = noun.child("case");
  // A partitive article is spelled like "di" with the article.
  return preposition && (!preposition.is(Upos::adp) || is_preposition(preposition)) &&
         !(preposition.reads("di") && noun.serves_as("nsubj", "obj"));
}

bool is_acronym(Word word) {
  const auto has_inner_capital = [](Word some) {
    const std::string& form = some.node().form;
    return form.size() > 1 && form[1] >= 'A' && form[1] <= 'Z';
  };
  return has_inner_capital(word) && word.node().form.size() > 2 && !word.is(Upos::adv) &&
         !word.next().is_capitalised() && !has_inner_capital(word.previous()) &&
         is_finite(word.next());
}

bool stands_for_noun(Word word) {
  if (word.is_nominal() || word.reads("chiunque") || is_acronym(word)) {
    return true;
  }
  const Word before = word.previous();
  const bool has_article = before.feature("PronType") == "Art" && !before.previous().is(Upos::adp);
  if (word.is_verb()) {
    return has_article && is_finite(word) && is_false_verb(word);
  }
  if (word.next().is(Upos::noun, Upos::propn, Upos::adj, Upos::num, Upos::sym)) {
    return false;
  }
  if (word.is(Upos::num)) {
    // With a singular article it is a date.
    return has_article && (before.reads("i", "gli", "le") || word.next().next().reads("cento"));
  }
  return word.reads("%") ||
         (word.is(Upos::adj, Upos::x) &&
          (has_article || before.is(Upos::num) || (word.is_capitalised() && before.is_verb())));
}

Word skip_adverbs_before(Word word) {
  word = word.previous();
  for (int count = 0; count < 3 && word.is(Upos::adv); ++count) {
    word = word.previous();
  }
  return word;
}

bool introduces_clause(Word word) {
  // No verb follows in the "di cui sopra" and "di cui all'articolo 3" of laws.
  if (word.reads("cui") && word.previous().reads("di") && word.next().reads("sopra", "a")) {
    return false;
  }
  return word.is(Upos::sconj) || is_relative(word) || word.reads("dove", "quando");
}

}  // namespace rimando::italian
