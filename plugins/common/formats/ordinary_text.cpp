#include "common/formats/ordinary_text.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <span>

#include "common/formats/strings.hpp"
#include "common/formats/tokens.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats {
namespace {

constexpr std::u32string_view stops = U".!?…,;:。！？，；：、؟،؛";
constexpr std::u32string_view dashes = U"-–—";
constexpr std::u32string_view closers = U")]}»”›%）」』】》";
constexpr std::u32string_view openers = U"([{«“‹‘„¿¡`$£";
constexpr std::u32string_view apostrophes = U"'’";
/// What an elided word leans on.
constexpr std::u32string_view vowels = U"aeiouhàáâèéêìíîòóôùúû";

bool among(std::u32string_view set, char32_t character) {
  return set.find(character) != std::u32string_view::npos;
}

char32_t first_of(std::string_view text) {
  if (text.empty() || U8_IS_SINGLE(text.front())) {
    return text.empty() ? U' ' : static_cast<char32_t>(text.front());
  }
  std::size_t offset = 0;
  return unicode::next_code_point(text, offset);
}

std::string_view without_last(std::string_view text) {
  while (text.size() > 1 && U8_IS_TRAIL(text.back())) {
    text.remove_suffix(1);
  }
  return text.substr(0, text.size() - 1);
}

char32_t last_of(std::string_view text) {
  if (!text.empty() && U8_IS_SINGLE(text.back())) {
    return static_cast<char32_t>(text.back());
  }
  return first_of(text.substr(without_last(text).size()));
}

bool is_letter(char32_t character) {
  return (character >= U'a' && character <= U'z') ||
         u_isalpha(static_cast<UChar32>(character)) != 0;
}
bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }
bool is_wordlike(char32_t character) { return is_letter(character) || is_digit(character); }
bool is_vowel(char32_t character) {
  return among(vowels, static_cast<char32_t>(u_tolower(static_cast<UChar32>(character))));
}

bool is_consonant(char32_t character) {
  return is_letter(character) && (character == U'h' || !is_vowel(character));
}

/// Chinese and Japanese, with their punctuation.
bool takes_no_spaces(char32_t character) {
  if (character < 0x2E80) {
    return false;
  }
  const auto code = static_cast<UChar32>(character);
  return uscript_hasScript(code, USCRIPT_HAN) != 0 ||
         uscript_hasScript(code, USCRIPT_HIRAGANA) != 0 ||
         uscript_hasScript(code, USCRIPT_KATAKANA) != 0 ||
         u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH) == U_EA_FULLWIDTH;
}

/// What follows the apostrophe of an English contraction.
bool is_contracted(std::string_view ending) {
  static constexpr std::array<std::string_view, 7> endings{"s", "t", "m", "d", "re", "ll", "ve"};
  return ending.size() <= 2 && std::ranges::count(endings, unicode::lowercase(ending)) > 0;
}

/// A stem that is no word without its apostrophe: "l", "un", "dall", and the "O" of a surname.
bool is_surely_elided(std::string_view stem) {
  return stem == "O" || (is_consonant(last_of(stem)) &&
                         (stem.size() <= 2 || stem.ends_with("ll") || stem.ends_with("LL")));
}

/// Whether stem, apostrophe and next word are written as one: "quest'anno", but "po' di".
bool elides(std::string_view stem, std::string_view next) {
  const char32_t last = last_of(stem);
  const bool plural = last == U's' && stem.size() > 3;
  return is_surely_elided(stem) ||
         (is_consonant(last) && !plural && (is_vowel(first_of(next)) || is_digit(first_of(next))));
}

/// The sides on which a token touches its neighbour.
struct Glue {
  bool left = false;
  bool right = false;
};

bool only(std::string_view token, std::u32string_view set) {
  return among(set, first_of(token)) && among(set, last_of(token));
}

/// Decides on the tokens of a text in order, since a straight quote opens and closes by turns.
class Typesetter {
 public:
  void start_sentence(std::span<const std::string_view> tokens) {
    tokens_ = tokens;
    in_single_quotes_ = false;
    last_single_quote_ = find_last("'");
    last_double_quote_ = find_last("\"");
    carried_over_ = in_double_quotes_;
  }

