#include "rimando/tree.hpp"

#include <algorithm>
#include <numeric>

namespace rimando {

Tree::Tree(const Document& document)
    : document_(&document),
      first_child_(document.nodes.size() + 1),
      extents_(document.nodes.size()) {
  const auto count = static_cast<NodeId>(document.nodes.size());
  const auto parent = [&](NodeId node) {
    return document.nodes[node].empty ? no_node : document.nodes[node].head;
  };

  std::vector<NodeId> waiting(count);
  for (NodeId node = 0; node < count; ++node) {
    extents_[node] = {node, node + 1};
    if (parent(node) != no_node) {
      ++waiting[parent(node)];
    }
  }
  std::partial_sum(waiting.begin(), waiting.end(), first_child_.begin() + 1);
  children_.resize(first_child_.back());
  std::vector<NodeId> next = first_child_;
  std::vector<NodeId> ready;
  for (NodeId node = 0; node < count; ++node) {
    if (parent(node) != no_node) {
      children_[next[parent(node)]++] = node;
    }
    if (waiting[node] == 0) {
      ready.push_back(node);
    }
  }

  // Leaves first, without recursion; the nodes of a cycle are simply never ready.
  while (!ready.empty()) {
    const NodeId node = ready.back();
    ready.pop_back();
    if (const NodeId head = parent(node); head != no_node) {
      extents_[head] = {std::min(extents_[head].begin, extents_[node].begin),
                        std::max(extents_[head].end, extents_[node].end)};
      if (--waiting[head] == 0) {
        ready.push_back(head);
      }
    }
  }
}

NodeId Tree::child(NodeId node, std::string_view relation) const {
  for (const NodeId dependent : children(node)) {
    const std::string& own = (*this)[dependent].relation;
    if (own.starts_with(relation) &&
        (own.size() == relation.size() || own[relation.size()] == ':')) {
      return dependent;
    }
  }
  return no_node;
}

}  // namespace rimando
