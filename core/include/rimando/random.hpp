#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "rimando/hash.hpp"

namespace rimando {

/// Seeded draws that are the same everywhere, which the standard distributions are not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : seed_(seed) {}

  std::uint64_t next() {
    ++draws_;
    return mix(mix(seed_, draws_), draws_);
  }
  std::size_t below(std::size_t bound) { return next() % bound; }
  /// In [0, 1).
  float uniform() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
};

}  // namespace rimando