  Glue glue(std::size_t index) {
    const std::string_view token = tokens_[index];
    const char32_t first = first_of(token);
    const char32_t last = last_of(token);
    if (is_wordlike(first) && is_wordlike(last)) {
      return {.left = token == "n't" || token == "n’t" || token == "N'T"};
    }
    const std::string_view before = index > 0 ? tokens_[index - 1] : "";
    const std::string_view after = index + 1 < tokens_.size() ? tokens_[index + 1] : "";
    if (token == "\"") {
      in_double_quotes_ = opens_double_quotes(index, before, after);
      carried_over_ = false;
      return {.left = !in_double_quotes_, .right = in_double_quotes_};
    }
    if (joins_words(index, before, after)) {
      return {.left = true, .right = true};
    }
    if (token == "'" || token == "’") {
      return apostrophe(index, before, after);
    }
    if (among(apostrophes, first) && !among(apostrophes, last)) {
      return {.left = is_contracted(token.substr(first == U'\'' ? 1 : 3))};
    }
    if (among(apostrophes, last)) {
      return {.right = is_contracted(after) || elides(without_last(token), after)};
    }
    // An ellipsis may open a sentence, and is then no part of the one before.
    const bool leading = index == 0 && tokens_.size() > 1 && (token == "…" || token == "...");
    const bool closes = (among(stops, first) || among(closers, first)) &&
                        (among(stops, last) || among(closers, last));
    return {.left = (closes && !leading) || (token == before && token != "_"),
            .right = leading || only(token, openers)};
  }

 private:
  /// A slash, or the hyphen of a double name. A hyphen that follows a dateline or is in a line of
  /// dialogue is a dash.
  [[nodiscard]] bool joins_words(std::size_t index, std::string_view before,
                                 std::string_view after) const {
    if (!is_wordlike(last_of(before)) || !is_wordlike(first_of(after))) {
      return false;
    }
    return tokens_[index] == "/" ||
           (tokens_[index] == "-" && index > 1 && tokens_.front() != "-" &&
            unicode::starts_uppercase(before) && unicode::starts_uppercase(after));
  }

  /// 0 when there is none.
  [[nodiscard]] std::size_t find_last(std::string_view token) const {
    const auto found = std::ranges::find(tokens_.rbegin(), tokens_.rend(), token);
    return found == tokens_.rend() ? 0 : tokens_.rend() - found - 1;
  }

  [[nodiscard]] bool opens_double_quotes(std::size_t index, std::string_view before,
                                         std::string_view after) const {
    if (after.empty() || after == "," || after == "." || after == ";" || after == ")") {
      return false;
    }
    // Speech from an earlier sentence hardly ends between two words when a pair can be made.
    const bool nested = carried_over_ && index < last_double_quote_ && is_wordlike(last_of(before));
    return before.empty() || before == ":" || before == "(" || nested || !in_double_quotes_;
  }

  Glue apostrophe(std::size_t index, std::string_view before, std::string_view after) {
    const bool straight = tokens_[index] == "'";
    const bool follows_word = is_wordlike(last_of(before));
    // The same word before both marks is a clipped one, as in "po'".
    const bool may_open = straight && !in_single_quotes_ && index < last_single_quote_ &&
                          tokens_[last_single_quote_ - 1] != before;
    const bool must_close = in_single_quotes_ && index == last_single_quote_;
    // Where it could be a quote, only the plainest elision is one: "l'uomo", but "il 'vero' re".
    const bool elided = may_open || in_single_quotes_
                            ? is_surely_elided(before) && is_vowel(first_of(after))
                            : !after.empty() && elides(before, after);
    if (follows_word && !must_close && (is_contracted(after) || elided)) {
      return {.left = true, .right = true};
    }
    if (!in_single_quotes_ && after.size() == 2 && to_number(after)) {
      return {.right = true};  // a year, as in '90
    }
    in_single_quotes_ = may_open || (straight && !in_single_quotes_ && !after.empty() &&
                                     (before.empty() || before == ":"));
    return {.left = !in_single_quotes_, .right = in_single_quotes_};
  }

