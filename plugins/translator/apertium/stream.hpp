#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/translator.hpp"

namespace rimando::translation {

/// A sentence in Apertium's own stream format. Each word bears a number in a word-bound blank,
/// `[[7]]casa[[/]]`, which follows it when words change places. HTML tags would stay behind.
class NumberedSentence {
 public:
  /// Numbers the words from `first`. Keeps a reference to the sentence.
  NumberedSentence(const MarkedText& sentence, std::size_t first);

  [[nodiscard]] std::size_t words() const { return words_.size(); }
  [[nodiscard]] std::string write() const;
  /// Nothing for a stream that is cut short or has another sentence's words.
  [[nodiscard]] std::optional<MarkedText> read(std::string_view stream) const;

 private:
  using Places = std::vector<std::optional<ByteRange>>;

  [[nodiscard]] bool place_words(std::string_view numbers, std::string_view text,
                                 std::uint32_t begin, Places& places) const;
  [[nodiscard]] std::optional<ByteRange> follow(ByteRange mark, const Places& places) const;

  const MarkedText* sentence_;
  std::size_t first_;
  std::vector<ByteRange> words_;
};

}  // namespace rimando::translation
