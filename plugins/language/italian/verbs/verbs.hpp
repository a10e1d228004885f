#pragma once

#include "word.hpp"

/// The verb group and what its forms show. A "predicate" is the head of a clause in the tree: the
/// main verb, or what a copula joins to the subject.
namespace rimando::italian {

bool is_finite(Word word);
bool is_infinitive(Word word);
bool is_gerund(Word word);
bool is_participle(Word word);

/// An unstressed pronoun, told from the article or conjunction that is spelled like it.
bool is_clitic(Word word);
/// A clitic written onto the end of its verb.
bool is_enclitic(Word word);
/// The verb that a clitic leans on.
Word host_of(Word clitic);

/// The predicate of a verb's clause, which is the verb itself unless it is an auxiliary or copula.
Word predicate_of(Word verb);
/// The verb that shows the person of a predicate's subject; no word for a non-finite clause.
Word finite_verb_of(Word predicate);

/// The run of auxiliaries, modals, clitics and participles around a verb or one of its clitics.
struct VerbGroup {
  Word first;
  Word last;

  explicit VerbGroup(Word member);

  template <class Predicate>
  [[nodiscard]] Word find(Predicate wanted) const {
    for (Word word = first; word && !(last < word); word = word.next()) {
      if (wanted(word)) {
        return word;
      }
    }
    return {};
  }
  template <class... Forms>
  [[nodiscard]] Word clitic(const Forms&... forms) const {
    return find([&](Word word) { return word.reads(forms...) && is_clitic(word); });
  }
  /// The last verb, which carries the meaning.
  [[nodiscard]] Word main_verb() const;
  /// The word after it, past enclitics and a few adverbs other than "non" and "come".
  [[nodiscard]] Word following() const;
};

bool is_imperative(Word verb);
/// Person and number as the form of a finite verb shows them, which may be not at all.
Agreement conjugation(Word verb);
/// Gender and number as the ending of a participle or adjective shows them.
Agreement inflection(Word word);
/// All that a verb's own clause shows of its subject, apart from the subject itself.
Agreement clause_agreement(Word verb);

}  // namespace rimando::italian
