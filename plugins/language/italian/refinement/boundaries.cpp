#include <algorithm>

#include "mentions/pronouns.hpp"
#include "refinement/rules.hpp"
#include "verbs/verbs.hpp"

namespace rimando::italian {
namespace {

bool is_pronoun(Word word) { return is_possessive(word) || is_clitic(word) || word.is(Upos::pron); }

/// From "la sua", "con te" or "darlo".
void narrow_to_pronoun(Draft& draft, std::size_t mention, std::span<const Word> words) {
  const auto found = std::ranges::find_if(words.rbegin(), words.rend(), is_pronoun);
  if (found != words.rend() && words.size() > 1) {
    draft.move(mention, MentionKind::pronoun, span_of(*found));
  }
}

/// A possessive with its article, or a verb that a corpus marks for its enclitic.
bool stands_for_last_word(std::span<const Word> words) {
  const Word last = words.back();
  return (is_possessive(last) && words.size() <= 3 && last.next().is(Upos::noun, Upos::adj)) ||
         (is_enclitic(last) && host_of(last) == words.front());
}

void mend_phrase(Draft& draft, std::size_t mention, std::span<const Word> words) {
  Word first = words.front();
  const Word last = words.back();
  const Word before = first.previous();
  if (first.is(Upos::adp) && first != last && span_of(first) != span_of(first.next()) &&
      !first.is_capitalised() && !first.next().is(Upos::pron) && !first.next().is_verb()) {
    first = first.next();
  } else if (before.is(Upos::det) && before.feature("PronType") == "Art" &&
             (!first.is(Upos::det, Upos::pron) || is_possessive(first)) &&
             !(before.head() < first) && !(last < before.head())) {
    first = before;
  }
  if (first != words.front()) {
    draft.move(mention, MentionKind::unknown, span_of(first, last));
  }
}

}  // namespace

void mend_boundaries(Draft& draft) {
  for (std::size_t index = 0; index < draft.mentions().size(); ++index) {
    const MentionKind kind = draft.mentions()[index].kind;
    const std::span<const Word> words = draft.words_of(index);
    if (words.empty() || kind == MentionKind::zero) {
      continue;
    }
    if (kind == MentionKind::pronoun || stands_for_last_word(words)) {
      narrow_to_pronoun(draft, index, words);
    } else {
      mend_phrase(draft, index, words);
    }
  }
}

}  // namespace rimando::italian
