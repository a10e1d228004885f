#include "mentions/pronouns.hpp"
#include "verbs/verbs.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

constexpr Agreement singular(Person person) { return {Gender::unknown, Number::singular, person}; }

constexpr Agreement plural(Person person) { return {Gender::unknown, Number::plural, person}; }

bool is_future(std::string_view stem) {
  return ends_with_any(stem, "er", "ir") && !words::stems_like_futures.contains(stem);
}

Agreement ending_in_o(std::string_view form, const Agreement& tagged) {
  if (ends_with_any(form, "iamo", "mmo", "vamo", "ssimo") ||
      (form.ends_with("remo") && form.size() > 5)) {
    return plural(Person::first);
  }
  if (ends_with_any(form, "nno", "ano", "ono", "ino", "ero")) {
    const bool sure = ends_with_any(form, "anno", "vano", "rono", "sero", "bbero", "cono", "gono");
    return sure || tagged.person != Person::first ? plural(Person::third) : singular(Person::first);
  }
  return singular(Person::first);
}

Agreement ending_in_i(Word verb, std::string_view form) {
  if (form.ends_with("ai")) {
    return singular(is_future(form.substr(0, form.size() - 2)) ? Person::second : Person::first);
  }
  if (ends_with_any(form, "ei", "ii")) {
    return singular(Person::first);
  }
  if (verb.previous().reads("si")) {
    return singular(Person::third);
  }
  if (verb.feature("Mood") == "Sub" || ends_with_any(form, "fossi", "avessi")) {
    return singular(Person::unknown);
  }
  const bool remote_past = verb.feature("Tense") == "Past" && !form.ends_with("sti");
  return singular(remote_past ? Person::first : Person::second);
}

/// "sono" is first singular or third plural, so any sign of number settles the person too.
Agreement settle_sono(Word verb, const VerbGroup& group, Agreement known) {
  if (const Word predicate = predicate_of(verb);
      predicate.is_nominal() && !predicate.child("case")) {
    known.complete(
        {.number = predicate.is(Upos::propn) ? Number::singular : predicate.agreement().number});
  }
  if (group.clitic("si", "se", "ci")) {
    known.complete({.number = Number::plural});
  } else if (group.clitic("mi", "me")) {
    known.complete({.number = Number::singular});
  }
  if (known.number != Number::unknown) {
    known.person = known.number == Number::singular ? Person::first : Person::third;
  }
  return known;
}

/// The participle or adjective that agrees with the subject of a verb.
Word agreeing_word(Word verb, const VerbGroup& group) {
  const Word essere = group.find(
      [](Word word) { return word.is_verb() && word.has_lemma("essere", "venire", "andare"); });
  const Word main_verb = group.main_verb();
  if (essere && is_participle(main_verb)) {
    // In "se l'è presa" the participle follows the object.
    return group.clitic("me", "te", "se", "ce", "ve") && !group.clitic("ne", "n'") ? Word()
                                                                                   : main_verb;
  }
  const Word predicate = predicate_of(verb);
  const bool reflexive_link = group.clitic("si", "mi", "ti") &&
                              main_verb.has_lemma("sentire", "ritrovare", "fare", "mostrare");
  if (main_verb.is_in(words::linking_verbs) || reflexive_link) {
    if (const Word after = group.following(); after.is(Upos::adj) || is_participle(after)) {
      return after.next().is(Upos::noun) ? Word() : after;
    }
  }
  if (predicate.is(Upos::adj) && predicate.child("cop")) {
    return predicate;
  }
  // "Uscì, infastidita."
  return predicate.find_child([&](Word word) {
    return word.serves_as("advcl", "xcomp") && (word.is(Upos::adj) || is_participle(word)) &&
           word.previous().reads(",") && !word.child("nsubj", "obj", "aux", "cop", "mark");
  });
}

}  // namespace

