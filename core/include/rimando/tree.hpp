#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"

namespace rimando {

/// A document's dependencies, indexed from head to dependents. The document must outlive it.
class Tree {
 public:
  explicit Tree(const Document& document);

  [[nodiscard]] const Document& document() const { return *document_; }
  [[nodiscard]] const Node& operator[](NodeId node) const { return document_->nodes[node]; }

  /// In reading order. Empty nodes are nobody's children.
  [[nodiscard]] std::span<const NodeId> children(NodeId node) const {
    return std::span(children_).subspan(first_child_[node],
                                        first_child_[node + 1] - first_child_[node]);
  }
  /// The first dependent with this relation or a subtype of it; `no_node` if there is none.
  [[nodiscard]] NodeId child(NodeId node, std::string_view relation) const;
  /// From the first to the last node of the subtree.
  [[nodiscard]] NodeRange extent(NodeId node) const { return extents_[node]; }

 private:
  const Document* document_;
  std::vector<NodeId> first_child_;
  std::vector<NodeId> children_;
  std::vector<NodeRange> extents_;
};

}  // namespace rimando
