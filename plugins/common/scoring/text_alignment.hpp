#pragma once

#include <cstdint>
#include <vector>

#include "common/scoring/extent.hpp"
#include "rimando/document.hpp"

namespace rimando::scoring {

/// A document seen in the characters that it shares with another. The document must outlive it.
class AlignedText {
 public:
  /// `shared` has, for each shared character, the byte of the text where it is written.
  AlignedText(const Document& document, const std::vector<std::uint32_t>& shared);

  [[nodiscard]] const Document& document() const { return *document_; }
  [[nodiscard]] Interval characters(ByteRange bytes) const;
  /// Where those characters are written.
  [[nodiscard]] ByteRange bytes(Interval characters) const;
  [[nodiscard]] Interval word(NodeId node) const { return characters(document_->nodes[node].span); }
  /// The written token that holds a word.
  [[nodiscard]] Interval token(NodeId node) const;
  /// Null for a word that is a token by itself.
  [[nodiscard]] const MultiwordToken* multiword_token(NodeId node) const;

 private:
  const Document* document_;
  /// For each byte, the number of shared characters before it.
  std::vector<std::uint32_t> before_;
};

struct TextAlignment {
  AlignedText key;
  AlignedText response;
};

/// Lines up two texts that may differ in white space, invisible characters, the style of quotes and
/// apostrophes, Unicode normalisation and placeholders. Throws `Error` at any other difference.
TextAlignment align_texts(const Document& key, const Document& response);

/// The file and line of a node, or else of its sentence or its document.
Location locate(const Document& document, NodeId node);

}  // namespace rimando::scoring
