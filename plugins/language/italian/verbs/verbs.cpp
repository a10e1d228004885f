#include "verbs/verbs.hpp"

#include "words/verbs.hpp"

namespace rimando::italian {
namespace {

constexpr int longest_group = 10;

bool has_clitic_form(Word word) {
  static constinit const WordSet forms{
      "mi ti si ci vi ne lo la li le gli glie me te se ce ve m' t' s' c' v' n' l'"};
  return word.node().form.size() <= 4 && forms.contains(word.text());
}

bool is_written_onto_previous(Word word) {
  const Word before = word.previous();
  if (!before || before.is(Upos::punct, Upos::adp) || before.node().form.ends_with('\'')) {
    return false;
  }
  return before.node().span.end >= word.node().span.begin && word.node().span.size() > 0;
}

/// A present in -a that the tagger took for the noun spelled like it, where no noun can stand:
/// "gli domanda", "si sistema".
bool is_mistaken_for_noun(Word word) {
  if (!word.is(Upos::noun) || !word.node().form.ends_with('a') || word.is_capitalised()) {
    return false;
  }
  const Word before = word.previous();
  return before.reads("gli", "le", "li", "si", "mi", "ti")
             ? word.feature("Number") == "Sing" && !before.previous().is(Upos::adp)
             : before.reads("lo") && word.feature("Gender") == "Fem";
}

/// Short adverbs that may stand inside a group: "ha già detto".
bool is_inner_adverb(Word word) { return word.is(Upos::adv) && !word.reads("non", "come"); }

/// Whether `verb` goes on from `before`, the previous verb, as a participle does from "avere".
bool continues_group(Word before, Word verb) {
  if (before.has_lemma("avere", "essere", "venire", "andare") && is_participle(verb)) {
    return true;
  }
  if (is_finite(verb)) {
    // Nothing finite follows "ha", whatever the tagger says.
    return before.has_lemma("avere") && before.head() == verb && before.serves_as("aux");
  }
  if (is_gerund(verb)) {
    return before.has_lemma("stare");
  }
  return (before.serves_as("aux") && before.head() == predicate_of(verb)) ||
         (is_infinitive(verb) && before.is_in(words::modals));
}

Word skip_fillers(Word word, Word (Word::*step)() const) {
  for (int count = 0; count < 4 && (is_inner_adverb(word) || is_enclitic(word)); ++count) {
    word = (word.*step)();
  }
  return word;
}

}  // namespace

bool is_finite(Word word) {
  return word.is_verb() ? word.feature("VerbForm") == "Fin" : is_mistaken_for_noun(word);
}

bool is_infinitive(Word word) { return word.is_verb() && word.feature("VerbForm") == "Inf"; }

bool is_gerund(Word word) { return word.is_verb() && word.feature("VerbForm") == "Ger"; }

bool is_participle(Word word) { return word.is_verb() && word.feature("VerbForm") == "Part"; }

bool is_enclitic(Word word) {
  if (!has_clitic_form(word) || !is_written_onto_previous(word)) {
    return false;
  }
  // "glielo" can stand before its verb.
  const Word before = word.previous();
  return !before.reads("glie") || is_written_onto_previous(before);
}

bool is_clitic(Word word) {
  if (!has_clitic_form(word)) {
    return false;
  }
  if (word.reads("mi", "ti", "si", "ci", "vi", "ne", "glie", "m'", "t'", "c'", "v'", "n'") ||
      is_enclitic(word)) {
    return !word.is(Upos::propn, Upos::num, Upos::cconj, Upos::intj);
  }
  if (word.reads("me", "te", "se", "ce", "ve")) {
    const Word after = word.next();
    return after.reads("lo", "la", "li", "le", "l'", "ne", "n'") && !after.is(Upos::det) &&
           !word.is(Upos::sconj) && !word.previous().is(Upos::adp);
  }
  return word.is(Upos::pron) || (is_finite(word.next()) && !word.previous().is(Upos::adp));
}

Word host_of(Word clitic) {
  const bool leans_back = is_enclitic(clitic);
  Word word = clitic;
  for (int count = 0; count < 3 && is_clitic(word); ++count) {
    word = leans_back ? word.previous() : word.next();
  }
  return word;
}

Word predicate_of(Word verb) {
  return verb.serves_as("aux", "cop") && verb.head() ? verb.head() : verb;
}

Word finite_verb_of(Word predicate) {
  const Word auxiliary = predicate.find_child(
      [](Word word) { return word.serves_as("aux", "cop") && is_finite(word); });
  if (auxiliary) {
    return auxiliary;
  }
  return is_finite(predicate) ? predicate : Word();
}

VerbGroup::VerbGroup(Word member) : first(member), last(member) {
  if (const Word host = is_clitic(member) ? host_of(member) : Word();
      host && !host.is(Upos::punct)) {
    first = last = host;
  }
  for (int count = 0; count < longest_group; ++count) {
    const Word before = skip_fillers(first.previous(), &Word::previous);
    if (!before.is_verb() || !continues_group(before, first)) {
      break;
    }
    first = before;
  }
  for (int count = 0; count < longest_group; ++count) {
    const Word after = skip_fillers(last.next(), &Word::next);
    if (!after.is_verb() || !continues_group(last, after)) {
      break;
    }
    last = after;
  }
  for (int count = 0; count < 3; ++count) {
    if (const Word before = first.previous(); is_clitic(before) && !is_enclitic(before)) {
      first = before;
    }
    if (is_enclitic(last.next())) {
      last = last.next();
    }
  }
  first = member < first ? member : first;
  last = last < member ? member : last;
}

Word VerbGroup::main_verb() const { return is_enclitic(last) ? host_of(last) : last; }

Word VerbGroup::following() const { return skip_fillers(last.next(), &Word::next); }

}  // namespace rimando::italian
