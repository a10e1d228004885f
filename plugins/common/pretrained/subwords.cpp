#include "common/pretrained/subwords.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "common/pretrained/subwords/tokenizer.hpp"
#include "rimando/error.hpp"

namespace rimando::pretrained {
namespace {

using subwords::AddedToken;
using subwords::Letter;
using subwords::Letters;
using subwords::LetterView;
using subwords::WordSink;

/// One Arabic ligature decomposes into 18 letters.
constexpr std::size_t greatest_growth = 64;

/// Finds added tokens: the leftmost, and of those the longest.
class TokenFinder {
 public:
  void add(const AddedToken& token, Letters letters) {
    if (!letters.empty()) {
      std::vector<Entry>& entries = by_initial_[letters.front().code];
      entries.push_back({std::move(letters), &token});
    }
  }

  /// Appends the tokens' pieces, and hands what lies between them to `rest`, all in order.
  void split(LetterView text, std::vector<Piece>& pieces, const WordSink& rest) const {
    std::size_t done = 0;
    for (std::size_t place = 0; place < text.size() && !by_initial_.empty();) {
      const Entry* entry = longest_at(text.subspan(place));
      if (entry == nullptr) {
        ++place;
        continue;
      }
      std::size_t begin = place;
      place += entry->letters.size();
      const AddedToken& token = *entry->token;
      if (token.whole_word && touches_word(text, begin, place)) {
        continue;
      }
      while (token.takes_spaces_before && begin > done &&
             subwords::is_space(text[begin - 1].code)) {
        --begin;
      }
      while (token.takes_spaces_after && place < text.size() &&
             subwords::is_space(text[place].code)) {
        ++place;
      }
      if (begin > done) {
        rest(text.subspan(done, begin - done));
      }
      pieces.push_back({token.id, subwords::extent(text.subspan(begin, place - begin))});
      done = place;
    }
    if (done < text.size()) {
      rest(text.subspan(done));
    }
  }

 private:
  struct Entry {
    Letters letters;
    const AddedToken* token;
  };

  static bool touches_word(LetterView text, std::size_t begin, std::size_t end) {
    return (begin > 0 && subwords::is_word_letter(text[begin - 1].code)) ||
           (end < text.size() && subwords::is_word_letter(text[end].code));
  }

  [[nodiscard]] const Entry* longest_at(LetterView text) const {
    const auto found = by_initial_.find(text.front().code);
    if (found == by_initial_.end()) {
      return nullptr;
    }
    const Entry* best = nullptr;
    for (const Entry& entry : found->second) {
      const std::size_t size = entry.letters.size();
      if (size <= text.size() && (best == nullptr || size > best->letters.size()) &&
          std::ranges::equal(entry.letters, text.first(size), {}, &Letter::code, &Letter::code)) {
        best = &entry;
      }
    }
    return best;
  }

  std::unordered_map<char32_t, std::vector<Entry>> by_initial_;
};

}  // namespace

class Subwords::Parts {
 public:
  explicit Parts(const ModelFiles& model)
      : name_(model.name()), tokenizer_(subwords::read_tokenizer(model)) {
    for (const AddedToken& token : tokenizer_.added) {
      if (token.special) {
        continue;
      }
      if (token.normalised) {
        in_normalised_.add(token, normalise(subwords::decode(token.text)));
      } else {
        in_written_.add(token, subwords::decode(token.text));
      }
    }
  }

  [[nodiscard]] std::vector<Piece> encode(std::string_view text) const {
    std::vector<Piece> pieces;
    in_written_.split(subwords::decode(text), pieces, [&](LetterView written) {
      in_normalised_.split(normalise(written), pieces,
                           [&](LetterView part) { split(part, 0, pieces); });
    });
    return pieces;
  }

  [[nodiscard]] const subwords::Tokenizer& tokenizer() const { return tokenizer_; }

 private:
  [[nodiscard]] Letters normalise(LetterView text) const {
    Letters letters(text.begin(), text.end());
    for (const subwords::Normaliser& normaliser : tokenizer_.normalisers) {
      try {
        normaliser(letters);
      } catch (const Error& error) {
        throw Error({name_}, std::string("its tokenizer is damaged: ") + error.what());
      }
      // Steps that each lengthen the text would multiply.
      if (letters.size() > greatest_growth * text.size()) {
        throw Error({name_}, "its tokenizer is damaged: it makes a text far longer");
      }
    }
    return letters;
  }

  /// Each splitter cuts the words of the one before, and the model those of the last.
  void split(LetterView text, std::size_t step, std::vector<Piece>& pieces) const {
    if (step == tokenizer_.splitters.size()) {
      tokenizer_.model(text, pieces);
    } else {
      tokenizer_.splitters[step](text, [&](LetterView word) { split(word, step + 1, pieces); });
    }
  }

  std::string name_;
  subwords::Tokenizer tokenizer_;
  TokenFinder in_written_;
  TokenFinder in_normalised_;
};

Subwords::Subwords(const ModelFiles& model) : parts_(std::make_unique<const Parts>(model)) {}

Subwords::~Subwords() = default;

std::vector<Piece> Subwords::encode(std::string_view text) const { return parts_->encode(text); }

const SpecialPieces& Subwords::special() const { return parts_->tokenizer().special; }

std::size_t Subwords::size() const { return parts_->tokenizer().size; }

}  // namespace rimando::pretrained
