#include "refinement/forms.hpp"
#include "refinement/rules.hpp"
#include "verbs/verbs.hpp"
#include "words/selection.hpp"
#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

void respell(Draft& draft, Word word, std::string_view form) {
  if (!form.empty()) {
    draft.replace(span_of(word), form);
  }
}

/// "è stata vista", "era stanca".
void inflect_predicate(Draft& draft, Word verb, Agreement subject) {
  const VerbGroup group(verb);
  if (!verb.has_lemma("essere", "stare", "sembrare", "restare", "rimanere", "diventare") ||
      group.clitic("lo", "la", "li", "le", "l'", "c'")) {
    return;
  }
  for (Word word = verb.next(); word && !(group.last < word); word = word.next()) {
    if (is_participle(word)) {
      respell(draft, word, inflected(word, subject));
    }
  }
  const Word after = group.following();
  if (group.main_verb().has_lemma("essere", "stare", "sembrare", "restare", "rimanere",
                                  "diventare") &&
      after.is(Upos::adj) && !after.next().is(Upos::noun)) {
    respell(draft, after, inflected(after, subject));
  }
}

void agree_with_zero(Draft& draft, std::size_t zero, Word verb) {
  Agreement subject = agreement_of(draft.mentions()[zero]);
  const Agreement shown = clause_agreement(verb);
  const bool is_wrong = clash(subject.person, shown.person) || clash(subject.number, shown.number);
  subject.complete({.number = shown.number, .person = shown.person});
  if (is_wrong) {
    const std::string form = conjugated(verb, subject);
    if (form.empty()) {
      draft.give_up(zero);
      return;
    }
    respell(draft, verb, form);
  }
  inflect_predicate(draft, verb, subject);
}

bool takes_dative(Word clitic) {
  const VerbGroup group(clitic);
  const Word verb = group.main_verb();
  return verb.is_in(words::dative_verbs) || verb.is_in(words::verbs_of_feeling) ||
         !verb.is_verb() || verb.child("obj") || verb.child("ccomp", "xcomp") ||
         group.find([](Word word) { return word.is_verb() && word.has_lemma("essere"); });
}

void agree_clitic(Draft& draft, const CarriedMention& mention, Word clitic) {
  if (!clitic.reads("lo", "la", "li", "le", "gli") || mention.person != Person::third ||
      (mention.gender == Gender::unknown && mention.number != Number::plural)) {
    return;
  }
  // English does not tell the two objects apart, and Spanish "le" serves for both.
  const Word verb = VerbGroup(clitic).main_verb();
  const bool dative = clitic.reads("gli", "le") && !verb.is_in(words::verbs_with_person_object) &&
                      (mention.role == Role::indirect_object || takes_dative(clitic));
  respell(draft, clitic,
          clitic_for(agreement_of(mention), dative ? Role::indirect_object : Role::object));
}

void agree_pronoun(Draft& draft, const CarriedMention& mention, Word word) {
  if (is_clitic(word)) {
    agree_clitic(draft, mention, word);
  } else if (word.reads("lui", "lei") && mention.gender != Gender::unknown) {
    respell(draft, word, mention.gender == Gender::feminine ? "lei" : "lui");
  } else if (word.reads("suo", "sua", "suoi", "sue") && mention.person == Person::third &&
             mention.number == Number::plural) {
    respell(draft, word, "loro");
  }
}

}  // namespace

void make_agree(Draft& draft) {
  for (std::size_t index = 0; index < draft.mentions().size(); ++index) {
    const CarriedMention& mention = draft.mentions()[index];
    const std::span<const Word> words = draft.words_of(index);
    if (words.size() != 1) {
      continue;
    }
    if (mention.kind == MentionKind::zero && is_finite(words.front())) {
      agree_with_zero(draft, index, words.front());
    } else if (mention.kind == MentionKind::pronoun) {
      agree_pronoun(draft, mention, words.front());
    }
  }
}

}  // namespace rimando::italian
