#include "common/scoring/verb_groups.hpp"

#include <algorithm>

namespace rimando::scoring {
namespace {

/// Longer than any chain of auxiliaries with adverbs between them.
constexpr NodeId reach = 8;

bool is_auxiliary(const Node& word) {
  return word.base_relation() == "aux" || word.base_relation() == "cop";
}

bool may_interrupt(const Node& node) { return node.empty || node.upos == Upos::adv; }

}  // namespace

VerbGroups::VerbGroups(const AlignedText& text) : text_(&text) {
  if (text.document().has(layer::dependencies)) {
    tree_.emplace(text.document());
  }
}

Extent VerbGroups::around(NodeId word) const {
  Extent group{text_->token(word)};
  if (const MultiwordToken* token = text_->multiword_token(word)) {
    word = token->words.begin;
  }
  if (tree_) {
    add_by_dependencies(group, word);
  } else {
    add_by_tags(group, word);
  }
  return group;
}

void VerbGroups::add_by_dependencies(Extent& group, NodeId word) const {
  const Tree& tree = *tree_;
  const NodeId predicate =
      is_auxiliary(tree[word]) && tree[word].head != no_node ? tree[word].head : word;
  add(group, text_->token(predicate));
  for (const NodeId child : tree.children(predicate)) {
    if (is_auxiliary(tree[child])) {
      add(group, text_->token(child));
    }
  }
}

void VerbGroups::add_by_tags(Extent& group, NodeId word) const {
  const std::vector<Node>& nodes = text_->document().nodes;
  const Upos tag = nodes[word].upos;
  if (tag != Upos::aux && tag != Upos::verb) {
    return;
  }
  const NodeRange sentence = text_->document().sentences[nodes[word].sentence].nodes;
  for (NodeId step = 1; step <= std::min(reach, word - sentence.begin); ++step) {
    const NodeId node = word - step;
    if (nodes[node].upos == Upos::aux) {
      add(group, text_->token(node));
    } else if (!may_interrupt(nodes[node])) {
      break;
    }
  }
  for (NodeId node = word + 1; tag == Upos::aux && node < sentence.end && node - word <= reach;
       ++node) {
    if (nodes[node].upos == Upos::aux || nodes[node].upos == Upos::verb) {
      add(group, text_->token(node));
    }
    if (nodes[node].upos != Upos::aux && !may_interrupt(nodes[node])) {
      break;
    }
  }
}

}  // namespace rimando::scoring
