#include "tokens.hpp"

#include <algorithm>
#include <array>

namespace rimando::tokenizer {
namespace {

/// In atoms. It bounds every look ahead, which keeps the time linear.
constexpr std::size_t longest_token = 64;

bool among(char mark, std::string_view marks) {
  return mark != 0 && marks.find(mark) != std::string_view::npos;
}

/// Joins atoms into tokens. Each `…_end` method gives the end of the token of its sort that starts
/// at an atom, or that same index when there is none.
class Lexer {
 public:
  Lexer(std::string_view text, const Lexicon& lexicon)
      : text_(text), lexicon_(&lexicon), atoms_(scan(text)) {}

  std::vector<Token> run() {
    std::vector<Token> tokens;
    tokens.reserve(atoms_.size());
    for (std::size_t first = 0; first < atoms_.size();) {
      Token token = atoms_[first];
      if (token.gap == Gap::paragraph) {
        in_single_quotes_ = in_double_quotes_ = false;
      }
      const std::size_t end =
          is_word(token.kind) ? read_word(first, token) : read_mark(first, token);
      for (++first; first < end; ++first) {
        token.span.end = atoms_[first].span.end;
        token.width += atoms_[first].width;
      }
      tokens.push_back(token);
    }
    return tokens;
  }

 private:
  [[nodiscard]] const Atom& at(std::size_t index) const {
    static constexpr Atom beyond{.gap = Gap::paragraph};
    return index < atoms_.size() ? atoms_[index] : beyond;
  }
  /// A line that was wrapped after a hyphen has no gap there.
  [[nodiscard]] bool attached(std::size_t index) const {
    return at(index).gap == Gap::none || (at(index).gap == Gap::line && is_word(at(index).kind) &&
                                          is_mark(index - 1, '-') && is_word(at(index - 2).kind));
  }
  [[nodiscard]] bool is_mark(std::size_t index, char mark) const {
    return at(index).ascii == mark && at(index).gap == Gap::none;
  }
  [[nodiscard]] bool is_attached_word(std::size_t index) const {
    return is_word(at(index).kind) && attached(index);
  }
  [[nodiscard]] std::string_view written(std::size_t first, std::size_t end) const {
    return text_.substr(at(first).span.begin, at(end - 1).span.end - at(first).span.begin);
  }
  [[nodiscard]] std::string_view written(std::size_t index) const {
    return written(index, index + 1);
  }
  [[nodiscard]] std::string key(std::size_t first, std::size_t end) const {
    return lexicon_->key(written(first, end));
  }

  std::size_t read_word(std::size_t first, Token& token) const {
    if (!attached(first + 1)) {
      return first + 1;
    }
    if (const std::size_t end = address_end(first); end > first) {
      token.kind = token.kind == Kind::capitalised ? token.kind : Kind::caseless;
      return end;
    }
    if (const std::size_t end = abbreviation_end(first, token); end > first) {
      return end;
    }
    std::size_t end = date_end(first);
    for (end = std::max(end, first + 1); end - first < longest_token && attached(end); end += 2) {
      if (!is_attached_word(end + 1)) {
        return takes_mark(first, end) ? end + 1 : end;
      }
      if (const Cut cut = cut_at(end); cut != Cut::nowhere) {
        return cut == Cut::after ? end + 1 : end;
      }
    }
    return end;
  }

  /// For a mark between two words.
  [[nodiscard]] Cut cut_at(std::size_t mark) const {
    const Atom& left = at(mark - 1);
    const Atom& right = at(mark + 1);
    const char ascii = at(mark).ascii;
    const bool digits = left.kind == Kind::number && right.kind == Kind::number;
    if (ascii == '_' || (digits && among(ascii, ".,:")) ||
        (right.gap == Gap::line &&
         lexicon_->is_broken_word(written(mark - 1), written(mark + 1)))) {
      return Cut::nowhere;
    }
    return Lexicon::is_connector(ascii) ? lexicon_->cut(text_, left, ascii, right) : Cut::around;
  }

  /// Whether a word keeps the mark after it, where no other word is attached.
  [[nodiscard]] bool takes_mark(std::size_t first, std::size_t mark) const {
    if (at(mark - 1).kind == Kind::number) {
      return written(mark) == "°";
    }
    if (at(mark).kind != Kind::apostrophe) {
      return false;
    }
    if (!in_single_quotes_) {
      return true;
    }
    // It may close the quotation, or stand for an accent or a dropped syllable.
    if (!lexicon_->knows(key(first, mark + 1))) {
      return false;
    }
    const std::string bare = key(first, mark);
    return !lexicon_->knows(bare) || at(first).width <= 2 ||
           lexicon_->model().binding.contains(bare) || quotation_closes_after(mark);
  }

