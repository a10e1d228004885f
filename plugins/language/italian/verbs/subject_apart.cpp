#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "speech/speech.hpp"
#include "verbs/clause.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

constexpr int longest_aside = 25;

bool is_quotation_mark(Word word) { return is_speech_mark(word) && !is_dash(word); }

/// A comma before anything else more likely parts two clauses.
bool opens_aside(Word word) {
  return word.is(Upos::adp, Upos::adv, Upos::adj) || is_participle(word) || is_relative(word) ||
         (is_finite(word) && VerbGroup(word).main_verb().is_in(words::speech_verbs));
}

/// The mark that opens the aside which this one closes; no word if it closes none.
Word start_of_aside(Word closing) {
  Word word = closing.previous();
  bool has_verb = false;
  for (int count = 0; count < longest_aside && word; ++count, word = word.previous()) {
    if ((closing.reads(")") && word.reads("(")) || (is_dash(closing) && is_dash(word))) {
      return word;
    }
    if (closing.reads(",") && word.reads(",")) {
      return !has_verb || opens_aside(word.next()) ? word : Word();
    }
    has_verb = has_verb || is_finite(word);
  }
  return {};
}

/// Whether a phrase that starts at `first` belongs to no earlier verb.
bool is_free(Word noun, Word first, const Clause& clause) {
  const Word before = skip_adverbs_before(first);
  const Word head = noun.head();
  // What looks like an aside may be an item in a list of objects.
  if (noun.serves_as("conj", "appos") && head.serves_as("obj") &&
      clause.group.first.previous().reads(",")) {
    return false;
  }
  if (!before || before.is(Upos::punct, Upos::sconj) || clause.is_introduced_by(first.previous())) {
    return true;
  }
  const bool has_verb = noun.serves_as("obj", "nsubj") && head < noun && head != clause.predicate &&
                        finite_verb_of(head);
  return !before.is_verb() && !before.is(Upos::cconj) && !is_clitic(before) && !has_verb;
}

/// The noun, if the phrase that starts at `first` can be the subject.
Word as_subject(Word noun, Word first, const Clause& clause) {
  const bool suits = is_free(noun, first, clause) && clause.could_have_subject(noun) &&
                     !noun.child("cop") && !noun.reads("cosa") &&
                     (noun.child("det").feature("PronType") != "Int" || clause.takes_no_object()) &&
                     semantic_class_of(noun) != SemanticClass::body_part;
  return suits ? noun : Word();
}

/// The "e" before the second part of a plural subject.
bool joins_subjects(Word word, const Clause& clause) {
  return word.reads("e", "ed") && clause.agreement.number == Number::plural;
}

/// False for a determiner that a preposition governs, or that is not the subject's first.
bool starts_phrase(Word determiner, const Clause& clause) {
  const Word before = determiner.previous();
  return clause.is_introduced_by(before) ||
         (!before.is(Upos::adp, Upos::det) && !joins_subjects(before, clause));
}

/// Whether a phrase with no determiner starts here, at the edge of a clause. Next to speech, a
/// name is more likely called than spoken of.
bool starts_bare_phrase(Word word, bool crossed_quotes) {
  const Word before = word.previous();
  return (word.is(Upos::pron, Upos::propn) || name_at(word) != nullptr) && !crossed_quotes &&
         (!before || before.reads(",") || before.is(Upos::sconj));
}

}  // namespace

Word subject_apart(const Clause& clause) {
  Word word = skip_adverbs_before(clause.group.first);
  if (word.is(Upos::cconj) || clause.agreement.is_speaker_or_listener() ||
      (clause.follows_speech() && clause.main_verb.is_in(words::speech_verbs))) {
    return {};
  }
  Word noun;
  int quotes = 0;
  for (int count = 0; count < longest_subject && word; ++count, word = word.previous()) {
    if (is_quotation_mark(word)) {
      ++quotes;
    } else if (word.is(Upos::punct)) {
      word = noun ? Word() : start_of_aside(word);
    } else if (stands_for_noun(word) && !is_possessive(word) && !is_relative(word)) {
      noun = word;
      if (starts_bare_phrase(word, quotes > 0)) {
        return as_subject(noun, word, clause);
      }
    } else if (is_preposition(word) || joins_subjects(word, clause)) {
      noun = {};
    } else if (word.is(Upos::det) && noun && starts_phrase(word, clause)) {
      // After an odd number of quotation marks, the phrase is in another's voice.
      return quotes % 2 == 0 ? as_subject(noun, word, clause) : Word();
    } else if (introduces_clause(word) || (word.is_verb() && !is_participle(word))) {
      break;
    }
  }
  return {};
}

}  // namespace rimando::italian
