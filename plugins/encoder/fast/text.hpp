#pragma once

#include <span>
#include <vector>

#include "codes.hpp"
#include "common/neural/segments.hpp"
#include "rimando/hash.hpp"

namespace rimando::fast {

/// An index into `Text::words`.
using WordId = std::uint32_t;

/// A written word, with what any language shows of it.
struct Word {
  NodeId node = 0;
  /// Of its lower-case form.
  Hash key = 0;
  std::uint32_t window = 0;
  /// Quotation marks before it.
  std::uint32_t quotes = 0;
  bool is_quoted = false;
  /// Capitalised, and nowhere in the text in lower case.
  bool is_name = false;
  /// Its place in a multiword token, from 1; 0 outside one.
  std::uint8_t part = 0;
};

class Text;

/// The segments that the head reads at once. It has at least one word.
struct Window {
  const Text* text = nullptr;
  std::span<const neural::Segment> segments{};
  WordId begin = 0;
  WordId end = 0;
};

/// A document as the network reads it. Empty nodes are left out, so that one model serves with
/// given zeros and without.
class Text {
 public:
  static constexpr std::int64_t feature_rows = 1024;

  /// `is_parsed` tells whether the document's tags and tree are to be trusted. The document's nodes
  /// must outlive it.
  Text(const Document& document, neural::Segments segments, std::size_t window, bool is_parsed,
       std::uint8_t scheme);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text() = default;

  [[nodiscard]] const Document& document() const { return *document_; }
  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  [[nodiscard]] const std::vector<Window>& windows() const { return windows_; }
  [[nodiscard]] const Node& node(WordId word) const { return document_->nodes[words_[word].node]; }
  /// For an empty node, the word before it, or else the first.
  [[nodiscard]] WordId word_at(NodeId node) const { return word_at_[node]; }
  [[nodiscard]] neural::PieceRange pieces(WordId word) const {
    return segments_.pieces_of[words_[word].node];
  }
  /// Its number among the schemes that the model learned.
  [[nodiscard]] std::uint8_t scheme() const { return scheme_; }

  /// Adds a bag of hashed features.
  void describe_word(WordId id, Bags& out) const;
  /// Adds a bag of `Codes` for the words from `first` to `last`.
  void describe_span(WordId first, WordId last, Bags& out) const;

 private:
  void read_words();
  void cut_windows(std::size_t size);

  const Document* document_;
  neural::Segments segments_;
  bool is_parsed_;
  std::uint8_t scheme_;
  std::vector<Word> words_;
  std::vector<WordId> word_at_;
  /// For each word, its first and last dependents, or itself.
  std::vector<std::pair<WordId, WordId>> reach_;
  std::vector<Window> windows_;
};

}  // namespace rimando::fast
