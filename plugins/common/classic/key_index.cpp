#include "common/classic/key_index.hpp"

namespace rimando::classic {

std::uint32_t KeyIndex::insert(Hash key) {
  if (const std::uint32_t row = find(key); row != absent) {
    return row;
  }
  if (keys_.size() * 3 >= slots_.size()) {
    slots_.assign(slots_.size() * 2, {});
    for (std::uint32_t row = 0; row < keys_.size(); ++row) {
      slots_[slot_of(keys_[row])] = {keys_[row], row};
    }
  }
  const auto row = static_cast<std::uint32_t>(keys_.size());
  slots_[slot_of(key)] = {key, row};
  keys_.push_back(key);
  return row;
}

}  // namespace rimando::classic