  [[nodiscard]] bool quotation_closes_after(std::size_t mark) const {
    for (std::size_t next = mark + 1; next < mark + longest_token; ++next) {
      if (at(next).gap == Gap::paragraph) {
        break;
      }
      if (at(next).kind != Kind::apostrophe) {
        continue;
      }
      if (!attached(next)) {
        break;
      }
      if (!is_attached_word(next + 1) &&
          (!is_word(at(next - 1).kind) || !lexicon_->knows(key(next - 1, next + 1)))) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::size_t date_end(std::size_t first) const {
    const char mark = at(first + 1).ascii;
    const auto is_part = [&](std::size_t index) {
      return is_mark(index, mark) && attached(index + 1) && at(index + 1).kind == Kind::number;
    };
    return at(first).kind == Kind::number && among(mark, "-/") && is_part(first + 1) &&
                   is_part(first + 3)
               ? first + 5
               : first;
  }

  /// A link, an e-mail address or the name of a site.
  [[nodiscard]] std::size_t address_end(std::size_t first) const {
    const bool link =
        (is_mark(first + 1, ':') && is_mark(first + 2, '/') && is_mark(first + 3, '/')) ||
        (is_mark(first + 1, '.') && written(first) == "www");
    std::size_t end = first + 1;
    if (!link) {
      bool mail = false;
      while (end - first < longest_token && attached(end) && among(at(end).ascii, ".-_+@") &&
             is_attached_word(end + 1)) {
        mail = mail || at(end).ascii == '@';
        end += 2;
      }
      if (end == first + 1 || at(end - 2).ascii != '.' || !(mail || is_domain(written(end - 1)))) {
        return first;
      }
      if (!is_mark(end, '/')) {
        return end;
      }
    }
    for (std::size_t next = end; next - first < 4 * longest_token && attached(next); ++next) {
      if (is_word(at(next).kind) || at(next).ascii == '/') {
        end = next + 1;
      } else if (!among(at(next).ascii, ".:-_~?#@!$&*+=%")) {
        break;
      }
    }
    return end;
  }

  [[nodiscard]] bool is_domain(std::string_view name) const {
    static constexpr std::array generic{"com", "org", "net", "edu", "gov", "info", "eu", "uk"};
    return std::ranges::find(generic, name) != generic.end() ||
           (lexicon_->language() != nullptr && lexicon_->language()->code() == name);
  }

  std::size_t abbreviation_end(std::size_t first, Token& token) const {
    const auto is_part = [&](std::size_t index) {
      return is_word(at(index).kind) && at(index).kind != Kind::number &&
             (index == first || attached(index)) && is_mark(index + 1, '.') &&
             !is_mark(index + 2, '.');
    };
    std::size_t end = first;
    std::size_t known_end = first;
    std::size_t widest = 0;
    for (; end - first < 16 && is_part(end); end += 2) {
      widest = std::max<std::size_t>(widest, at(end).width);
      if ((widest == 1 && (end > first || at(first).kind == Kind::capitalised)) ||
          (widest == 2 && end > first) || lexicon_->is_abbreviation(key(first, end + 2))) {
        known_end = end + 2;
      }
    }
    if (widest == 1 && is_attached_word(end) && at(end).width == 1 &&
        at(end).kind == at(first).kind && !is_mark(end + 1, '\'')) {
      return end + 1;  // "U.S.A" without its last stop.
    }
    if (known_end == first + 2 && is_attached_word(known_end) &&
        (lexicon_->is_abbreviation(key(first, known_end + 1)) ||
         lexicon_->is_abbreviation(key(first, known_end + 1) + '.'))) {
      return known_end + 1;  // "sig.ra".
    }
    if (known_end == first) {
      return first;
    }
    const bool dotted = known_end > first + 2;
    token.ends_sentence = sentence_starts_at(known_end, dotted);
    // "in serie A. Poi": a plain word with a plain full stop.
    if (token.ends_sentence && !dotted && is_plain_word(first)) {
      token.ends_sentence = false;
      return first + 1;
    }
    return known_end;
  }

  [[nodiscard]] bool is_plain_word(std::size_t index) const {
    const Model& model = lexicon_->model();
    const std::string word = key(index, index + 1);
    return at(index).width == 1 || model.verbs.contains(word) || model.other_words.contains(word) ||
           (at(index).kind == Kind::capitalised && !model.abbreviations.contains(word + '.'));
  }

  /// After an abbreviation, where a capital alone proves nothing.
  [[nodiscard]] bool sentence_starts_at(std::size_t next, bool dotted) const {
    if (at(next).gap == Gap::paragraph) {
      return true;
    }
    if (at(next).kind == Kind::opening_quote || at(next).kind == Kind::closing_quote ||
        at(next).kind == Kind::quote) {
      ++next;
    }
    if (at(next).kind != Kind::capitalised || is_mark(next + 1, '.')) {
      return false;
    }
    const std::size_t end = is_mark(next + 1, '\'') ? next + 2 : next + 1;
    // Surnames open with such words too: "G. La Rosa".
    return lexicon_->model().starters.contains(key(next, end)) &&
           (dotted || at(end).kind != Kind::capitalised);
  }

  std::size_t read_mark(std::size_t first, Token& token) {
    if (const std::size_t end = marked_word_end(first); end > first) {
      token.kind = Kind::caseless;
      token.ascii = 0;
      return end;
    }
    if (const std::size_t end = emoticon_end(first); end > first) {
      token.kind = Kind::symbol;
      return end;
    }
    std::size_t end = first + 1;
    if (is_terminal(token.kind) || among(token.ascii, "-*=_'<>")) {
      while (end - first < longest_token && attached(end) && at(end).kind == token.kind &&
             (is_terminal(token.kind) || at(end).ascii == token.ascii)) {
        ++end;
      }
    }
    if (token.kind == Kind::stop && end > first + 1) {
      token.kind = Kind::ellipsis;
    } else if (among(token.ascii, "<>") && end == first + 2) {
      token.kind = token.ascii == '<' ? Kind::opening_quote : Kind::closing_quote;
    } else if (token.kind == Kind::apostrophe) {
      token.kind = orient_quote(first, end, in_single_quotes_);
    } else if (token.kind == Kind::quote) {
      token.kind = orient_quote(first, end, in_double_quotes_);
    }
    return end;
  }

  /// A word that opens with a mark: "#tag", "@name", "'90", the "'s" of "John's".
  [[nodiscard]] std::size_t marked_word_end(std::size_t first) const {
    if (!among(at(first).ascii, "#@'") || !is_attached_word(first + 1)) {
      return first;
    }
    const bool inside = attached(first) && is_word(at(first - 1).kind);
    std::size_t end = first + 2;
    if (at(first).ascii != '\'') {
      while (end - first < longest_token && (is_mark(end, '_') || is_attached_word(end))) {
        ++end;
      }
      return inside ? first : end;
    }
    if (inside) {
      return cut_at(first) == Cut::before ? end : first;
    }
    const bool year = at(first + 1).kind == Kind::number && at(first + 1).width <= 3 &&
                      at(first + 1).width > 1 && !is_mark(end, '\'');
    return year ? end : first;
  }

  [[nodiscard]] std::size_t emoticon_end(std::size_t first) const {
    if (attached(first) || !among(at(first).ascii, ":;")) {
      return first;
    }
    const std::size_t mouth = is_mark(first + 1, '-') ? first + 2 : first + 1;
    std::size_t end = mouth;
    while (end - first < longest_token && attached(end) &&
           (among(at(end).ascii, "()") || written(end) == "D" || written(end) == "P")) {
      ++end;
    }
    return end > mouth && !is_attached_word(end) ? end : first;
  }

  /// A quotation mark leans on what it encloses; when that tells nothing, they alternate.
  Kind orient_quote(std::size_t first, std::size_t end, bool& open) const {
    const Kind before = at(first - 1).kind;
    const Kind after = at(end).kind;
    const bool leans_left = attached(first) && before != Kind::opening_bracket &&
                            before != Kind::opening_quote && before != Kind::apostrophe;
    const bool leans_right = attached(end) && (is_word(after) || !attached(first));
    open = leans_left == leans_right ? !open : leans_right;
    return open ? Kind::opening_quote : Kind::closing_quote;
  }

  std::string_view text_;
  const Lexicon* lexicon_;
  std::vector<Atom> atoms_;
  bool in_single_quotes_ = false;
  bool in_double_quotes_ = false;
};

}  // namespace

std::vector<Token> find_tokens(std::string_view text, const Lexicon& lexicon) {
  return Lexer(text, lexicon).run();
}

}  // namespace rimando::tokenizer
