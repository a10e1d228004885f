#pragma once

#include <cmath>
#include <vector>

#include "rimando/binary.hpp"

namespace rimando {

/// Reports the file as damaged unless `number` is finite, and so small that sums of products of
/// such numbers are too.
inline void require_weight(const BinaryReader& reader, double number) {
  reader.require(std::abs(number) <= 1e12, "a weight is too large, or not a number");
}

template <class Real = float>
Real read_weight(BinaryReader& reader) {
  const auto weight = reader.read<Real>();
  require_weight(reader, weight);
  return weight;
}

template <class Real = float>
std::vector<Real> read_weights(BinaryReader& reader) {
  std::vector<Real> weights = reader.read_vector<Real>();
  for (const Real weight : weights) {
    require_weight(reader, weight);
  }
  return weights;
}

}  // namespace rimando
