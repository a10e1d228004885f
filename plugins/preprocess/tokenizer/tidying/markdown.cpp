#include <algorithm>
#include <array>

#include "lines.hpp"
#include "tidying.hpp"

namespace rimando::tokenizer {
namespace {

constexpr std::size_t nowhere = std::string::npos;
/// In bytes, of a tag or of a link's target.
constexpr std::size_t longest_mark = 1000;

bool is_alphanumeric(char byte) {
  return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Finds the marks within lines. Only those that pair up in one paragraph count.
class InlineMarks {
 public:
  explicit InlineMarks(std::string& text) : text_(&text) { forget(); }

  void blank_in(Line line) {
    if (line.opens_block) {
      forget();
    }
    for (std::size_t at = line.begin; at < line.end;) {
      at = take(at);
    }
  }

 private:
  static constexpr std::string_view emphasis = "*_~`";

  void forget() {
    openers_.fill({});
    bracket_ = nowhere;
  }
  [[nodiscard]] char byte(std::size_t at) const { return at < text_->size() ? (*text_)[at] : ' '; }
  [[nodiscard]] std::string_view from(std::size_t at) const {
    return std::string_view(*text_).substr(at, longest_mark);
  }

  /// Gives the place at which to go on.
  std::size_t take(std::size_t at) {
    switch (byte(at)) {
      case '*':
      case '_':
      case '~':
      case '`':
        return take_emphasis(at);
      case '[':
        bracket_ = at;
        break;
      case ']':
        take_link(at);
        break;
      case '<':
        take_tag(at);
        break;
      default:
        break;
    }
    return at + 1;
  }

  std::size_t take_emphasis(std::size_t begin) {
    const std::size_t end = std::min(text_->find_first_not_of(byte(begin), begin), text_->size());
    const std::size_t size = end - begin;
    if (size > longest_run) {
      return end;
    }
    Line& opener = openers_.at(emphasis.find(byte(begin)) * longest_run + size - 1);
    if (opener.end != 0 && !is_alphanumeric(byte(end)) &&
        (!is_space(byte(begin - 1)) || begin == blanked_to_)) {
      blank(*text_, opener.begin, opener.end);
      blank(*text_, begin, end);
      blanked_to_ = end;
      opener = {};
    } else if (!is_alphanumeric(byte(begin - 1)) && byte(begin - 1) != '/' &&
               !is_space(byte(end))) {
      opener = {begin, end};
    }
    return end;
  }

  /// "[text](target)" and "![text](target)".
  void take_link(std::size_t close) {
    if (bracket_ != nowhere && byte(close + 1) == '(') {
      const std::size_t size = from(close).find_first_of(")[ \n");
      if (size != nowhere && byte(close + size) == ')') {
        blank(*text_, byte(bracket_ - 1) == '!' ? bracket_ - 1 : bracket_, bracket_ + 1);
        blanked_to_ = close + size + 1;
        blank(*text_, close, blanked_to_);
      }
    }
    bracket_ = nowhere;
  }

  /// Only tags that are known, since amateurs write speech between "<" and ">".
  void take_tag(std::size_t open) {
    constexpr std::array inline_tags{"a",   "b",    "br",     "em",  "font", "i",
                                     "img", "span", "strong", "sub", "sup",  "u"};
    constexpr std::array block_tags{"div", "h1", "h2", "h3", "li", "ol", "p", "ul"};
    const std::size_t size = from(open + 1).find_first_of("<>\n");
    if (size == nowhere || byte(open + 1 + size) != '>') {
      return;
    }
    std::string_view tag = from(open + 1).substr(0, size);
    tag.remove_prefix(tag.starts_with('/') ? 1 : 0);
    const std::string_view name = tag.substr(0, tag.find_first_of(" /"));
    const bool is_block = std::ranges::count(block_tags, name) > 0;
    const bool is_bare = tag.find_first_not_of(" /", name.size()) == nowhere;
    if ((is_block || std::ranges::count(inline_tags, name) > 0) &&
        (is_bare || tag.find('=') != nowhere)) {
      blanked_to_ = open + size + 2;
      blank(*text_, open, blanked_to_, is_block ? paragraph_break : ' ');
    }
  }

  static constexpr std::size_t longest_run = 3;

  std::string* text_;
  /// By mark and by the length of its run; empty where none is open.
  std::array<Line, emphasis.size() * longest_run> openers_{};
  std::size_t bracket_ = nowhere;
  std::size_t blanked_to_ = 0;
};

void blank_table_row(std::string& text, Line line) {
  const bool is_rule = line.in(text).find_first_not_of("|-: ") == nowhere;
  for (std::size_t at = line.begin; at < line.end; ++at) {
    text[at] = is_rule || text[at] == '|' ? paragraph_break : text[at];
  }
}

/// A hyphen is left, since it opens speech as well as an item of a list.
void blank_line_marks(std::string& text, Line line) {
  while (line.in(text).starts_with("> ") || line.in(text) == ">") {
    text[line.begin] = ' ';
    line.begin = std::min(line.begin + 2, line.end);
  }
  const std::string_view rest = line.in(text);
  const std::string_view mark = rest.substr(0, rest.find(' '));
  if (rest.size() > 1 && rest.starts_with('|') && rest.ends_with('|')) {
    blank_table_row(text, line);
  } else if (!mark.empty() && mark.find_first_not_of('#') == nowhere) {
    blank(text, line.begin, line.begin + mark.size(), paragraph_break);
    blank(text, line.end, std::min(line.end + 1, text.size()), paragraph_break);
  } else if ((mark == "*" || mark == "+" || mark == "•") &&
             rest.find_first_not_of("* ") != nowhere) {
    blank(text, line.begin, line.begin + mark.size(), paragraph_break);
  }
}

}  // namespace

void blank_markdown(std::string& text) {
  InlineMarks marks(text);
  std::size_t fence = nowhere;
  for (const Line line : lines_of(text)) {
    if (!line.in(text).starts_with("```")) {
      blank_line_marks(text, line);
      marks.blank_in(line);
    } else if (fence != nowhere) {
      blank(text, fence, line.end, paragraph_break);
      fence = nowhere;
    } else if (line.in(text).find('`', line.in(text).find_first_not_of('`')) == nowhere) {
      fence = line.begin;
    }
  }
}

}  // namespace rimando::tokenizer
