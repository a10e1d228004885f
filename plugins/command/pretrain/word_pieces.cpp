#include "word_pieces.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "common/pretrained/subwords/splitters.hpp"
#include "rimando/io.hpp"

namespace rimando::pretrain {
namespace {

namespace subwords = pretrained::subwords;

/// WordPiece takes a longer word for unknown.
constexpr std::size_t most_letters = 100;
/// Beyond so many different words, the rarest are forgotten.
constexpr std::size_t most_words = 2'000'000;
constexpr std::string_view inner_mark = "##";

std::string piece_of(const std::u32string& word, std::size_t place) {
  std::string piece(place == 0 ? "" : inner_mark);
  subwords::append_utf8(piece, word[place]);
  return piece;
}

class Joiner {
 public:
  [[nodiscard]] const std::vector<std::string>& pieces() const { return pieces_; }

  int add_piece(const std::string& piece) {
    const auto [entry, is_new] = ids_.try_emplace(piece, static_cast<int>(pieces_.size()));
    if (is_new) {
      pieces_.push_back(piece);
    }
    return entry->second;
  }

  /// Leaves out a word with a letter that is no piece.
  void add_word(const std::u32string& letters, std::int64_t count) {
    Word word{.count = count};
    for (std::size_t place = 0; place < letters.size(); ++place) {
      const auto found = ids_.find(piece_of(letters, place));
      if (found == ids_.end()) {
        return;
      }
      word.pieces.push_back(found->second);
    }
    words_.push_back(std::move(word));
    tally(words_.size() - 1, 1);
  }

  /// False once no pair occurs twice.
  bool join_commonest() {
    rank_changes();
    if (ranking_.empty() || -ranking_.begin()->first < 2) {
      return false;
    }
    const Pair pair = ranking_.begin()->second;
    const int joined =
        add_piece(pieces_[pair.first] + pieces_[pair.second].substr(inner_mark.size()));
    for (const std::size_t index : std::exchange(pairs_[pair].words, {})) {
      std::vector<int> pieces;
      for (const int piece : words_[index].pieces) {
        if (!pieces.empty() && Pair(pieces.back(), piece) == pair) {
          pieces.back() = joined;
        } else {
          pieces.push_back(piece);
        }
      }
      if (pieces.size() < words_[index].pieces.size()) {
        tally(index, -1);
        words_[index].pieces = std::move(pieces);
        tally(index, 1, joined);
      }
    }
    return true;
  }

 private:
  using Pair = std::pair<int, int>;
  static constexpr int any_piece = -1;

  struct Word {
    std::vector<int> pieces{};
    std::int64_t count = 0;
  };

  struct Uses {
    std::int64_t count = 0;
    /// All the words that have the pair, and some that had it.
    std::vector<std::size_t> words{};
  };

  /// Counts a word's pairs in or out, and lists the word under those that hold the `fresh` piece.
  void tally(std::size_t index, int sign, int fresh = any_piece) {
    const Word& word = words_[index];
    for (std::size_t place = 1; place < word.pieces.size(); ++place) {
      const Pair pair(word.pieces[place - 1], word.pieces[place]);
      changes_[pair] += sign * word.count;
      if (sign > 0 && (fresh == any_piece || fresh == pair.first || fresh == pair.second)) {
        pairs_[pair].words.push_back(index);
      }
    }
  }

  void rank_changes() {
    for (const auto& [pair, change] : std::exchange(changes_, {})) {
      std::int64_t& count = pairs_[pair].count;
      ranking_.erase({-count, pair});
      count += change;
      if (count > 0) {
        ranking_.emplace(-count, pair);
      } else {
        pairs_.erase(pair);
      }
    }
  }

  std::vector<std::string> pieces_;
  std::unordered_map<std::string, int> ids_;
  std::vector<Word> words_;
  std::map<Pair, Uses> pairs_;
  std::map<Pair, std::int64_t> changes_;
  /// By falling count, and then by ids, so that the order of the words decides nothing.
  std::set<std::pair<std::int64_t, Pair>> ranking_;
};

}  // namespace

WordPieceLearner::WordPieceLearner(bool lowercase)
    : lowercase_(lowercase),
      normalise_(subwords::bert_normaliser({.strip_accents = false, .lowercase = lowercase})) {}

void WordPieceLearner::count(std::string_view text) {
  subwords::Letters letters = subwords::decode(text);
  normalise_(letters);
  subwords::split_like_bert(letters, [&](subwords::LetterView word) {
    if (word.size() <= most_letters) {
      std::u32string codes(word.size(), U' ');
      std::ranges::transform(word, codes.begin(), &subwords::Letter::code);
      ++words_[codes];
    }
  });
  if (words_.size() > most_words) {
    for (std::int64_t rare = 1; words_.size() > most_words / 2; rare *= 2) {
      std::erase_if(words_, [&](const auto& word) { return word.second <= rare; });
    }
  }
}

std::vector<std::string> WordPieceLearner::learn(std::size_t size) const {
  std::map<std::string, std::int64_t> counts;
  for (const auto& [word, count] : words_) {
    for (std::size_t place = 0; place < word.size(); ++place) {
      counts[piece_of(word, place)] += count;
    }
  }
  std::vector<std::pair<std::string, std::int64_t>> letters(counts.begin(), counts.end());
  std::ranges::stable_sort(letters, std::greater(), [](const auto& entry) { return entry.second; });
  // Rare scripts must not crowd out the words of the common one.
  letters.resize(std::min(letters.size(), size / 2));

  Joiner joiner;
  for (const char* special : {"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"}) {
    joiner.add_piece(special);
  }
  for (const auto& letter : letters) {
    joiner.add_piece(letter.first);
  }
  for (const auto& [word, count] : words_) {
    joiner.add_word(word, count);
  }
  while (joiner.pieces().size() < size && joiner.join_commonest()) {
  }
  return joiner.pieces();
}

void WordPieceLearner::write(const std::filesystem::path& folder, std::size_t size,
                             int positions) const {
  write_file(folder / "vocab.txt", fmt::format("{}\n", fmt::join(learn(size), "\n")));
  write_file(folder / "tokenizer_config.json", fmt::format(R"({{
  "tokenizer_class": "BertTokenizer",
  "do_lower_case": {},
  "strip_accents": false,
  "model_max_length": {}
}}
)",
                                                           lowercase_, positions));
}

}  // namespace rimando::pretrain
