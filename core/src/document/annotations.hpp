#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"

/// For layers whose annotations are in reading order, and apart from each other.
namespace rimando {

/// The first that does not end before a node.
inline auto first_from(const std::vector<Annotation>& annotations, NodeId node) {
  return std::ranges::partition_point(
      annotations, [&](const Annotation& annotation) { return annotation.nodes.end <= node; });
}

/// The one that holds a node; null if none does.
inline const Annotation* annotation_at(const Document& document, std::string_view layer,
                                       NodeId node) {
  const std::vector<Annotation>& annotations = document.annotations_of(layer);
  const auto found = first_from(annotations, node);
  return found != annotations.end() && found->nodes.contains(node) ? &*found : nullptr;
}

}  // namespace rimando
