#include "capitals.hpp"

#include <algorithm>

#include "rimando/unicode.hpp"

namespace rimando::tokenizer {

void lower_if_in_capitals(std::string& text) {
  // Fewer are as likely to be acronyms.
  constexpr std::ptrdiff_t least_capitals = 12;
  const auto count = [&](char first, char last) {
    return std::ranges::count_if(text, [&](char byte) { return byte >= first && byte <= last; });
  };
  // Among the letters from Greek to Arabic, whose first bytes these are, they are acronyms too.
  const std::ptrdiff_t others = count('a', 'z') + count('\xCD', '\xDB');
  if (const std::ptrdiff_t capitals = count('A', 'Z');
      capitals < least_capitals || 20 * others > capitals) {
    return;
  }
  for (std::size_t end = 0; end < text.size();) {
    const std::size_t begin = end;
    unicode::next_code_point(text, end);
    const std::string small = unicode::lowercase(std::string_view(text).substr(begin, end - begin));
    if (small.size() == end - begin) {
      text.replace(begin, small.size(), small);
    }
  }
}

void imagine_capitals(std::string_view text, std::span<Token> tokens, const Lexicon& lexicon) {
  if (10 * std::ranges::count(tokens, Kind::capitalised, &Token::kind) >
      std::ranges::count_if(tokens, is_terminal, &Token::kind)) {
    return;
  }
  bool is_due = false;
  bool may_report = false;
  for (Token& token : tokens) {
    if (is_word(token.kind)) {
      // What follows a speech goes on with it if it can be the reporting verb: «vieni?» chiese.
      const auto reports = [&] {
        const std::string key = lexicon.key(text, token.span);
        return lexicon.model().verbs.contains(key) || lexicon.model().binding.contains(key);
      };
      if (token.kind == Kind::lower && is_due &&
          (!may_report || token.gap == Gap::paragraph || !reports())) {
        token.kind = Kind::capitalised;
      }
      is_due = false;
    } else if (token.kind == Kind::stop || token.kind == Kind::exclamation) {
      is_due = true;
      may_report = false;
    } else if (token.kind == Kind::closing_quote || token.kind == Kind::dash) {
      may_report = true;
    } else if (token.kind == Kind::opening_quote) {
      may_report = false;
    }
  }
}

}  // namespace rimando::tokenizer
