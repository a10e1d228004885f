#include "mentions/nouns.hpp"
#include "refinement/rules.hpp"
#include "verbs/verbs.hpp"
#include "words/selection.hpp"

namespace rimando::italian {
namespace {

bool lacks_its_object(Word verb) {
  const bool takes_people =
      verb.is_in(words::verbs_with_person_object) ||
      verb.has_lemma("guardare", "vedere", "conoscere", "osservare", "trovare", "cercare");
  if (!verb.is(Upos::verb) || !takes_people || verb.has_lemma("mandare") || verb.child("obj")) {
    return false;
  }
  const VerbGroup group(verb);
  return !group.find(is_clitic) && !group.find([](Word word) {
    return word.is_verb() && word.has_lemma("essere", "venire");
  });
}

/// "seguì a Roma" has a place, so a name must be known for a person's.
bool opens_person(Word word) {
  const Word head = word.is(Upos::det) && word < word.head() ? word.head() : word;
  return head.is(Upos::noun, Upos::propn) && is_animate(head);
}

}  // namespace

void free_direct_objects(Draft& draft) {
  for (const Word word : draft.words()) {
    const Word next = word.next();
    if (!word.reads("a", "ad") || !lacks_its_object(word.previous()) || !opens_person(next)) {
      continue;
    }
    if (span_of(word) == span_of(next)) {
      draft.replace(span_of(word), next.text());
    } else {
      draft.remove(word);
    }
  }
}

}  // namespace rimando::italian
