#include <algorithm>
#include <optional>

#include "english.hpp"

namespace rimando::english {
namespace {

/// What a contraction after a pronoun is after a name. "'s" needs no change.
const words::WordSet contractions{"'re=are 've=have 'll=will 'd='d 's='s"};

bool may_be_owned(Upos tag) {
  const auto tags = {Upos::noun, Upos::propn, Upos::adj, Upos::num, Upos::verb, Upos::adv};
  return std::ranges::count(tags, tag) > 0;
}

std::string genitive(const Referent& referent) {
  const bool is_plural_in_s = referent.number == Number::plural && referent.words.ends_with('s');
  return referent.phrase() + (is_plural_in_s ? "'" : "'s");
}

std::optional<Rewrite> rewrite_one(const Tree& tree, const Anaphor& anaphor) {
  const Node& word = tree[anaphor.word];
  const MentionProperties& own = anaphor.properties;
  const Referent& referent = anaphor.referent;
  const NodeRange sentence = tree.document().sentences[word.sentence].nodes;
  const NodeId next = anaphor.word + 1;
  const std::string after = sentence.contains(next) ? lower(tree[next]) : "";
  // The tagger often takes the object "her" for the possessive.
  const bool is_object_her = own.head == "her" && (after.empty() || !may_be_owned(tree[next].upos));
  if (own.pronoun == PronounType::possessive && !is_object_her) {
    return Rewrite{.edits = {{word.span, genitive(referent)}}};
  }
  // Its verb agrees with a "they" that stands for one person, or for a firm.
  const bool breaks_agreement = own.role == Role::subject && own.number != referent.number &&
                                referent.number != Number::unknown;
  const bool is_quantified =
      own.role != Role::subject && is_one_of(after, "all", "both", "two", "three", "each");
  const bool is_tag =
      after == "?" && anaphor.word > sentence.begin &&
      (tree[anaphor.word - 1].upos == Upos::aux || lower(tree[anaphor.word - 1]) == "n't");
  if (own.pronoun == PronounType::demonstrative || breaks_agreement || is_quantified || is_tag) {
    return std::nullopt;
  }
  Rewrite rewrite{.edits = {{word.span, referent.phrase()}}};
  if (after.starts_with('\'') && tree[next].span.begin == word.span.end) {
    const std::string_view full = contractions.value(after);
    if (full.empty()) {
      return std::nullopt;
    }
    if (!full.starts_with('\'')) {
      rewrite.edits.push_back({tree[next].span, ' ' + std::string(full)});
    }
  }
  return rewrite;
}

}  // namespace

NamingPhrase definite_phrase(const Tree& tree, const MentionProperties& properties,
                             NamingPhrase found) {
  if (found.words.size() > 1 && is_one_of(lower(tree[found.words.end - 1]), "'s", "'")) {
    --found.words.end;
  }
  if (found.words.size() > 1 && properties.name.empty() && !properties.coordination &&
      is_one_of(lower(tree[found.words.begin]), "a", "an", "some", "this", "that", "these",
                "those")) {
    found = {"the ", {found.words.begin + 1, found.words.end}};
  }
  return found;
}

std::vector<Rewrite> rewrite(const Tree& tree, std::span<const Anaphor> anaphors) {
  std::vector<Rewrite> rewrites;
  for (std::size_t index = 0; index < anaphors.size(); ++index) {
    if (std::optional<Rewrite> made = rewrite_one(tree, anaphors[index])) {
      made->anaphors = {index};
      rewrites.push_back(std::move(*made));
    }
  }
  return rewrites;
}

}  // namespace rimando::english
