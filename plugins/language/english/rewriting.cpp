#include <algorithm>
#include <optional>

#include "english.hpp"

namespace rimando::english {
namespace {

/// What a contraction after a pronoun is after a name. "'d" may be "had" or "would".
const words::WordSet contractions{"'re=are 've=have 'll=will 's='s"};

/// The tagger often takes the object "her" for the possessive.
bool owns_something(const Tree& tree, NodeId her) {
  const NodeId owned = tree[her].head;
  if (owned == no_node || owned < her ||
      is_one_of(tree[her].base_relation(), "obj", "iobj", "obl")) {
    return false;
  }
  const auto can_modify = [](const Node& word) {
    return word.upos != Upos::det && word.upos != Upos::adp;
  };
  return (tree[owned].upos == Upos::noun || tree[owned].upos == Upos::propn) &&
         !is_one_of(lower(tree[owned]), "yesterday", "today", "tomorrow", "tonight") &&
         std::ranges::all_of(std::span(tree.document().nodes).subspan(her, owned - her).subspan(1),
                             can_modify);
}

std::string genitive(const Referent& referent) {
  if (referent.words.ends_with("'s") || referent.words.ends_with("’s")) {
    return referent.phrase();
  }
  const bool is_plural_in_s = referent.number == Number::plural && referent.words.ends_with('s');
  return referent.phrase() + (is_plural_in_s ? "'" : "'s");
}

std::optional<Rewrite> rewrite_one(const Tree& tree, const Anaphor& anaphor) {
  const Node& word = tree[anaphor.word];
  const MentionProperties& own = anaphor.properties;
  const Referent& referent = anaphor.referent;
  const NodeRange sentence = tree.document().sentences[word.sentence].nodes;
  const NodeId next = anaphor.word + 1;
  const std::string before = anaphor.word > sentence.begin ? lower(tree[anaphor.word - 1]) : "";
  const std::string after = sentence.contains(next) ? lower(tree[next]) : "";
  const bool is_joined = !after.empty() && tree[next].span.begin == word.span.end;
  // "He who laughs", "his/her" and "He-man" mean nobody in the text.
  if (after == "who" || before == "/" || (is_joined && is_one_of(after, "/", "-"))) {
    return Rewrite();
  }
  if (own.head == "her" ? owns_something(tree, anaphor.word)
                        : own.pronoun == PronounType::possessive) {
    return Rewrite{.edits = {{word.span, genitive(referent)}}};
  }
  // Its verb agrees with a "they" that stands for one person, or for a firm.
  const bool breaks_agreement = own.role == Role::subject && own.number != referent.number &&
                                referent.number != Number::unknown;
  const bool is_quantified =
      own.role != Role::subject && is_one_of(after, "all", "both", "two", "three", "each");
  const bool is_tag = after == "?" && !before.empty() &&
                      (tree[anaphor.word - 1].upos == Upos::aux || before == "n't");
  // Between a verb and a noun, "her" may be either, and the parser is no guide.
  const bool is_doubtful = own.head == "her" && own.role != Role::subject && !after.empty() &&
                           is_one_of(to_string(tree[next].upos), "NOUN", "ADJ") &&
                           !is_one_of(after, "yesterday", "today", "tomorrow", "tonight", "last");
  if (own.pronoun == PronounType::demonstrative || breaks_agreement || is_quantified || is_tag ||
      is_doubtful) {
    return std::nullopt;
  }
  Rewrite rewrite{.edits = {{word.span, referent.phrase()}}};
  if (is_joined && after.starts_with('\'')) {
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
  if (found.words.empty() ||
      is_one_of(lower(tree[found.words.begin]), "every", "each", "no", "any")) {
    return {};
  }
  const NodeId last = found.words.end - 1;
  const auto is_genitive = [&](NodeId node) { return is_one_of(lower(tree[node]), "'s", "'"); };
  const bool owns = properties.role == Role::possessor || properties.role == Role::modifier;
  if (found.words.size() > 1 && is_genitive(last) && owns) {
    --found.words.end;
  } else if (last + 1 < tree.document().nodes.size() && is_genitive(last + 1) && !owns &&
             tree[last + 1].upos != Upos::aux && !properties.name.empty() &&
             tree[last + 1].form != "'") {
    ++found.words.end;  // "McDonald's"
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
