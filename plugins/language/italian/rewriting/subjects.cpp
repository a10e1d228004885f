#include "verbs/subjects.hpp"

#include <algorithm>

#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "rewriting/phrases.hpp"
#include "verbs/clause.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

/// Where a subject can go: before "non" and the clitics.
Word start_of(const VerbGroup& group) {
  Word first = group.first;
  while (is_clitic(first.previous()) && !is_enclitic(first.previous())) {
    first = first.previous();
  }
  // The tagger takes the first word of "se n'è andato" for "if".
  if (first.reads("n'", "ne") && first.previous().reads("se", "me", "te", "ce", "ve")) {
    first = first.previous();
  }
  return first.previous().reads("non") ? first.previous() : first;
}

/// "Anna entrò e sorrise" needs no second "Anna", and "che entrò e sorrise" allows none.
bool shares_subject(Word verb, Word start, const Referent& referent, std::span<const Anaphor> all) {
  const Word predicate = predicate_of(verb);
  const Word link = skip_adverbs_before(start);
  if (!predicate.serves_as("conj") || !(link.is(Upos::cconj) || link.reads(","))) {
    return false;
  }
  const Word earlier = finite_verb_of(predicate.head());
  if (!earlier || clash(conjugation(earlier).number, conjugation(verb).number) ||
      conjugation(earlier).is_speaker_or_listener()) {
    return false;
  }
  const Word written = written_subject(earlier);
  const auto other = std::ranges::find_if(all, [&](const Anaphor& anaphor) {
    return written ? anaphor.word == written.id()
                   : anaphor.word == earlier.id() && anaphor.properties.kind == MentionKind::zero;
  });
  if (other != all.end()) {
    return other->referent.words == referent.words;
  }
  if (!written) {
    return false;
  }
  const bool is_named = referent.words.find(written.node().form) != std::string::npos;
  return is_named || (link.is(Upos::cconj) && !written.is(Upos::propn)) ||
         written.reads("che", "chi", "quale", "quali");
}

/// "Si chiamava Luca", "era un vecchio soldato".
bool is_named_next(const VerbGroup& group, const Referent& referent) {
  Word word = group.following();
  for (int count = 0; count < 3 && word.is(Upos::det, Upos::adj); ++count) {
    word = word.next();
  }
  return word.is(Upos::noun, Upos::propn) &&
         (" " + referent.words + " ").find(" " + word.node().form + " ") != std::string::npos;
}

/// A noun phrase with no preposition and no verb of its own stands earlier, and may be the subject
/// that the parser missed.
bool follows_free_noun(const Clause& clause, Word start) {
  const auto ends_search = [](Word word) {
    return is_finite(word) || is_speech_mark(word) || introduces_clause(word) ||
           word.reads(";", ":", "!", "?", "che", "ch'", "cui", "chi", "cosa", "cos'");
  };
  Word free;
  Word word = start.previous();
  for (int count = 0; count < longest_subject && word && !ends_search(word); ++count) {
    const bool is_head =
        word.is_nominal() && !word.serves_as("flat", "conj", "appos", "nmod", "compound");
    const bool is_object = word.head().is_verb() && word.head() < word && word.serves_as("obj");
    free = is_head && !is_object && !is_clitic(word) && !has_preposition(word) &&
                   !clause.is_dated_by(word)
               ? word
               : free;
    word = word.previous();
  }
  // After a finite verb, it is that verb's.
  return free && !is_finite(word);
}

/// What stands before it may be a subject after all, or show that it is no verb.
bool is_doubtful(const Clause& clause, Word start) {
  const Word before = skip_adverbs_before(start);
  // "Minimi che non si vedevano".
  const bool may_be_passive = before.reads("che") && before.previous().is(Upos::noun, Upos::adj) &&
                              clause.group.clitic("si", "s'");
  return follows_free_noun(clause, start) || may_be_passive || before.text().starts_with("ultim") ||
         start.previous().is(Upos::det) || is_possessive(start.previous());
}

