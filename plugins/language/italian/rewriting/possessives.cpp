#include "mentions/nouns.hpp"
#include "refinement/forms.hpp"
#include "rewriting/phrases.hpp"
#include "verbs/verbs.hpp"
#include "words/pronouns.hpp"

namespace rimando::italian {
namespace {

/// They take no article after a possessive.
constinit const WordSet kin{
    "padre madre papà mamma babbo figlio figlia fratello sorella marito moglie nonno nonna zio zia "
    "cugino cugina nipote suocero suocera genero nuora cognato cognata"};
/// "In suo onore" is "in onore di", but "a sua volta" is nothing else.
constinit const WordSet bare_with_di{
    "onore favore aiuto presenza assenza possesso difesa compagnia memoria carico nome parere "
    "avviso giudizio vantaggio danno insaputa disposizione richiesta soccorso"};
constinit const WordSet before_possessive{"casa colpa camera merito affari opera"};

/// Anywhere, as in "iTunes".
bool has_capital(Word word) { return word.text() != word.node().form; }

/// What it stands before, past adjectives and numbers.
Word owned_by(Word possessive) {
  Word word = possessive.next();
  for (int count = 0; count < 4 && !word.is(Upos::noun, Upos::propn); ++count) {
    const bool goes_on = word.is(Upos::adj, Upos::num, Upos::adv) || is_participle(word) ||
                         (count > 0 && word.reads("e", "ed"));
    if (!goes_on || word.text().starts_with("propri") || word.reads("malgrado")) {
      return {};
    }
    word = word.next();
  }
  return word.is(Upos::noun, Upos::propn) ? word : Word();
}

Agreement agreement_shown(Word possessive, Word noun) {
  if (possessive.reads("loro")) {
    return nominal_agreement(noun);
  }
  return {possessive.reads("suo", "suoi") ? Gender::masculine : Gender::feminine,
          possessive.reads("suo", "sua") ? Number::singular : Number::plural};
}

/// What takes the place of the possessive, and of the words before it that lean on what follows.
std::optional<Edits> remove_possessive(Word possessive, Word noun) {
  const Word before = possessive.previous();
  const Word first = possessive.next();
  const Agreement shown = agreement_shown(possessive, noun);
  const std::string definite(article_for(shown, true, first));
  const Edit removal{up_to(possessive, first), ""};
  const auto reworded = [&](Word from, const std::string& words) {
    return Edits{{up_to(from, first), words}};
  };
  if (before.reads("il", "lo", "la", "i", "gli", "le", "un", "uno", "una", "quel", "quei")) {
    const bool is_definite = !before.text().starts_with("un");
    std::string article(article_for(shown, is_definite, first));
    article = before.reads("quel", "quei") && !article.empty()
                  ? "que" + fused("di", article).substr(2)
                  : article;
    if (article.empty() || article == before.text()) {
      return Edits{removal};
    }
    const bool is_fused = before.previous() && token_of(before.previous()) == token_of(before);
    return reworded(before, is_fused ? with_preposition(before.previous().text(), spaced(article))
                                     : spaced(article));
  }
  if (before.is(Upos::det, Upos::num) || (before.is(Upos::adp) && noun.is_in(bare_with_di))) {
    return Edits{removal};
  }
  if (!noun.is_in(kin) || definite.empty()) {
    return std::nullopt;
  }
  return before.is(Upos::adp) ? reworded(before, with_preposition(before.text(), spaced(definite)))
                              : reworded(possessive, spaced(definite));
}

}  // namespace

std::optional<Edits> replace_possessive(Word possessive, const Referent& referent) {
  const std::string owner = with_preposition("di", referent.phrase());
  const Word before = possessive.previous();
  const Word noun = owned_by(possessive);
  if (!noun || before.is(Upos::noun)) {
    const bool is_predicate = before.is_verb() && before.has_lemma("essere");
    return is_predicate || before_possessive.contains(before.text())
               ? std::optional(Edits{{token_of(possessive), owner}})
               : std::nullopt;
  }
  std::optional<Edits> edits = remove_possessive(possessive, noun);
  if (!edits) {
    return std::nullopt;
  }
  Word last = end_of_noun_phrase(noun);
  // "I suoi occhi e capelli".
  if (const Word second = last.next().next();
      last.next().reads("e", "ed") && second.is(Upos::noun) && second.head() == noun) {
    last = end_of_noun_phrase(second);
  }
  const bool is_person = noun.is_in(kin) || semantic_class_of(noun) == SemanticClass::person;
  if (!last.next().is(Upos::propn) || !is_person || noun.is(Upos::propn)) {
    // "Il suo aereo A350" is "l'aereo A350 di Airbus".
    while (last.next().is(Upos::propn) || has_capital(last.next()) ||
           (last.next().is(Upos::num) && !last.next().next().is(Upos::noun))) {
      last = last.next();
    }
    edits->push_back(insert_after(last, owner));
    return edits;
  }
  // "Suo fratello Luca" is "il fratello di Anna, Luca,".
  edits->push_back(insert_after(last, owner + ','));
  while (last.next().is(Upos::propn)) {
    last = last.next();
  }
  if (last.next() && !last.next().is(Upos::punct)) {
    edits->push_back({{token_of(last).end, token_of(last).end}, ","});
  }
  return edits;
}

}  // namespace rimando::italian
