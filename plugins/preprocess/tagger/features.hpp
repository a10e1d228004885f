#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "common/recurrent/embedding.hpp"
#include "common/treebank/spelling.hpp"
#include "dictionary.hpp"
#include "rimando/document.hpp"

namespace rimando::tagger {

/// What the tagger knows of a word before it reads the sentence.
struct Word {
  Word(std::string_view form, bool opens, bool joins, const Dictionary& dictionary);

  std::string key;
  treebank::Casing casing;
  /// Whether it may have a capital only because it opens a sentence.
  bool opening;
  /// Whether it follows another word in one token.
  bool joined;
  std::span<const Reading> readings;
};

recurrent::Sequence describe(std::span<const Word> words, const TagSet& tags, Hash source);

/// Tells a name that opens a sentence by how the document writes it elsewhere.
class Capitals {
 public:
  explicit Capitals(const Document& document);

  /// Whether it mostly has a capital where none is due.
  [[nodiscard]] bool is_usually_capitalised(std::string_view key) const;

 private:
  std::unordered_map<Hash, int> balances_;
};

}  // namespace rimando::tagger
