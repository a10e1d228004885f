#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "common/pretrained/model_files.hpp"
#include "rimando/node.hpp"

namespace rimando::pretrained {

using PieceId = std::int32_t;

struct Piece {
  PieceId id = 0;
  /// Bytes of the text that it came from. The pieces of one character all span that character.
  ByteRange span{};

  bool operator==(const Piece&) const = default;
};

struct SpecialPieces {
  /// What a segment is wrapped in: [CLS] and [SEP], or <s> and </s>.
  PieceId start = 0;
  PieceId end = 0;
  PieceId padding = 0;
  PieceId unknown = 0;
};

/// A pretrained model's own tokenizer: WordPiece, Unigram or byte-level BPE.
class Subwords {
 public:
  /// From `tokenizer.json`, or else from `vocab.txt`. Throws `Error`.
  explicit Subwords(const ModelFiles& model);
  Subwords(const Subwords&) = delete;
  Subwords& operator=(const Subwords&) = delete;
  ~Subwords();

  /// Adds no special piece, and a "[SEP]" in the text stays text. Safe from many threads.
  [[nodiscard]] std::vector<Piece> encode(std::string_view text) const;
  [[nodiscard]] const SpecialPieces& special() const;
  /// One more than the highest id.
  [[nodiscard]] std::size_t size() const;

 private:
  class Parts;
  std::unique_ptr<const Parts> parts_;
};

}  // namespace rimando::pretrained
