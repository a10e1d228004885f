#include "common/formats/text_offsets.hpp"

#include <unicode/utf8.h>

#include <algorithm>

namespace rimando::formats {
namespace {

constexpr std::uint32_t block = 128;

}  // namespace

TextOffsets::TextOffsets(std::string_view text, OffsetUnit unit) : text_(text), unit_(unit) {
  for (std::size_t start = 0; start < text.size(); start += block) {
    before_block_.push_back(before_block_.back() + count(text.substr(start, block)));
  }
}

std::uint32_t TextOffsets::count(std::string_view bytes) const {
  std::uint32_t units = 0;
  for (const char byte : bytes) {
    const bool needs_pair = unit_ == OffsetUnit::utf16 && static_cast<unsigned char>(byte) >= 0xF0;
    units += (U8_IS_TRAIL(byte) ? 0 : 1) + (needs_pair ? 1 : 0);
  }
  return units;
}

std::uint32_t TextOffsets::from_byte(std::uint32_t byte) const {
  return before_block_[byte / block] + count(text_.substr(byte - byte % block, byte % block));
}

std::optional<std::uint32_t> TextOffsets::to_byte(std::uint32_t offset) const {
  if (offset >= size()) {
    return offset == size() ? std::optional(static_cast<std::uint32_t>(text_.size()))
                            : std::nullopt;
  }
  const auto found = std::ranges::upper_bound(before_block_, offset) - 1;
  auto byte = static_cast<std::uint32_t>(found - before_block_.begin()) * block;
  std::uint32_t seen = *found;
  while (seen < offset || (seen == offset && U8_IS_TRAIL(text_[byte]))) {
    seen += count(text_.substr(byte++, 1));
  }
  return seen == offset ? std::optional(byte) : std::nullopt;
}

std::optional<ByteRange> TextOffsets::to_bytes(std::uint32_t begin, std::uint32_t end) const {
  const auto first = to_byte(begin);
  const auto last = to_byte(end);
  return first && last && begin <= end ? std::optional(ByteRange{*first, *last}) : std::nullopt;
}

}  // namespace rimando::formats
