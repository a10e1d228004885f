#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/pretrained/subwords.hpp"

namespace rimando::pretrained::subwords {

inline constexpr PieceId no_piece = -1;

/// The ids of pieces by their text. It makes no allocation for a piece, since there may be a
/// quarter of a million to load before the first word is read.
class Vocabulary {
 public:
  /// Replaces an earlier id; `no_piece` takes the text out of use.
  void set(std::string_view text, PieceId id) {
    if (2 * entries_.size() >= slots_.size()) {
      slots_.assign(2 * slots_.size(), vacant);
      for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        slots_[slot_of(text_of(entries_[index]))] = index;
      }
    }
    std::uint32_t& index = slots_[slot_of(text)];
    if (index == vacant) {
      index = static_cast<std::uint32_t>(entries_.size());
      entries_.push_back(
          {static_cast<std::uint32_t>(texts_.size()), static_cast<std::uint32_t>(text.size())});
      texts_ += text;
    }
    entries_[index].id = id;
    longest_ = std::max(longest_, text.size());
    highest_ = std::max(highest_, id);
  }

  [[nodiscard]] PieceId find(std::string_view text) const {
    const std::uint32_t index = slots_[slot_of(text)];
    return index == vacant ? no_piece : entries_[index].id;
  }

  /// In bytes.
  [[nodiscard]] std::size_t longest() const { return longest_; }
  [[nodiscard]] PieceId highest() const { return highest_; }

 private:
  struct Entry {
    std::uint32_t begin = 0;
    std::uint32_t size = 0;
    PieceId id = no_piece;
  };

  static constexpr std::uint32_t vacant = UINT32_MAX;

  [[nodiscard]] std::string_view text_of(const Entry& entry) const {
    return {texts_.data() + entry.begin, entry.size};
  }

  [[nodiscard]] std::size_t slot_of(std::string_view text) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = std::hash<std::string_view>()(text) & mask;
    while (slots_[slot] != vacant && text_of(entries_[slots_[slot]]) != text) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  std::string texts_;
  std::vector<Entry> entries_;
  /// Indices into `entries_`: a power of two of them, at most half in use.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(64, vacant);
  std::size_t longest_ = 0;
  PieceId highest_ = no_piece;
};

}  // namespace rimando::pretrained::subwords
