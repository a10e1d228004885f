#pragma once

#include <cstdint>
#include <vector>

#include "rimando/hash.hpp"

namespace rimando::classic {

/// Finds the row of a feature's key, by open addressing.
class KeyIndex {
 public:
  static constexpr std::uint32_t absent = UINT32_MAX;

  [[nodiscard]] std::uint32_t find(Hash key) const { return slots_[slot_of(key)].row; }
  /// The key's row, which is the next free one if it is new.
  std::uint32_t insert(Hash key);
  [[nodiscard]] const std::vector<Hash>& keys() const { return keys_; }

 private:
  struct Slot {
    Hash key = 0;
    std::uint32_t row = absent;
  };
  [[nodiscard]] std::size_t slot_of(Hash key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = key & mask;
    while (slots_[slot].row != absent && slots_[slot].key != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::vector<Hash> keys_;
};

}  // namespace rimando::classic
