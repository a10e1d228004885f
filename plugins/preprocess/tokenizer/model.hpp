#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "rimando/hash.hpp"
#include "word_set.hpp"

namespace rimando::tokenizer {

/// Where a token ends around a mark between two words: "e-mail", "l'|aria", "John|'s", "e|/|o".
enum class Cut : std::uint8_t { nowhere, before, after, around };

/// How the treebank treats a form that it splits at least once.
struct Multiword {
  std::uint32_t split = 0;
  std::uint32_t whole = 0;
  /// Its most frequent reading.
  std::vector<std::string> words{};
};

/// All that the tokenizer learns. Forms are lower case and in standard spelling.
struct Model {
  static constexpr std::size_t weight_count = 1U << 15U;

  /// Tokens that the treebank leaves whole.
  WordSet words;
  /// From the options `verbs` and `lexicons`.
  WordSet verbs;
  WordSet other_words;
  /// With their full stops.
  WordSet abbreviations;
  /// Words that are capitalised only to open a sentence.
  WordSet starters;
  /// Words that never close a sentence, such as articles.
  WordSet binding;
  /// By the keys of `cut_keys`.
  std::map<Hash, Cut> cuts;
  std::map<std::string, Multiword, std::less<>> multiwords;
  /// Logistic regression over hashed features: is a token split where it stands?
  std::vector<float> split_weights;
  bool semicolon_ends_sentence = false;
  bool colon_ends_sentence = false;

  void save(const std::filesystem::path& file) const;
  static Model load(const std::filesystem::path& file);
};

}  // namespace rimando::tokenizer
