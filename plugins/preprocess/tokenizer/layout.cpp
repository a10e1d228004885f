#include "layout.hpp"

#include <algorithm>
#include <vector>

namespace rimando::tokenizer {
namespace {

/// Nobody wraps text more widely than this.
constexpr std::size_t widest_margin = 200;
/// Below this, a line without a full stop is a heading unless others show that it is wrapped.
constexpr std::size_t narrowest_margin = 30;

struct LineBreak {
  /// The first token of the next line.
  std::size_t next = 0;
  std::size_t width = 0;
  /// The width that the line would have with one more word.
  std::size_t width_with_next = 0;
  /// The words on either side show that the sentence goes on.
  bool continues = false;
  bool after_sentence = false;
  bool before_indent = false;
};

bool closes_sentence(std::span<const Token> line) {
  std::size_t last = line.size() - 1;
  while (last > 0 && (line[last].kind == Kind::closing_quote ||
                      line[last].kind == Kind::closing_bracket || line[last].kind == Kind::dash)) {
    --last;
  }
  return is_terminal(line[last].kind) || line[last].ends_sentence;
}

std::size_t first_word_width(std::span<const Token> tokens) {
  std::size_t width = tokens.front().width;
  for (std::size_t next = 1; next < tokens.size() && tokens[next].gap == Gap::none; ++next) {
    width += tokens[next].width;
  }
  return width;
}

std::vector<LineBreak> find_breaks(std::string_view text, std::span<const Token> tokens,
                                   const Lexicon& lexicon) {
  std::vector<LineBreak> breaks;
  std::size_t start = 0;
  for (std::size_t next = 1; next < tokens.size(); ++next) {
    if (tokens[next].gap == Gap::line) {
      const Token& last = tokens[next - 1];
      LineBreak& found = breaks.emplace_back();
      found.next = next;
      found.width = last.column + last.width;
      found.width_with_next = found.width + 1 + first_word_width(tokens.subspan(next));
      found.after_sentence = closes_sentence(tokens.subspan(start, next - start));
      found.before_indent = tokens[next].column > tokens[start].column;
      found.continues = (tokens[next].kind == Kind::lower && last.kind != Kind::stop) ||
                        last.kind == Kind::comma || last.kind == Kind::opening_quote ||
                        (last.kind == Kind::lower &&
                         lexicon.model().binding.contains(lexicon.key(text, last.span)));
    }
    if (tokens[next].gap >= Gap::line) {
      start = next;
    }
  }
  return breaks;
}

/// The usual width of a full line, or 0 when the text shows no sign of being wrapped.
std::size_t find_margin(std::span<const LineBreak> breaks) {
  std::vector<std::size_t> widths;
  for (const LineBreak& each : breaks) {
    if (each.continues) {
      widths.push_back(each.width);
    }
  }
  if (widths.empty() || 5 * widths.size() < breaks.size()) {
    return 0;
  }
  std::ranges::sort(widths);
  const std::size_t margin = widths[widths.size() / 2];
  return margin <= widest_margin ? margin : 0;
}

}  // namespace

void settle_line_breaks(std::string_view text, std::span<Token> tokens, const Lexicon& lexicon) {
  const std::vector<LineBreak> breaks = find_breaks(text, tokens, lexicon);
  const std::size_t margin = find_margin(breaks);
  std::size_t widest = 0;
  for (const Token& token : tokens) {
    widest = std::max<std::size_t>(widest, token.column + token.width);
  }
  const auto is_wrapped = [&](const LineBreak& each) {
    if (margin > 0) {
      // A tenth of slack allows for wrappers that balance their lines.
      return 10 * each.width_with_next > 9 * margin && each.width < 2 * margin + narrowest_margin &&
             !(each.after_sentence && each.before_indent);
    }
    // A few lines may all happen to break before a name.
    const Token& next = tokens[each.next];
    return !each.after_sentence && each.width_with_next > widest && widest <= widest_margin &&
           each.width >= narrowest_margin && next.kind == Kind::capitalised &&
           tokens[each.next - 1].kind == Kind::lower &&
           !lexicon.model().starters.contains(lexicon.key(text, next.span));
  };
  for (const LineBreak& each : breaks) {
    tokens[each.next].gap = each.continues || is_wrapped(each) ? Gap::space : Gap::paragraph;
  }
}

}  // namespace rimando::tokenizer
