#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lexicon.hpp"
#include "rimando/document.hpp"

namespace rimando::tokenizer {

/// What can be said of a written token out of context.
struct Reading {
  std::string form{};
  std::string key{};
  /// The words that it may hold, with their bytes in the token as written; none for most tokens.
  std::vector<WordPiece> pieces{};
  /// The hash of `key`, and that of its last word if it is split.
  Hash name = 0;
  Hash last_word = 0;
  /// Which word lists have it, and how its pieces are built.
  Hash lists = 0;
  Hash build = 0;
  /// How often the treebank splits it and leaves it whole.
  std::uint32_t split = 0;
  std::uint32_t whole = 0;
  /// Its words have no substrings of their own: "del", but not "dirlo".
  bool fused = false;
  /// It looks like a verb with an enclitic, but is known only as another word.
  bool namesake = false;
  bool is_word = false;
  bool capitalised = false;
};

/// Decides which tokens hold several words. It remembers readings, so it serves one thread.
class MultiwordSplitter {
 public:
  using Sentence = std::span<const Reading* const>;
  using Features = std::vector<std::uint32_t>;

  explicit MultiwordSplitter(const Lexicon& lexicon) : lexicon_(&lexicon) {}

  /// `written` must outlive the splitter.
  const Reading& read(std::string_view written);
  [[nodiscard]] bool splits(Sentence sentence, std::size_t index) const;

  /// Indices into `Model::split_weights`. Training passes counts that leave this token out.
  static Features features(Sentence sentence, std::size_t index, std::uint32_t split,
                           std::uint32_t whole);
  /// Only those that tell whether a fused form, rather than a noun, suits the place.
  static Features context_features(Sentence sentence, std::size_t index);

 private:
  [[nodiscard]] Reading analyse(std::string_view written) const;

  const Lexicon* lexicon_;
  std::unordered_map<std::string_view, Reading> readings_;
};

/// Appends the node or nodes of a token to the document's last sentence.
void append_token(Document& document, const Reading& reading, ByteRange span, bool split);

}  // namespace rimando::tokenizer
