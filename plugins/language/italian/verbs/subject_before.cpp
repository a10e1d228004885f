#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "verbs/clause.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

constexpr int longest_subject = 45;

Word skip_adverbs(Word word) {
  for (int count = 0; count < 3 && word.is(Upos::adv); ++count) {
    word = word.previous();
  }
  return word;
}

/// A noun phrase that ends right before the verb.
Word adjacent_subject(const Clause& clause) {
  Word word = skip_adverbs(clause.group.first.previous());
  if (is_relative(word) && word.is(Upos::pron) && !word.serves_as("obj", "obl") &&
      !has_preposition(word) && !word.reads("cui") && clause.agrees_with(word)) {
    return word;
  }
  if (!word.is_nominal() && !word.is(Upos::adj, Upos::num, Upos::x)) {
    return {};
  }
  for (int count = 0; count < 6 && word.serves_as("amod", "nmod", "flat", "compound", "nummod") &&
                      word.head() < word && !(word.is(Upos::propn) && word.head().is(Upos::num));
       ++count) {
    word = word.head();
  }
  const bool taken = word.serves_as("obj", "xcomp", "nsubj") && word.head() < word;
  // What a question asks for is the object, if the verb can have one.
  const bool asked =
      (word.reads("cosa", "che", "quanto") ||
       word.previous().reads("che", "quale", "quali", "quanti", "quante")) &&
      !(is_participle(clause.main_verb) && clause.verb.has_lemma("essere", "venire"));
  return !taken && !asked && word != clause.predicate && !word.child("cop") &&
                 clause.could_have_subject(word)
             ? word
             : Word();
}

bool introduces_clause(Word word) {
  return word.is(Upos::sconj) || is_relative(word) || word.reads("dove", "quando");
}

/// False for a verb that "e" joins to another, and for an aside: "la colpa, diciamolo, è sua".
bool needs_introduction(Word verb) {
  const VerbGroup group(verb);
  const Word before = skip_adverbs(group.first.previous());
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
        (introduces_clause(word) && unpaired == 0 && !word.reads("chi"))) {
      return unpaired == 0 ? start : Word();
    }
    if (is_finite(word)) {
      unpaired += needs_introduction(word) ? 1 : 0;
    } else if (introduces_clause(word) && unpaired > 0) {
      --unpaired;
    }
    start = word.reads(")") ? opening_bracket(word) : word;
  }
  return {};
}

/// The noun phrase that opens the clause, however much stands between it and the verb.
Word opening_subject(const Clause& clause) {
  const Word before = skip_adverbs(clause.group.first.previous());
  if (before.is(Upos::cconj) || clause.agreement.is_speaker_or_listener() ||
      clause.follows_speech()) {
    return {};
  }
  bool governed = false;
  bool in_verb_phrase = false;
  for (Word word = start_of_clause(clause); word && word < clause.group.first; word = word.next()) {
    if (word.reads("chi") && !governed) {
      return clause.agreement.number == Number::singular ? word : Word();
    }
    if (word.is(Upos::num) && !governed && !in_verb_phrase && word.next().reads("di") &&
        clause.agrees_with(word)) {
      return word;
    }
    if (introduces_clause(word) || is_finite(word)) {
      break;
    }
    if (word.is_nominal() && !governed && !in_verb_phrase && !is_possessive(word)) {
      // No lone comma parts a subject from its verb: "Anna, piove".
      const bool set_off = before.reads(",") && word.next() == before;
      const bool whole = word.is(Upos::propn, Upos::pron) || word.child("det", "nummod") ||
                         (word.opens_utterance() && clause.agreement.number == Number::plural);
      return !set_off && whole && !word.reads("cosa", "cos'", "che") &&
                     word.child("det").feature("PronType") != "Int" &&
                     clause.could_have_subject(word) &&
                     semantic_class_of(word) != SemanticClass::body_part
                 ? word
                 : Word();
    }
    governed = (governed && !word.reads(",")) || word.is(Upos::adp);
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
