#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon.hpp"

namespace rimando::tagger {

/// Where a reading comes from. Only those of a lexicon are shown to the network, since it would
/// learn to trust the treebank's own, which no new word has.
enum class Evidence : std::uint8_t { treebank, rare_lemma, common_lemma };

/// A way to analyse a word: its tag, and how its key becomes its lemma.
struct Reading {
  TagId tag = 0;
  /// An index into the dictionary's endings.
  std::uint32_t added = 0;
  /// In bytes, from the end.
  std::uint16_t removed = 0;
  Evidence evidence = Evidence::treebank;
  /// 1 if the treebanks give the word this reading.
  std::uint8_t attested = 0;

  auto operator<=>(const Reading&) const = default;
};

/// The readings of every known word, and a lemma for any other. It keeps hashes, not words.
class Dictionary {
 public:
  Dictionary() = default;
  /// `seen` holds the treebanks' words, one entry for each occurrence.
  Dictionary(const std::vector<Entry>& listed, const std::vector<Entry>& seen, const TagSet& tags);
  Dictionary(BinaryReader& reader, const TagSet& tags);
  void save(BinaryWriter& writer) const;

  /// The likelier lemma comes first.
  [[nodiscard]] std::span<const Reading> find(std::string_view key) const {
    return find(hash(key));
  }
  /// Inflects as the words with this tag and the longest such ending do.
  [[nodiscard]] Reading guess(std::string_view key, TagId tag) const;
  [[nodiscard]] std::string lemma(std::string_view key, const Reading& reading) const;

 private:
  class Builder;

  [[nodiscard]] std::span<const Reading> find(Hash word) const;
  void index();

  /// Ascending: a fingerprint in the high bits, and the number of its set of readings in the low.
  std::vector<std::uint64_t> words_;
  /// Where the words with the same top bits start.
  std::vector<std::uint32_t> buckets_;
  std::vector<std::uint32_t> set_starts_{0};
  std::vector<Reading> readings_;
  std::vector<std::string> endings_;
};

}  // namespace rimando::tagger
