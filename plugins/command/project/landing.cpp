#include "landing.hpp"

#include <algorithm>

#include "rimando/zeros.hpp"

namespace rimando::project {
namespace {

NodeRange words_touching(const Document& document, ByteRange span) {
  NodeRange words;
  for (NodeId id = 0; id < document.nodes.size(); ++id) {
    const ByteRange own = document.nodes[id].span;
    if (own.begin < span.end && span.begin < own.end) {
      words = {words.empty() ? id : words.begin, id + 1};
    }
  }
  return words;
}

/// Less punctuation that parts it from its neighbours, and a preposition fused with its article.
NodeRange trimmed(const Document& document, NodeRange words) {
  const auto is_separator = [&](NodeId id) {
    const std::string& form = document.nodes[id].form;
    return form.size() == 1 && std::string_view(",.;:").find(form) != std::string_view::npos;
  };
  while (!words.empty() && is_separator(words.begin)) {
    ++words.begin;
  }
  while (!words.empty() && is_separator(words.end - 1)) {
    --words.end;
  }
  if (words.size() > 1 && document.nodes[words.begin].upos == Upos::adp &&
      document.nodes[words.begin].span == document.nodes[words.begin + 1].span) {
    ++words.begin;
  }
  return words;
}

/// Translators are apt to lose the mark on a bracket.
NodeRange with_closing_bracket(const Document& document, NodeRange words) {
  const auto nodes = std::span(document.nodes).subspan(words.begin, words.size());
  const bool is_open =
      std::ranges::count(nodes, "(", &Node::form) > std::ranges::count(nodes, ")", &Node::form);
  const bool closes = words.end < document.nodes.size() && document.nodes[words.end].form == ")";
  return {words.begin, words.end + (is_open && closes ? 1 : 0)};
}

}  // namespace

std::optional<Mention> land(const CarriedMention& carried, const Tree& tree,
                            const Language& language) {
  if (!carried.span || carried.span->size() == 0) {
    return std::nullopt;
  }
  const Document& document = tree.document();
  const NodeRange words = trimmed(document, words_touching(document, *carried.span));
  if (carried.kind == MentionKind::zero) {
    for (NodeId id = words.begin; id < words.end; ++id) {
      if (!document.has(layer::tags) || is_tagged_as_verb(document.nodes[id])) {
        return make_mention({id, id + 1}, id, MentionKind::zero);
      }
    }
    return std::nullopt;
  }
  if (words.empty()) {
    return std::nullopt;
  }
  Mention mention = make_mention(with_closing_bracket(document, words), no_node, carried.kind);
  if (document.has(layer::dependencies)) {
    mention.head = language.head(tree, mention);
    mention.kind = MentionKind::unknown;
    const MentionKind kind = language.describe(tree, mention).kind;
    // A mention on a verb that was no zero stands for an event.
    mention.kind = kind == MentionKind::zero ? MentionKind::other : kind;
  }
  return mention;
}

}  // namespace rimando::project
