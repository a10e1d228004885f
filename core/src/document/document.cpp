#include "rimando/document.hpp"

#include <algorithm>

namespace rimando {

const std::vector<Annotation>& Document::annotations_of(std::string_view layer) const {
  static const std::vector<Annotation> none;
  const auto found = annotations.find(layer);
  return found == annotations.end() ? none : found->second;
}

NodeId visible_word(const Document& document, const Mention& mention) {
  if (mention.anchor != no_node) {
    return mention.anchor;
  }
  const NodeId own = mention.head == no_node ? mention.nodes.front() : mention.head;
  const Node& node = document.nodes[own];
  if (!node.empty) {
    return own;
  }
  for (const Dependency& parent : node.enhanced) {
    if (parent.head != no_node && !document.nodes[parent.head].empty) {
      return parent.head;
    }
  }
  const NodeRange sentence = document.sentences[node.sentence].nodes;
  for (NodeId before = own; before > sentence.begin; --before) {
    if (!document.nodes[before - 1].empty) {
      return before - 1;
    }
  }
  for (NodeId after = own + 1; after < sentence.end; ++after) {
    if (!document.nodes[after].empty) {
      return after;
    }
  }
  return own;
}

ByteRange extent(const Document& document, const Mention& mention) {
  const auto is_word = [&](NodeId node) { return !document.nodes[node].empty; };
  const auto first = std::ranges::find_if(mention.nodes, is_word);
  if (first == mention.nodes.end()) {
    return document.nodes[visible_word(document, mention)].span;
  }
  const auto last = std::ranges::find_if(mention.nodes.rbegin(), mention.nodes.rend(), is_word);
  return {document.nodes[*first].span.begin, document.nodes[*last].span.end};
}

}  // namespace rimando