/// The first few words after a verb group hold one for which this is true.
template <class Predicate>
bool is_followed_by(const VerbGroup& group, Predicate wanted) {
  Word word = group.last.next();
  for (int count = 0; count < 3 && word && !word.is(Upos::punct) && !wanted(word); ++count) {
    word = word.next();
  }
  return word && wanted(word);
}

/// Its subject may come after it: "pare che", "è noto che", "è il suo turno", "pensò la ragazza".
bool may_have_subject_after(const Clause& clause) {
  const VerbGroup& group = clause.group;
  const Word verb = clause.main_verb;
  const Word next = group.following();
  if (verb.has_lemma("parere", "sembrare", "risultare")) {
    return next.reads("che", "ch'") || is_followed_by(group, is_finite);
  }
  const bool identifies =
      next.feature("Definite") == "Def" || (next.is(Upos::adp) && next.next().is(Upos::pron));
  if (verb.has_lemma("essere") && (identifies || next.is_in(words::judgements))) {
    return true;
  }
  if (verb.is_in(words::speech_verbs) || verb.has_lemma("pensare")) {
    const Word noun = next.is(Upos::det) ? next.next() : next;
    if (noun.is(Upos::noun, Upos::propn) && semantic_class_of(noun) == SemanticClass::person) {
      return true;
    }
  }
  return clause.predicate.child("csubj") ||
         (next.reads("che") && group.find([](Word word) { return word.has_lemma("essere"); }) &&
          verb.reads("riconosciuto", "stabilito", "previsto", "dimostrato", "detto", "stimato",
                     "accertato", "deciso"));
}

bool is_in_question(Word word) {
  for (int count = 0; count < 25 && word && !word.reads(".", ";", ":", "!"); ++count) {
    if (word.text().starts_with('?')) {
      return true;
    }
    word = word.next();
  }
  return false;
}

/// A subject cannot stand between a question word and its verb: "che cosa faceva Anna?".
bool follows_question_word(Word start) {
  const Word before = start.previous();
  const bool asks = before.reads("dove", "dov'", "come", "com'", "quanto", "quando", "che");
  const bool opens = before.opens_utterance() || before.previous().is(Upos::cconj, Upos::adp);
  return (before.reads("cosa", "cos'") &&
          (before.previous().reads("che") || !before.previous().is(Upos::det))) ||
         before.reads("chi", "qual", "quale") ||
         (before.is(Upos::noun) && before.previous().feature("PronType") == "Int") ||
         (asks && opens && is_in_question(start));
}

}  // namespace

std::optional<Edits> restore_subject(Word verb, const Referent& referent,
                                     std::span<const Anaphor> all) {
  const Clause clause(verb);
  const Word start = start_of(clause.group);
  if (!is_finite(verb) || is_imperative(verb) || is_named_next(clause.group, referent) ||
      shares_subject(verb, start, referent, all)) {
    return Edits();
  }
  // A name that is plural has an article, whatever its chain suggests.
  const Number number =
      referent.is_proper && referent.article.empty() ? Number::singular : referent.number;
  if (clash(conjugation(verb).number, number) || may_have_subject_after(clause) ||
      is_doubtful(clause, start) ||
      clause.group.following().reads("tutti", "tutte", "entrambi", "entrambe")) {
    return std::nullopt;
  }
  const Word next = clause.group.last.next();
  const bool ends_clause = !next || next.is(Upos::punct);
  const bool reports =
      clause.follows_speech() && clause.main_verb.is_in(words::speech_verbs) &&
      (ends_clause || is_gerund(next) || next.is(Upos::adp, Upos::cconj, Upos::adv));
  if (reports || follows_question_word(start)) {
    return reports || ends_clause
               ? std::optional(Edits{insert_after(clause.group.last, referent.phrase())})
               : std::nullopt;
  }
  Edits edits;
  if (!fit_word_before(start, referent.phrase(), edits)) {
    return std::nullopt;
  }
  edits.push_back(insert_before(start, referent.phrase()));
  return edits;
}

}  // namespace rimando::italian
