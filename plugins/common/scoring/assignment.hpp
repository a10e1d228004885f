#pragma once

#include <cstdint>
#include <vector>

namespace rimando::scoring {

/// A possible pair of an item of the key and an item of the response.
struct Edge {
  std::uint32_t key = 0;
  std::uint32_t response = 0;
  double weight = 0;
};

/// The one-to-one choice of edges with the greatest total weight, ordered by key. Edges of weight 0
/// are never chosen, and ties go to lower indices. Weights are told apart down to 1e-9, up to 1e8.
std::vector<Edge> best_assignment(std::vector<Edge> edges);

}  // namespace rimando::scoring
