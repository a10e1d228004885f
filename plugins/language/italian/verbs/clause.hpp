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
  /// "«Vieni» disse Anna": it comes right after the words that it reports.
  [[nodiscard]] bool follows_speech() const;
};

bool has_preposition(Word noun);

/// A subject that the parser attached elsewhere, found from the order of the words.
Word subject_before(const Clause& clause);
Word subject_after(const Clause& clause);

}  // namespace rimando::italian
