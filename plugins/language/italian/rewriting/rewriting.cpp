#include "rewriting/rewriting.hpp"

#include <algorithm>

#include "mentions/nouns.hpp"
#include "mentions/pronouns.hpp"
#include "refinement/forms.hpp"
#include "rewriting/phrases.hpp"
#include "verbs/verbs.hpp"
#include "words/people.hpp"
#include "words/things.hpp"

namespace rimando::italian {
namespace {

/// A clash is a sign of a wrong link, and the words around the anaphor would not fit the name.
bool agrees(const Anaphor& anaphor) {
  const MentionProperties& own = anaphor.properties;
  const bool is_gli = own.role == Role::indirect_object && own.head != "le";
  return is_gli || (!clash(own.number, anaphor.referent.number) &&
                    !clash(own.gender, anaphor.referent.gender));
}

std::optional<Edits> rewrite_one(const Tree& tree, const Anaphor& anaphor,
                                 std::span<const Anaphor> all) {
  const Word word(tree, anaphor.word);
  switch (anaphor.properties.pronoun) {
    case PronounType::zero:
      return restore_subject(word, anaphor.referent, all);
    case PronounType::possessive:
      return replace_possessive(word, anaphor.referent);
    case PronounType::clitic:
      return replace_clitics(tree, {&anaphor, 1}, all);
    default:
      return replace_stressed(word, anaphor.referent);
  }
}

std::string definite_article(Word first, Word head, const MentionProperties& properties) {
  Agreement agreement = nominal_agreement(head);
  agreement.complete({properties.gender, properties.number});
  return spaced(article_for(agreement, true, first));
}

NamingPhrase proper_phrase(const Mention& mention, const MentionProperties& properties,
                           NamingPhrase found, Word first) {
  const Word title = first.previous();
  if (found.words.size() == 1 && title && title.id() >= mention.nodes.front() &&
      title.is_in(words::titles)) {
    const Word article = title.previous();
    const bool has_article =
        article.feature("Definite") == "Def" || title.reads("signor", "dottor");
    return {has_article ? definite_article(title, title, properties) : "",
            {title.id(), found.words.end}};
  }
  // "In Italia" has no article, which the name needs anywhere else.
  if (found.article.empty() && !first.reads("cuba", "malta", "cipro", "israele") &&
      (words::countries.contains(first.text()) || words::regions.contains(first.text()))) {
    const bool is_feminine = first.text().ends_with('a') && !first.reads("canada", "kenya");
    found.article = spaced(article_for(
        {is_feminine ? Gender::feminine : Gender::masculine, Number::singular}, true, first));
  }
  return found;
}

}  // namespace

NamingPhrase definite_phrase(const Tree& tree, const Mention& mention,
                             const MentionProperties& properties, NamingPhrase found) {
  Word first(tree, found.words.empty() ? no_node : found.words.begin);
  if (!first) {
    return {};
  }
  if (properties.coordination) {
    // Not "Anna e a Luca".
    const bool repeats_preposition = std::ranges::any_of(mention.nodes, [&](NodeId node) {
      return first.at(node).is(Upos::adp) && first.at(node).previous().is(Upos::cconj, Upos::punct);
    });
    return repeats_preposition ? NamingPhrase() : found;
  }
  if (!properties.name.empty()) {
    return proper_phrase(mention, properties, std::move(found), first);
  }
  if (is_possessive(first)) {
    return found;
  }
  const Word head = first.at(mention.head == no_node ? mention.nodes.back() : mention.head);
  while (first < head && first.is(Upos::det, Upos::adv) && !is_possessive(first) &&
         !first.reads("altro", "altra", "altri", "altre")) {
    first = first.next();
  }
  if (!first || first.id() >= found.words.end || first.reads("tutti", "tutte", "tutto", "tutta")) {
    return {};
  }
  if (first.id() != found.words.begin || found.article.empty()) {
    found = {definite_article(first, head, properties), {first.id(), found.words.end}};
  }
  return found.article.empty() ? NamingPhrase() : found;
}

std::vector<Rewrite> rewrite(const Tree& tree, std::span<const Anaphor> anaphors) {
  std::vector<Rewrite> rewrites;
  const auto offer = [&](std::vector<std::size_t> indices, std::optional<Edits> edits) {
    if (edits) {
      rewrites.push_back({std::move(indices), std::move(*edits)});
    }
  };
  const auto is_sound_clitic = [&](std::size_t index) {
    return index < anaphors.size() && anaphors[index].properties.pronoun == PronounType::clitic &&
           !anaphors[index].properties.polite && agrees(anaphors[index]);
  };
  // Subjects first: where one follows its verb, it stands before the verb's complements.
  for (const bool subjects : {true, false}) {
    for (std::size_t index = 0; index < anaphors.size(); ++index) {
      const Anaphor& anaphor = anaphors[index];
      if ((anaphor.properties.kind == MentionKind::zero) != subjects) {
        continue;
      }
      if (is_sound_clitic(index) && is_sound_clitic(index + 1) &&
          Word(tree, anaphor.word).next().id() == anaphors[index + 1].word) {
        offer({index, index + 1}, replace_clitics(tree, anaphors.subspan(index, 2), anaphors));
      }
      if (anaphor.properties.polite) {
        offer({index}, Edits());
      } else if (agrees(anaphor)) {
        offer({index}, rewrite_one(tree, anaphor, anaphors));
      }
    }
  }
  return rewrites;
}

}  // namespace rimando::italian
