#include "atoms.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "rimando/unicode.hpp"

namespace rimando::tokenizer {
namespace {

/// Longer runs are cut, so that no later stage meets a word of unbounded size.
constexpr std::uint16_t widest_atom = 100;
constexpr char32_t soft_hyphen = 0xad;
constexpr char32_t zero_width_joiner = 0x200d;

enum class Class : std::uint8_t { visible, combining, invisible, space, line, paragraph };

struct Character {
  Class type = Class::visible;
  Kind kind = Kind::symbol;
  char ascii = 0;
  /// Written without spaces, so each one is an atom.
  bool ideograph = false;
};

bool has(char32_t code, UProperty property) {
  return u_hasBinaryProperty(static_cast<UChar32>(code), property) != 0;
}

bool among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

Kind kind_of_mark(char32_t code, int category) {
  if (among(code, U"?!？！؟")) {
    return Kind::exclamation;
  }
  if (code == U'…') {
    return Kind::ellipsis;
  }
  if (among(code, U";；؛")) {
    return Kind::semicolon;
  }
  if (among(code, U":：")) {
    return Kind::colon;
  }
  if (among(code, U",，、،")) {
    return Kind::comma;
  }
  if (has(code, UCHAR_S_TERM)) {
    return Kind::stop;
  }
  const bool opens = category == U_START_PUNCTUATION || category == U_INITIAL_PUNCTUATION;
  const bool closes = category == U_END_PUNCTUATION || category == U_FINAL_PUNCTUATION;
  const bool quotes = has(code, UCHAR_QUOTATION_MARK);
  if (opens) {
    return quotes ? Kind::opening_quote : Kind::opening_bracket;
  }
  if (closes) {
    return quotes ? Kind::closing_quote : Kind::closing_bracket;
  }
  if (quotes) {
    return Kind::quote;
  }
  return category == U_DASH_PUNCTUATION ? Kind::dash : Kind::symbol;
}

Character classify(char32_t code) {
  const int category = u_charType(static_cast<UChar32>(code));  // NOLINT(*-char-misuse)
  const std::uint32_t mask = U_MASK(category);
  if (among(code, U"\n\r\v\x85\u2028")) {
    return {Class::line};
  }
  if (among(code, U"\f\u2029")) {
    return {Class::paragraph};
  }
  if (has(code, UCHAR_WHITE_SPACE) || category == U_CONTROL_CHAR) {
    return {Class::space};
  }
  if (has(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) && !has(code, UCHAR_GRAPHEME_EXTEND)) {
    return {Class::invisible};
  }
  if ((mask & U_GC_M_MASK) != 0 || has(code, UCHAR_GRAPHEME_EXTEND) ||
      has(code, UCHAR_EMOJI_MODIFIER)) {
    return {Class::combining};
  }
  if (among(code, U"'‘’‛ʼ`´′")) {
    return {Class::visible, Kind::apostrophe, '\''};
  }
  if (among(code, U"-\u2010\u2011")) {
    return {Class::visible, Kind::dash, '-'};
  }
  if (category == U_LOWERCASE_LETTER) {
    return {Class::visible, Kind::lower};
  }
  if (category == U_UPPERCASE_LETTER || category == U_TITLECASE_LETTER) {
    return {Class::visible, Kind::capitalised};
  }
  if ((mask & U_GC_N_MASK) != 0) {
    return {Class::visible, Kind::number};
  }
  if ((mask & U_GC_L_MASK) != 0) {
    return {Class::visible, Kind::caseless, 0, has(code, UCHAR_IDEOGRAPHIC)};
  }
  return {Class::visible, kind_of_mark(code, category),
          code < 0x80 ? static_cast<char>(code) : '\0'};
}

Character look_up(char32_t code) {
  static const auto latin = [] {
    std::array<Character, 0x100> table{};
    for (char32_t each = 0; each < table.size(); ++each) {
      table[each] = classify(each);
    }
    return table;
  }();
  return code < latin.size() ? latin[code] : classify(code);
}

class Scanner {
 public:
  std::vector<Atom> run(std::string_view text) {
    atoms_.reserve(text.size() / 4);
    for (std::size_t offset = 0; offset < text.size();) {
      const auto begin = static_cast<std::uint32_t>(offset);
      char32_t code = static_cast<unsigned char>(text[offset]);
      if (code < 0x80) {
        ++offset;
      } else {
        code = unicode::next_code_point(text, offset);
      }
      if (code != '\n' || previous_ != '\r') {
        take(code, {begin, static_cast<std::uint32_t>(offset)});
        previous_ = code;
      } else {
        previous_ = '\n';
      }
    }
    return std::move(atoms_);
  }

 private:
  void take(char32_t code, ByteRange span) {
    const Character character = look_up(code);
    switch (character.type) {
      case Class::visible:
        take_visible(code, character, span);
        break;
      case Class::combining:
        if (gap_ == Gap::none && span.end - atoms_.back().span.begin < 8U * widest_atom) {
          atoms_.back().span.end = span.end;
        }
        break;
      case Class::invisible:
        break;
      case Class::space:
        gap_ = std::max(gap_, Gap::space);
        ++column_;
        break;
      case Class::line:
        // A line that was broken at a soft hyphen goes on in the same word.
        if (previous_ != soft_hyphen || gap_ != Gap::none) {
          gap_ = gap_ >= Gap::line ? Gap::paragraph : Gap::line;
        }
        column_ = 0;
        break;
      case Class::paragraph:
        gap_ = Gap::paragraph;
        column_ = 0;
        break;
    }
  }

  void take_visible(char32_t code, Character character, ByteRange span) {
    if (gap_ == Gap::none && continues_atom(code, character)) {
      Atom& atom = atoms_.back();
      atom.span.end = span.end;
      ++atom.width;
      if (atom.kind == Kind::lower && character.kind == Kind::capitalised && atom.width == 2) {
        atom.kind = Kind::caseless;
      }
    } else {
      atoms_.push_back({span, column_, 1, character.kind, gap_, character.ascii});
    }
    after_ideograph_ = character.ideograph;
    gap_ = Gap::none;
    ++column_;
  }

  [[nodiscard]] bool continues_atom(char32_t code, Character character) const {
    const Atom& atom = atoms_.back();
    if (atom.width >= widest_atom) {
      return false;
    }
    if (is_word(character.kind)) {
      return is_word(atom.kind) && !character.ideograph && !after_ideograph_;
    }
    // Emoji: a sequence with joiners, or the two halves of a flag.
    return atom.kind == Kind::symbol &&
           ((previous_ == zero_width_joiner && has(code, UCHAR_EXTENDED_PICTOGRAPHIC)) ||
            (atom.width == 1 && has(previous_, UCHAR_REGIONAL_INDICATOR) &&
             has(code, UCHAR_REGIONAL_INDICATOR)));
  }

  std::vector<Atom> atoms_;
  Gap gap_ = Gap::paragraph;
  std::uint32_t column_ = 0;
  char32_t previous_ = 0;
  bool after_ideograph_ = false;
};

}  // namespace

std::vector<Atom> scan(std::string_view text) { return Scanner().run(text); }

}  // namespace rimando::tokenizer
