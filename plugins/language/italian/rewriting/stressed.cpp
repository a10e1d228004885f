#include "rewriting/phrases.hpp"
#include "verbs/verbs.hpp"
#include "words/pronouns.hpp"

namespace rimando::italian {
namespace {

/// "Loro due", "tutti loro", "quella rossa", "tra loro".
bool needs_pronoun(Word pronoun) {
  const Word before = pronoun.previous();
  const Word preposition = before.reads("di") ? before.previous() : before;
  const Word after = pronoun.next();
  if (!words::personal_pronouns.contains(pronoun.text()) &&
      (pronoun.reads("ciò", "questo", "quello") || !pronoun.serves_as("nsubj") ||
       after.is(Upos::adj, Upos::adp) || after.reads("che"))) {
    return true;
  }
  const bool stresses_subject =
      (before.reads("anche", "anch'", "pure") && before.previous().is_verb()) ||
      (after.text().starts_with("stess") && (before.is_verb() || is_enclitic(before)));
  return stresses_subject || after.is(Upos::num) ||
         after.reads("altri", "altre", "tutti", "tutte") || before.is(Upos::det, Upos::adj) ||
         before.reads("tutti", "tutte") ||
         (pronoun.reads("loro") && preposition.reads("tra", "fra") && !after.reads("e", "ed"));
}

/// "Disse loro", which is "disse a loro".
bool is_bare_dative(Word pronoun) {
  const Word before = pronoun.previous();
  return pronoun.reads("loro") && !pronoun.serves_as("nsubj", "root") &&
         (before.is_verb() || is_enclitic(before)) && !is_finite(pronoun.next());
}

}  // namespace

std::optional<Edits> replace_stressed(Word pronoun, const Referent& referent) {
  if (needs_pronoun(pronoun)) {
    return std::nullopt;
  }
  if (is_bare_dative(pronoun)) {
    // "Aveva loro detto" has no place for a name.
    return pronoun.next().is_verb() && !is_gerund(pronoun.next())
               ? std::nullopt
               : std::optional(
                     Edits{{token_of(pronoun), with_preposition("a", referent.phrase())}});
  }
  Word preposition = pronoun.previous();
  if (preposition.is(Upos::adp) &&
      (preposition.reads("d'") || !preposition.text().ends_with('\''))) {
    // These take "di" before a pronoun alone.
    if (preposition.reads("di", "d'") &&
        preposition.previous().reads("contro", "dietro", "sopra", "sotto", "verso", "senza", "su",
                                     "dentro", "presso", "dopo", "oltre", "tra", "fra")) {
      preposition = preposition.previous();
    }
    return Edits{{{token_of(preposition).begin, token_of(pronoun).end},
                  with_preposition(preposition.text(), referent.phrase())}};
  }
  Edits edits;
  if (!fit_word_before(pronoun, referent.phrase(), edits)) {
    return std::nullopt;
  }
  edits.push_back({token_of(pronoun), referent.phrase()});
  return edits;
}

}  // namespace rimando::italian
