#include "verbs/subjects.hpp"

#include <algorithm>

#include "mentions/pronouns.hpp"
#include "refinement/rules.hpp"

namespace rimando::italian {
namespace {

/// The verb that shows person in the group that starts here, past "non", adverbs and clitics.
Word finite_verb_from(Word word) {
  for (int count = 0; count < 4 && (word.is(Upos::adv) || is_clitic(word)); ++count) {
    word = word.next();
  }
  return word.is_verb() ? VerbGroup(word).find(is_finite) : Word();
}

bool may_be_subject(const CarriedMention& mention) {
  return mention.role == Role::subject || mention.role == Role::other;
}

/// Some corpora mark an enclitic as they mark a dropped subject. Of the marks on one token, the
/// last ones stand for its enclitics, in order.
Word enclitic_meant(const Draft& draft, std::size_t zero) {
  const std::span<const CarriedMention> mentions = draft.mentions();
  auto later = std::ranges::count_if(mentions.subspan(zero + 1), [&](const CarriedMention& other) {
    return other.kind == MentionKind::zero && other.span == mentions[zero].span;
  });
  const std::span<const Word> words = draft.words_of(zero);
  for (auto word = words.rbegin(); word != words.rend() && is_enclitic(*word); ++word) {
    if (later-- == 0) {
      return *word;
    }
  }
  return {};
}

void place_zero(Draft& draft, std::size_t zero) {
  const std::span<const Word> words = draft.words_of(zero);
  const auto found = std::ranges::find_if(words, &Word::is_verb);
  const Word verb = found == words.end() ? draft.word_after_gap(zero) : *found;
  if (const Word clitic = enclitic_meant(draft, zero)) {
    draft.move(zero, MentionKind::pronoun, span_of(clitic));
  } else if (const Word finite = finite_verb_from(verb)) {
    draft.move(zero, MentionKind::zero, span_of(finite));
  } else if (is_infinitive(verb) && !is_imperative(verb)) {
    // Its clause has become an infinitive, or its enclitic is lost.
    draft.give_up(zero);
  }
}

bool is_stressed(Word pronoun, Word verb) {
  const Word before = pronoun.previous();
  const bool coordinated = before.reads("e", "ed", "o") && before.previous().is_nominal() &&
                           conjugation(verb).number == Number::plural && pronoun.serves_as("conj");
  return coordinated || before.is(Upos::adp, Upos::det) ||
         before.reads("anche", "anch'", "neanche", "nemmeno", "neppure", "solo", "soltanto",
                      "proprio", "perfino", "persino", "pure", "tutti", "tutte") ||
         (before.is_verb() && before.has_lemma("essere"));
}

}  // namespace

void place_dropped_subjects(Draft& draft) {
  for (std::size_t index = 0; index < draft.mentions().size(); ++index) {
    const CarriedMention& mention = draft.mentions()[index];
    if (mention.kind == MentionKind::zero) {
      place_zero(draft, index);
    } else if (const Word verb = finite_verb_from(draft.word_after_gap(index));
               verb && may_be_subject(mention) && !draft.has_zero(verb)) {
      // "it" and "you" may as well have been objects.
      if (mention.role == Role::subject || !written_subject(verb)) {
        draft.move(index, MentionKind::zero, span_of(verb));
      }
    }
  }
}

void delete_subject_pronouns(Draft& draft) {
  for (const Word word : draft.words()) {
    if (!word.reads("io", "tu", "lui", "lei", "egli", "ella", "esso", "essa", "noi", "voi", "loro",
                    "essi", "esse")) {
      continue;
    }
    const Word verb = finite_verb_from(word.next());
    if (!verb || verb < word || is_possessive(word) || is_stressed(word, verb)) {
      continue;
    }
    const std::optional<std::size_t> mention = draft.mention_on(word);
    if (!mention) {
      draft.remove(word);
    } else if (may_be_subject(draft.mentions()[*mention]) && !draft.has_zero(verb)) {
      draft.remove(word, Revision::Move{*mention, MentionKind::zero, span_of(verb)});
    }
  }
}

}  // namespace rimando::italian
