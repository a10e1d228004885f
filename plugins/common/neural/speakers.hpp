#pragma once

#include <algorithm>

#include "rimando/document.hpp"
#include "rimando/hash.hpp"

namespace rimando::neural {

/// A key for whoever the layer `speakers` says speaks at a node; 0 for nobody.
inline Hash speaker_at(const Document& document, NodeId node) {
  const std::vector<Annotation>& turns = document.annotations_of(layer::speakers);
  const auto after = std::ranges::upper_bound(
      turns, node, {}, [](const Annotation& turn) { return turn.nodes.begin; });
  const bool spoken = after != turns.begin() && std::prev(after)->nodes.contains(node);
  return spoken ? hash(std::prev(after)->label) : 0;
}

}  // namespace rimando::neural
