#pragma once

#include <cstdint>
#include <vector>

#include "common/formats/losses.hpp"
#include "rimando/document.hpp"

namespace rimando::formats {

/// Where a mention opens or closes in the text.
struct SpanEdge {
  std::uint32_t offset = 0;
  bool opens = false;
  std::uint32_t entity = 0;
  MentionKind kind = MentionKind::unknown;
};

/// The edges of the entities' mentions in the order of the text, for formats that mark them in
/// line. They nest: a mention that crosses an earlier one is left out.
std::vector<SpanEdge> nested_spans(const Document& document, Losses& losses);

/// The runs of text that a mention covers. Empty nodes take no text, so they neither make a part
/// nor divide one.
std::vector<ByteRange> written_parts(const Document& document, const Mention& mention);

/// A mention's kind, where an empty node of unknown kind is a zero.
MentionKind shown_kind(const Document& document, const Mention& mention);

}  // namespace rimando::formats