  std::span<const std::string_view> tokens_;
  std::size_t last_single_quote_ = 0;
  std::size_t last_double_quote_ = 0;
  /// Whether the open double quote is an earlier sentence's.
  bool carried_over_ = false;
  bool in_double_quotes_ = false;
  bool in_single_quotes_ = false;
};

bool has_final_punctuation(std::span<const std::string_view> tokens) {
  for (std::size_t index = tokens.size(); index-- > 0;) {
    const char32_t last = last_of(tokens[index]);
    if (!among(closers, last) && !among(apostrophes, last) && last != U'"') {
      return among(stops, last) || among(dashes, last);
    }
  }
  return true;
}

std::string_view unescape(std::string_view form) {
  return form == "``" || form == "''" ? "\"" : unescape_bracket(form);
}

/// Corpora join the words of a name with underscores, as in "Copa_del_Rey".
void restore_spaces(std::string& text, std::size_t begin) {
  const std::string_view token = std::string_view(text).substr(begin);
  if (token.size() > 2 && token.find('_') != std::string_view::npos && token.front() != '_' &&
      token.back() != '_' && token.find_first_of("@#/=") == std::string_view::npos &&
      token.find("__") == std::string_view::npos) {
    std::replace(text.begin() + static_cast<std::ptrdiff_t>(begin), text.end(), '_', ' ');
  }
}

/// Joins sentences into a document's text.
class TextBuilder {
 public:
  TextBuilder(Document& document, const KeepsUnderscores& keeps_underscores)
      : document_(&document), keeps_underscores_(&keeps_underscores) {}

  void add_sentence(Sentence& sentence, std::span<const Token> tokens) {
    forms_.clear();
    for (const Token& token : tokens) {
      forms_.push_back(unescape(form_of(*document_, token)));
    }
    typesetter_.start_sentence(forms_);
    std::string& text = document_->text;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      const std::string_view form = forms_[index];
      Glue glue = typesetter_.glue(index);
      // Penn's tag for a hyphen inside a word.
      if (form == "-" && document_->nodes[tokens[index].words.begin].xpos == "HYPH") {
        glue = {.left = true, .right = true};
      }
      if (index == 0 &&
          (sentence.starts_paragraph || text.empty() || (unfinished_ && !glue.left))) {
        sentence.starts_paragraph = true;
        text += text.empty() ? "" : "\n\n";
      } else if (!attached_ && !glue.left && !takes_no_spaces(first_of(form))) {
        text += ' ';
      }
      const std::size_t begin = text.size();
      append_token(*document_, tokens[index], form);
      if (form.find('_') != std::string_view::npos &&
          !(*keeps_underscores_ && (*keeps_underscores_)(sentence, form))) {
        restore_spaces(text, begin);
      }
      // Quotes and dashes follow the script around them.
      const char32_t last = last_of(form);
      unspaced_script_ = takes_no_spaces(last) || (unspaced_script_ && !is_wordlike(last));
      attached_ = glue.right || unspaced_script_;
    }
    unfinished_ = !has_final_punctuation(forms_);
  }

 private:
  Document* document_;
  const KeepsUnderscores* keeps_underscores_;
  Typesetter typesetter_;
  Fields forms_;
  bool attached_ = false;
  bool unspaced_script_ = false;
  bool unfinished_ = false;
};

}  // namespace

void rebuild_text(Document& document, const KeepsUnderscores& keeps_underscores) {
  const std::vector<Token> tokens = written_tokens(document);
  TextBuilder builder(document, keeps_underscores);
  std::span<const Token> rest = tokens;
  for (Sentence& sentence : document.sentences) {
    builder.add_sentence(sentence, take_tokens(rest, sentence));
  }
  place_empty_nodes(document);
}

}  // namespace rimando::formats