bool is_imperative(Word verb) {
  if (is_infinitive(verb)) {
    const VerbGroup group(verb);
    const Word before = group.first.previous();
    return before.reads("non") && !group.find(is_finite) && before.opens_utterance() &&
           !verb.serves_as("csubj", "advcl");
  }
  if (!is_finite(verb)) {
    return false;
  }
  if (is_enclitic(verb.next())) {
    return !verb.next().reads("si");
  }
  if (verb.is_in(words::lone_commands) && verb.opens_utterance() && verb.next().reads(",", "!") &&
      verb.previous()) {
    return true;
  }
  if (verb.feature("Mood") != "Imp" || is_clitic(verb.previous())) {
    return false;
  }
  // A form in -a is far more often the narrator's present, unless it opens someone's words.
  return !verb.text().ends_with('a') || (verb.is_capitalised() && is_speech_mark(verb.previous()) &&
                                         !verb.previous().reads("»", "”"));
}

Agreement conjugation(Word verb) {
  const std::string form = verb.text();
  const Agreement tagged = verb.agreement();
  if (form == "sono") {
    return {};
  }
  if (const std::string_view code = words::irregular_persons.value(form); !code.empty()) {
    return decode_agreement(code);
  }
  if (ends_with_any(form, "ate", "ete", "ite", "aste", "este") ||
      (form.ends_with("ste") && tagged.person == Person::second)) {
    return plural(Person::second);
  }
  if (form.ends_with('o')) {
    return ending_in_o(form, tagged);
  }
  if (is_imperative(verb)) {
    return singular(Person::second);
  }
  if (form.ends_with('i')) {
    return ending_in_i(verb, form);
  }
  if (form.ends_with("ò")) {
    return singular(is_future(with_ending(form, 2, "")) ? Person::first : Person::third);
  }
  if (form.ends_with('a') &&
      (words::subjunctives.contains(form) || verb.feature("Mood") == "Sub")) {
    return singular(Person::unknown);
  }
  if (ends_with_any(form, "a", "e", "à", "è", "é", "ì")) {
    return singular(Person::third);
  }
  return {Gender::unknown, tagged.number, tagged.person};
}

Agreement inflection(Word word) {
  const std::string form = word.text();
  Agreement result = word.agreement();
  result.person = Person::unknown;
  const bool four_forms = word.is_verb() || word.lemma().ends_with('o');
  if (form.ends_with('o')) {
    result = {Gender::masculine, Number::singular};
  } else if (form.ends_with('a')) {
    result = {ends_with_any(form, "ista", "iota", "crita") && !word.is_verb() ? Gender::unknown
                                                                              : Gender::feminine,
              Number::singular};
  } else if (form.ends_with('i')) {
    result = {four_forms ? Gender::masculine : Gender::unknown, Number::plural};
  } else if (form.ends_with('e')) {
    const bool feminine_plural = four_forms && !ends_with_any(form, "ante", "ente");
    result = feminine_plural ? Agreement{Gender::feminine, Number::plural}
                             : Agreement{Gender::unknown, Number::singular};
  }
  return result;
}

Agreement clause_agreement(Word verb) {
  const VerbGroup group(verb);
  Agreement result;
  if (is_imperative(verb) && is_infinitive(verb)) {
    result = singular(Person::second);
  } else if (is_finite(verb) || !verb.is_verb()) {
    result = conjugation(verb);
  }
  if (const Word word = agreeing_word(verb, group)) {
    const Agreement shown = inflection(word);
    if (!clash(result.number, shown.number)) {
      result.complete(shown);
    }
  }
  if (verb.reads("sono")) {
    return settle_sono(verb, group, result);
  }
  if (group.clitic("si", "se", "s'")) {
    result.complete({.person = Person::third});
  } else if (verb.reads("fossi") && group.clitic("mi", "me", "ti", "te")) {
    result.person = group.clitic("mi", "me") ? Person::first : Person::second;
  }
  return result;
}

}  // namespace rimando::italian
