#include "mentions/pronouns.hpp"
#include "refinement/forms.hpp"
#include "refinement/rules.hpp"
#include "verbs/verbs.hpp"
#include "words/pronouns.hpp"

namespace rimando::italian {
namespace {

bool is_article(Word word) { return word.is(Upos::det) && words::articles.contains(word.text()); }

bool is_fused(Word article) {
  return article.previous() && span_of(article.previous()) == span_of(article);
}

/// Only where the tagger and the ending say the same, as they do not for "la mano" or "il poeta".
Agreement plain_agreement(Word noun) {
  const std::string text = noun.text();
  const Agreement tagged = noun.agreement();
  const bool masculine = tagged.gender == Gender::masculine &&
                         text.ends_with(tagged.number == Number::singular ? 'o' : 'i') &&
                         !ends_with_any(text, "nti", "esi");
  const bool feminine = tagged.gender == Gender::feminine && tagged.number == Number::singular &&
                        ends_with_any(text, "a", "zione") && !ends_with_any(text, "ista", "ma");
  return noun.is(Upos::noun) && !noun.is_capitalised() && (masculine || feminine) ? tagged
                                                                                  : Agreement();
}

/// Up to the next word, so that an elision loses its space and a full form gains one.
void write_before_next(Draft& draft, Word word, const std::string& form) {
  draft.replace({span_of(word).begin, span_of(word.next()).begin},
                form.ends_with('\'') ? form : form + ' ');
}

void choose_article(Draft& draft, Word article) {
  const Word next = article.next();
  // An acronym or a number is not read as it is written, and a name may hold a foreign article.
  const std::string& written = next.node().form;
  if (!next.is(Upos::noun, Upos::adj, Upos::propn, Upos::det) || written.size() < 3 ||
      fold_case(written.substr(1)) != written.substr(1) || written.front() < 'A' ||
      (article.is_capitalised() && !article.opens_utterance() && !is_fused(article))) {
    return;
  }
  Agreement agreement = plain_agreement(next);
  agreement.complete(decode_agreement(words::articles.value(article.text())));
  const std::string form(article_for(agreement, !article.text().starts_with("un"), next));
  const std::string spelled = is_fused(article) ? fused(article.previous().text(), form) : form;
  if (!spelled.empty()) {
    write_before_next(draft, article, spelled);
  }
}

}  // namespace

void choose_articles(Draft& draft) {
  for (const Word word : draft.words()) {
    if (is_article(word)) {
      choose_article(draft, word);
    } else if (word.reads("lo", "la") && is_clitic(word) && !is_enclitic(word) &&
               word.next().is_verb() && word.next().has_lemma("avere") &&
               opens_with_vowel(word.next())) {
      write_before_next(draft, word, "l'");
    }
  }
}

void fuse_prepositions(Draft& draft) {
  for (const Word word : draft.words()) {
    const Word article = word.next();
    if (!is_article(article) || is_fused(article) || article.is_capitalised()) {
      continue;
    }
    if (const std::string form = fused(word.text(), article.text()); !form.empty()) {
      draft.replace(span_of(word, article), form);
    }
  }
}

}  // namespace rimando::italian
