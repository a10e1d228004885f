#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/refiner.hpp"
#include "word.hpp"

namespace rimando::italian {

/// A translated sentence, and the revisions that one rule after another proposes for it.
class Draft {
 public:
  Draft(const Tree& tree, std::span<const CarriedMention> mentions);

  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  [[nodiscard]] std::span<const CarriedMention> mentions() const { return mentions_; }
  /// The words that a mention touches.
  [[nodiscard]] std::span<const Word> words_of(std::size_t mention) const;
  /// The word before which the translator left out a pronoun; none for any other mention.
  [[nodiscard]] Word word_after_gap(std::size_t mention) const;
  /// The mention that is just this word.
  [[nodiscard]] std::optional<std::size_t> mention_on(Word word) const;
  /// Whether a dropped subject is marked on it.
  [[nodiscard]] bool has_zero(Word verb) const;

  void begin_rule(std::string_view rule) { rule_ = rule; }
  /// The replacement takes the capital of what it replaces. Nothing is proposed for equal texts.
  void replace(ByteRange range, std::string_view text, std::optional<Revision::Move> move = {});
  /// With the space after it. The next word takes its capital.
  void remove(Word word, std::optional<Revision::Move> move = {});
  /// As a word of its own, which takes the capital of one that opens its utterance.
  void insert_before(Word word, std::string_view text, Revision::Move move);
  void move(std::size_t mention, MentionKind kind, ByteRange to);
  void give_up(std::size_t mention);

  [[nodiscard]] std::vector<Revision> take_revisions() { return std::move(revisions_); }

 private:
  const Document* document_;
  std::span<const CarriedMention> mentions_;
  std::vector<Word> words_;
  std::string_view rule_;
  std::vector<Revision> revisions_;
};

inline ByteRange span_of(Word word) { return word.node().span; }
inline ByteRange span_of(Word first, Word last) {
  return {span_of(first).begin, span_of(last).end};
}

/// Whether it takes an elided article or clitic: "l'anno", "l'ho".
bool opens_with_vowel(Word word);

Agreement agreement_of(const CarriedMention& mention);

}  // namespace rimando::italian
