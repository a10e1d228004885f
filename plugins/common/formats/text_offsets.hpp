#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rimando/node.hpp"

namespace rimando::formats {

enum class OffsetUnit : std::uint8_t { code_point, utf16 };

/// Converts between bytes and the units that a format counts, each in bounded time after one pass
/// over the text, which must outlive it.
class TextOffsets {
 public:
  explicit TextOffsets(std::string_view text, OffsetUnit unit = OffsetUnit::code_point);

  [[nodiscard]] std::uint32_t size() const { return before_block_.back(); }
  [[nodiscard]] std::uint32_t from_byte(std::uint32_t byte) const;
  /// Nothing past the end, or between the halves of a surrogate pair.
  [[nodiscard]] std::optional<std::uint32_t> to_byte(std::uint32_t offset) const;
  /// Nothing also for a range that ends before it begins.
  [[nodiscard]] std::optional<ByteRange> to_bytes(std::uint32_t begin, std::uint32_t end) const;

 private:
  [[nodiscard]] std::uint32_t count(std::string_view bytes) const;

  std::string_view text_;
  OffsetUnit unit_;
  /// The units that start before each block of bytes, then the total.
  std::vector<std::uint32_t> before_block_{0};
};

}  // namespace rimando::formats
