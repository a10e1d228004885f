#include "refinement/forms.hpp"
#include "refinement/rules.hpp"
#include "verbs/verbs.hpp"

namespace rimando::italian {
namespace {

bool is_object(const CarriedMention& mention) {
  return mention.role == Role::object || mention.role == Role::indirect_object;
}

bool stand_apart(Word first, Word second) { return span_of(first).end < span_of(second).begin; }

/// "dare lo", but not "dare lo zucchero" nor "per capire lo guardò".
bool is_stranded_after(Word verb, Word clitic) {
  const Word after = clitic.next();
  const bool ends_phrase =
      !after || (after.is(Upos::adp, Upos::cconj, Upos::sconj) || after.reads(".", ",", "!", "?"));
  return stand_apart(verb, clitic) &&
         ((is_clitic(clitic) && !after.is_verb() && !is_clitic(after)) ||
          (clitic.reads("lo", "la", "li", "le", "gli") && ends_phrase));
}

void join_cluster(Draft& draft, Word first, Word second) {
  if (!second.reads("lo", "la", "li", "le", "l'", "ne") || !second.next().is_verb() ||
      !stand_apart(first, second) || is_enclitic(first)) {
    return;
  }
  if (first.reads("gli", "le")) {
    draft.replace({span_of(first).begin, span_of(second).begin}, "glie");
  } else if (first.reads("mi", "ti", "ci", "vi", "si")) {
    draft.replace(span_of(first), with_ending(first.text(), 1, "e"));
  }
}

}  // namespace

void restore_clitics(Draft& draft) {
  for (std::size_t index = 0; index < draft.mentions().size(); ++index) {
    const CarriedMention& mention = draft.mentions()[index];
    const Word word = draft.word_after_gap(index);
    if (!is_object(mention) || !(word.is_verb() || is_clitic(word))) {
      continue;
    }
    const VerbGroup group(word);
    const std::string_view clitic = clitic_for(agreement_of(mention), mention.role);
    if (!group.find(is_finite) || clitic.empty()) {
      continue;
    }
    // The translator may have written it, and lost only its mark.
    if (const Word written = group.clitic(clitic); written && !draft.mention_on(written)) {
      draft.move(index, MentionKind::pronoun, span_of(written));
    } else if (!written && !group.clitic("glie")) {
      draft.insert_before(group.first, clitic, {index, MentionKind::pronoun});
    }
  }
}

void attach_enclitics(Draft& draft) {
  for (const Word word : draft.words()) {
    const Word next = word.next();
    const std::string text = word.text();
    if ((is_infinitive(word) || is_gerund(word)) && is_stranded_after(word, next)) {
      const std::uint32_t ending = text.ends_with("re") ? 1 : 0;
      const std::uint32_t lost = text.ends_with("rre") ? 2 : ending;
      draft.replace({span_of(word).end - lost, span_of(next).begin}, "");
    } else {
      join_cluster(draft, word, next);
    }
  }
}

}  // namespace rimando::italian
