#include "sentences.hpp"

#include <algorithm>

namespace rimando::tokenizer {
namespace {

using Tokens = std::span<const Token>;

/// How many marks may stand between two sentences.
constexpr std::size_t most_marks = 8;

/// Walks through one paragraph, keeping track of the quotations and brackets that are open.
class Splitter {
 public:
  Splitter(std::string_view text, Tokens paragraph, const Lexicon& lexicon)
      : text_(text), tokens_(paragraph), lexicon_(&lexicon) {}

  /// Empty once the paragraph is used up.
  Tokens next_sentence() {
    start_ = next_;
    brackets_ = 0;
    while (next_ < tokens_.size()) {
      const std::size_t mark = next_;
      advance();
      if (may_end(mark)) {
        const bool in_aside = brackets_ > 0 && tokens_[start_].kind != Kind::opening_bracket;
        take_closing_marks();
        if (ends_after(mark) && (!in_aside || tokens_[mark].kind == Kind::stop)) {
          break;
        }
      }
    }
    return tokens_.subspan(start_, next_ - start_);
  }

 private:
  [[nodiscard]] Kind kind(std::size_t index) const {
    return index < tokens_.size() ? tokens_[index].kind : Kind::symbol;
  }

  void advance() {
    const Token& token = tokens_[next_];
    if (token.kind == Kind::opening_quote) {
      ++quotes_;
    } else if (token.kind == Kind::closing_quote) {
      quotes_ = std::max(quotes_ - 1, 0);
    } else if (token.kind == Kind::opening_bracket) {
      ++brackets_;
    } else if (token.kind == Kind::closing_bracket) {
      brackets_ = std::max(brackets_ - 1, 0);
    } else if (token.kind == Kind::dash && !is_hyphen(next_)) {
      dialogue_ = dialogue_ || next_ == start_ || kind(next_ - 1) == Kind::colon;
      in_speech_ = dialogue_ && !in_speech_;
    }
    ++next_;
  }

  [[nodiscard]] bool is_hyphen(std::size_t index) const {
    return tokens_[index].ascii == '-' && tokens_[index].gap == Gap::none &&
           is_word(kind(index - 1)) && is_word(kind(index + 1)) &&
           tokens_[index + 1].gap == Gap::none;
  }

  [[nodiscard]] bool may_end(std::size_t mark) const {
    const Model& model = lexicon_->model();
    const bool outside = quotes_ == 0 && brackets_ == 0 && !in_speech_;
    switch (kind(mark)) {
      case Kind::stop:
        // The number of a list item is no sentence.
        return mark > start_ && (mark > start_ + 1 || kind(start_) != Kind::number);
      case Kind::exclamation:
      case Kind::ellipsis:
        return std::ranges::any_of(tokens_.subspan(start_, std::min(mark - start_, most_marks)),
                                   is_word, &Token::kind) ||
               mark - start_ > most_marks;
      case Kind::semicolon:
        return model.semicolon_ends_sentence && outside;
      case Kind::colon:
        return model.colon_ends_sentence && outside && mark > start_ + 3;
      case Kind::closing_quote:
        return kind(mark + 1) == Kind::opening_quote;
      default:
        return tokens_[mark].ends_sentence;
    }
  }

  void take_closing_marks() {
    while (next_ < tokens_.size()) {
      const Token& token = tokens_[next_];
      if (token.gap == Gap::none && token.ascii == '[' &&
          kind(next_ + 2) == Kind::closing_bracket) {
        next_ += 3;  // A footnote: "[12]".
      } else if (token.kind == Kind::closing_quote || token.kind == Kind::closing_bracket ||
                 (token.kind == Kind::dash && in_speech_) || is_emoji(token) ||
                 (is_terminal(token.kind) &&
                  (token.kind != Kind::ellipsis || token.gap == Gap::none))) {
        advance();
      } else {
        break;
      }
    }
  }

  /// Emoji and emoticons comment on the sentence before them.
  static bool is_emoji(const Token& token) {
    return token.kind == Kind::symbol && (token.ascii == ':' || token.ascii == ';' ||
                                          (token.ascii == 0 && token.span.size() > 3));
  }

  [[nodiscard]] bool ends_after(std::size_t mark) const {
    if (kind(mark) == Kind::semicolon || kind(mark) == Kind::colon) {
      return is_word(kind(next_));
    }
    std::size_t word = next_;
    while (word < next_ + most_marks && !is_word(kind(word))) {
      if (kind(word) == Kind::comma || kind(word) == Kind::semicolon || kind(word) == Kind::colon) {
        return false;
      }
      ++word;
    }
    if (word >= tokens_.size()) {
      return false;
    }
    if (kind(word) == Kind::capitalised || tokens_[mark].ends_sentence) {
      return true;
    }
    if (kind(next_ - 1) == Kind::stop && next_ > mark + 1) {
      return true;  // «Vieni?». poi
    }
    if (kind(mark) != Kind::stop) {
      return kind(word) != Kind::lower && kind(mark) == Kind::exclamation;
    }
    // With no capital to go by, a short unknown word before the stop is an abbreviation, and what
    // follows a closing mark reports the speech.
    const Token& last = tokens_[mark - 1];
    const bool abbreviated = is_word(last.kind) && last.kind != Kind::number && last.width <= 5 &&
                             !lexicon_->knows(lexicon_->key(text_, last.span));
    return !abbreviated && (kind(word) != Kind::lower || (word == mark + 1 && last.width > 1));
  }

  std::string_view text_;
  Tokens tokens_;
  const Lexicon* lexicon_;
  std::size_t start_ = 0;
  std::size_t next_ = 0;
  int quotes_ = 0;
  int brackets_ = 0;
  /// A dash has opened speech in this paragraph, so that dashes now close and reopen it.
  bool dialogue_ = false;
  bool in_speech_ = false;
};

/// How good a place the gap between two tokens is to cut a sentence that is too long.
int merit_of_cut(const Token& before, const Token& after) {
  if (after.gap == Gap::none) {
    return 0;
  }
  if (is_terminal(before.kind) || before.kind == Kind::semicolon) {
    return 5;
  }
  if (before.kind == Kind::colon) {
    return 4;
  }
  if (before.kind == Kind::comma) {
    return 3;
  }
  return is_word(before.kind) ? 1 : 2;
}

std::size_t best_cut(Tokens sentence, std::size_t longest) {
  std::size_t best = longest;
  for (std::size_t cut = longest - 1; cut > longest / 3; --cut) {
    if (merit_of_cut(sentence[cut - 1], sentence[cut]) >
        merit_of_cut(sentence[best - 1], sentence[best])) {
      best = cut;
    }
  }
  return best;
}

}  // namespace

std::vector<Tokens> find_sentences(std::string_view text, Tokens tokens, const Lexicon& lexicon,
                                   std::size_t longest) {
  std::vector<Tokens> sentences;
  while (!tokens.empty()) {
    const Tokens paragraph(tokens.begin(),
                           std::ranges::find(tokens.subspan(1), Gap::paragraph, &Token::gap));
    Splitter splitter(text, paragraph, lexicon);
    for (Tokens rest = splitter.next_sentence(); !rest.empty(); rest = splitter.next_sentence()) {
      while (rest.size() > longest) {
        sentences.push_back(rest.first(best_cut(rest, longest)));
        rest = rest.subspan(sentences.back().size());
      }
      sentences.push_back(rest);
    }
    tokens = tokens.subspan(paragraph.size());
  }
  return sentences;
}

}  // namespace rimando::tokenizer
