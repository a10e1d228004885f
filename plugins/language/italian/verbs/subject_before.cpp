#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/clause.hpp"
#include "verbs/subjects.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// "Da bambino Ugo fu", "l'anno dopo Roma cadde": the parser joins the name to the noun before it.
bool is_name_after_adverbial(Word word) {
  const Word head = word.head();
  return word.is(Upos::propn) && head.is(Upos::noun) && head < word && !word.child("case") &&
         (semantic_class_of(head) == SemanticClass::time ||
          (semantic_class_of(word) == SemanticClass::person &&
           (head.previous().reads("da", "a") ||
            (head.agreement().number == Number::plural && !is_animate(head)))));
}

bool is_interrogative_phrase(Word noun) {
  return noun.previous().reads("che", "quale", "quali", "quanti", "quante");
}

/// What a question asks for is the object, if the verb can have one and has no other.
bool is_asked_object(Word word, const Clause& clause) {
  const bool asked = word.reads("cosa", "che", "quanto") || is_interrogative_phrase(word);
  const bool is_linked = is_interrogative_phrase(word) && clause.predicate.is(Upos::adj);
  return asked && !is_linked && (!clause.takes_no_object() || word.reads("che", "quanto"));
}

/// A noun phrase that ends right before the verb.
Word adjacent_subject(const Clause& clause) {
  Word word = skip_adverbs_before(clause.group.first);
  if (is_relative(word) && word.is(Upos::pron) && !word.serves_as("obj", "obl") &&
      !has_preposition(word) && !word.reads("cui") && clause.agrees_with(word)) {
    return word;
  }
  if (is_acronym(word) && !word.is_nominal()) {
    return word.previous().is(Upos::adp, Upos::det, Upos::noun) ? Word() : word;
  }
  if (!stands_for_noun(word) && !word.is(Upos::adj, Upos::num, Upos::x)) {
    return {};
  }
  for (int count = 0; count < 6 && word.serves_as("amod", "nmod", "flat", "compound", "nummod") &&
                      word.head() < word && !(word.is(Upos::propn) && word.head().is(Upos::num)) &&
                      !is_name_after_adverbial(word);
       ++count) {
    word = word.head();
  }
  // In "sa quali porte sono aperte" the whole question is the object of the first verb.
  const bool taken = word.serves_as("obj", "xcomp", "nsubj") && word.head() < word &&
                     !is_interrogative_phrase(word) && !word.reads("chi", "chiunque") &&
                     !word.previous().is(Upos::sconj) && !is_false_verb(word.head());
  return !taken && !is_asked_object(word, clause) && word != clause.predicate &&
                 !word.child("cop") && clause.could_have_subject(word)
             ? word
             : Word();
}

/// False for a verb that "e" joins to another, and for an aside: "la colpa, diciamolo, è sua".
bool needs_introduction(Word verb) {
  const VerbGroup group(verb);
  const Word before = skip_adverbs_before(group.first);
  const bool is_aside = before.is(Upos::punct) && group.main_verb().is_in(words::speech_verbs) &&
                        before.previous() && !before.previous().is(Upos::punct);
  return !is_aside && !before.is(Upos::cconj);
}

Word opening_bracket(Word closing) {
  Word word = closing;
  for (int count = 0; count < 15 && word && !word.reads("("); ++count) {
    word = word.previous();
  }
  return word.reads("(") ? word : closing;
}

/// The first word of the verb's clause, found by pairing every finite verb on the way back with
/// the word that introduces it. No word when a main verb comes first.
Word start_of_clause(const Clause& clause) {
  int unpaired = 0;
  Word start = clause.group.first;
  for (int count = 0; count < longest_subject; ++count) {
    const Word word = start.previous();
    if (!word || word.reads(";", ":", "!", "?", "(") ||
        (introduces_clause(word) && unpaired == 0 && !word.reads("chi", "chiunque"))) {
      return unpaired == 0 ? start : Word();
    }
    if (is_finite(word) && !is_false_verb(word)) {
      unpaired += needs_introduction(word) ? 1 : 0;
    } else if (introduces_clause(word) && unpaired > 0) {
      --unpaired;
    }
    start = word.reads(")") ? opening_bracket(word) : word;
  }
  return {};
}

/// "Chi tace acconsente", "delegare il potere è comodo".
bool opens_subject_clause(Word word, Word before_verb) {
  return word.reads("chi", "chiunque") ||
         (is_infinitive(word) && word.opens_utterance() && !before_verb.is(Upos::punct));
}

bool can_open_as_subject(Word word, Word before_verb, const Clause& clause) {
  // No lone comma parts a subject from its verb: "Anna, piove".
  const bool set_off = before_verb.reads(",") && word.next() == before_verb;
  const bool whole = !word.is(Upos::noun) || word.child("det", "nummod") ||
                     (word.opens_utterance() && clause.agreement.number == Number::plural);
  return !set_off && whole && !word.reads("cosa", "cos'", "che") &&
         word.child("det").feature("PronType") != "Int" && clause.could_have_subject(word) &&
         semantic_class_of(word) != SemanticClass::body_part;
}

/// The noun phrase that opens the clause, however much stands between it and the verb.
Word opening_subject(const Clause& clause) {
  const Word before = skip_adverbs_before(clause.group.first);
  if (before.is(Upos::cconj) || clause.agreement.is_speaker_or_listener() ||
      clause.follows_speech()) {
    return {};
  }
  bool governed = false;
  bool in_verb_phrase = false;
  for (Word word = start_of_clause(clause); word && word < clause.group.first; word = word.next()) {
    if (!governed && opens_subject_clause(word, before)) {
      return clause.agreement.number == Number::singular ? word : Word();
    }
    if (word.is(Upos::num) && !governed && !in_verb_phrase && word.next().reads("di") &&
        clause.agrees_with(word)) {
      return word;
    }
    if (introduces_clause(word) || (is_finite(word) && !is_false_verb(word))) {
      break;
    }
    if (stands_for_noun(word) && !governed && !in_verb_phrase && !is_possessive(word)) {
      return can_open_as_subject(word, before, clause) ? word : Word();
    }
    governed = (governed && !word.reads(",")) || is_preposition(word);
    in_verb_phrase = (in_verb_phrase && !word.reads(",")) || word.is_verb();
  }
  return {};
}

}  // namespace

Word subject_before(const Clause& clause) {
  const Word adjacent = adjacent_subject(clause);
  return adjacent ? adjacent : opening_subject(clause);
}

}  // namespace rimando::italian
