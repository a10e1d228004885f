#pragma once

#include "verbs/verbs.hpp"

namespace rimando::italian {

/// A verb with all that the search for its subject asks again and again.
struct Clause {
  Word verb;
  Word predicate;
  VerbGroup group;
  Word main_verb;
  Agreement agreement;

  explicit Clause(Word leading_verb);

  [[nodiscard]] bool agrees_with(Word noun) const;
  /// "Il giorno dopo partì", but "arrivò il giorno".
  [[nodiscard]] bool is_dated_by(Word noun) const;
  /// A noun phrase that agrees, has no preposition and does not date the clause.
  [[nodiscard]] bool could_have_subject(Word noun) const;
  /// A passive, an unaccusative or another verb after which a noun phrase can only be the subject.
  [[nodiscard]] bool takes_no_object() const;
  /// Whether what looks like a preposition is its conjunction: "nonostante la casa fosse vuota".
  [[nodiscard]] bool is_introduced_by(Word word) const;
  /// "«Vieni» disse Anna": it comes right after the words that it reports.
  [[nodiscard]] bool follows_speech() const;
};

inline constexpr int longest_subject = 45;

/// False for those that only round a number: "più di cento".
bool is_preposition(Word word);
bool has_preposition(Word noun);
/// Capitals within a word, right before a verb: "ANA" or "iTunes", whatever the tagger made of it.
bool is_acronym(Word word);
/// A noun, or a word that takes the place of one: "i cinque", "il secondo", a mistagged name.
bool stands_for_noun(Word word);
bool introduces_clause(Word word);
/// The nearest earlier word that is no adverb.
Word skip_adverbs_before(Word word);

/// A subject that the parser attached elsewhere, found from the order of the words.
Word subject_before(const Clause& clause);
Word subject_after(const Clause& clause);
/// The last free noun phrase before the verb, across its modifiers and any asides.
Word subject_apart(const Clause& clause);

}  // namespace rimando::italian
