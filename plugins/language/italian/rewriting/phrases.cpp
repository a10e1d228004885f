#include "rewriting/phrases.hpp"

#include <algorithm>

#include "refinement/forms.hpp"
#include "verbs/verbs.hpp"
#include "words/things.hpp"

namespace rimando::italian {
namespace {

bool is_adjective(Word word) { return word.is(Upos::adj) || is_participle(word); }

/// Those that have no complement of their own, as "pieni di lacrime" has.
Word last_adjective(Word noun) {
  Word last = noun;
  for (int count = 0; count < 4; ++count) {
    Word next = last.next();
    if ((last != noun && next.reads("e", "ed")) || next.reads("più", "meno", "così", "molto")) {
      next = next.next();
    }
    const bool describes = next.head() == noun || (last != noun && next.serves_as("conj"));
    const bool has_complement = static_cast<bool>(next.find_child([&](Word child) {
      return next < child && child.serves_as("obl", "nmod", "advcl", "xcomp", "obj");
    }));
    if (!is_adjective(next) || !describes || has_complement) {
      break;
    }
    last = next;
  }
  return last;
}

}  // namespace

std::string with_preposition(std::string_view preposition, std::string_view phrase) {
  if (is_one_of(preposition, "ad", "d'")) {
    preposition = preposition == "ad" ? "a" : "di";
  }
  const std::size_t end = std::min(phrase.find(' '), phrase.find_first_of("'\xe2"));
  if (end != std::string_view::npos) {
    const bool is_elided = phrase[end] != ' ';
    const std::string article = std::string(phrase.substr(0, end)) + (is_elided ? "'" : "");
    if (const std::string joined = fused(preposition, article); !joined.empty()) {
      return joined.substr(0, joined.size() - (is_elided ? 1 : 0)) +
             std::string(phrase.substr(end));
    }
  }
  const bool needs_d = preposition == "a" && (phrase.starts_with('A') || phrase.starts_with('a'));
  return std::string(preposition) + (needs_d ? "d " : " ") + std::string(phrase);
}

std::string spaced(std::string_view article) {
  return std::string(article) + (article.empty() || article.ends_with('\'') ? "" : " ");
}

ByteRange token_of(Word word) { return rimando::token_of(word.tree().document(), word.id()); }

ByteRange up_to(Word first, Word next) { return {token_of(first).begin, token_of(next).begin}; }

Edit insert_before(Word word, const std::string& words) { return {up_to(word, word), words + ' '}; }

Edit insert_after(Word word, const std::string& words) {
  return {{token_of(word).end, token_of(word).end}, ' ' + words};
}

bool fit_word_before(Word word, std::string_view phrase, Edits& edits) {
  static constinit const WordSet full_forms{
      "ch'=che quand'=quando com'=come dov'=dove s'=se cos'=cosa perch'=perché mentr'=mentre "
      "anch'=anche neanch'=neanche poich'=poiché finch'=finché quant'=quanto allor'=allora"};
  const Word before = word.previous();
  if (before.reads("ed", "od") && !fold_case(phrase).starts_with(before.text().front())) {
    edits.push_back({token_of(before), before.text().substr(0, 1)});
  } else if (!before.is(Upos::punct) && before && token_of(before).end >= token_of(word).begin) {
    const std::string_view full = full_forms.value(before.text());
    edits.push_back({token_of(before), std::string(full) + ' '});
    return !full.empty();
  }
  return true;
}

Word end_of_noun_phrase(Word noun) {
  // "Metà campo".
  const bool is_compound = noun.next().is(Upos::noun) && !noun.next().is_in(words::times);
  const Word last = last_adjective(is_compound ? noun.next() : noun);
  Word inner = last.next();
  if (!inner.reads("di", "d'", "da") || (inner.reads("da") && !inner.next().is(Upos::noun))) {
    return last;
  }
  inner = inner.next().is(Upos::det) ? inner.next().next() : inner.next();
  if (!inner.is(Upos::noun) || inner.head() != noun || inner.is_in(words::times)) {
    return last;
  }
  const Word end = last_adjective(inner);
  // Nothing can come between "amministratore" and "della società".
  return end.next().reads("di", "d'") && end.next().next().is(Upos::det) ? last : end;
}

bool has_zero(Word verb, std::span<const Anaphor> anaphors) {
  return std::ranges::any_of(anaphors, [&](const Anaphor& anaphor) {
    return anaphor.word == verb.id() && anaphor.properties.kind == MentionKind::zero;
  });
}

}  // namespace rimando::italian
