#pragma once

#include <cstdint>
#include <vector>

#include "common/pretrained/subwords.hpp"
#include "rimando/document.hpp"

namespace rimando::neural {

/// Consecutive pieces, half-open, counted over all the segments of a document.
struct PieceRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - begin; }
  bool operator==(const PieceRange&) const = default;
};

/// What the transformer reads at once.
struct Segment {
  /// The start piece, the context, its own pieces, and the end piece.
  std::vector<pretrained::PieceId> ids{};
  /// How many of `ids` come before its own.
  std::uint32_t lead = 1;
  PieceRange pieces{};
  NodeRange nodes{};
};

/// A document cut for a transformer. The segments tile its nodes and its pieces.
struct Segments {
  std::vector<Segment> list{};
  /// For each node. A word has at least one piece, all in one segment, and may share them with its
  /// neighbours. An empty node has none, and its range lies after the word before it.
  std::vector<PieceRange> pieces_of{};
};

/// How words reach the tokenizer.
enum class Spelling : std::uint8_t {
  words,  ///< each word on its own, so that no two share a piece
  text,   ///< as written, in normalised form: "farlo, disse"
};

/// Fills segments of at most `length` ids, of which up to `context` repeat what came before. Cuts
/// at the last sentence end, or else at the last word end. A word with no pieces gets the unknown
/// one, and a word with very many keeps its first and last few.
Segments cut_segments(const Document& document, const pretrained::Subwords& subwords,
                      Spelling spelling, std::size_t length, std::size_t context);

}  // namespace rimando::neural
