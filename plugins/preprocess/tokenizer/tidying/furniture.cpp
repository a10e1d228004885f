#include <algorithm>

#include "lines.hpp"
#include "rimando/unicode.hpp"
#include "tidying.hpp"

namespace rimando::tokenizer {
namespace {

bool has_time(std::string_view stamp) {
  const std::size_t colon = stamp.find(':');
  return colon > 0 && colon < stamp.size() - 1 && is_digit(stamp[colon - 1]) &&
         is_digit(stamp[colon + 1]);
}

/// The bytes of "[3/11/21, 18:01:22]" or of "3/11/21, 18:01 -"; 0 unless a "Name:" follows.
std::size_t stamp_size(std::string_view line) {
  constexpr std::size_t longest_heading = 80;
  line = line.substr(0, longest_heading);
  const bool is_bracketed = line.starts_with('[');
  const std::size_t end = is_bracketed ? line.find("] ") : line.find("- ");
  if (end == std::string_view::npos || end < 2 || line.find(':', end) == std::string_view::npos) {
    return 0;
  }
  const std::string_view stamp = line.substr(1, end - 1);
  // A time with no date opens the lines of a schedule too.
  const bool is_dated = is_bracketed || stamp.find_first_of("/.,") != std::string_view::npos;
  return is_digit(line[is_bracketed ? 1 : 0]) && has_time(stamp) && is_dated &&
                 stamp.find_first_not_of("0123456789/.-:, APMapm\u00A0\u202F") ==
                     std::string_view::npos
             ? end + 1
             : 0;
}

/// "12", "- 12 -".
bool is_page_number(std::string_view line) {
  constexpr std::size_t longest = 8;
  return line.size() <= longest && std::ranges::any_of(line, is_digit) &&
         line.find_first_not_of("0123456789- ") == std::string_view::npos;
}

bool starts_lowercase(std::string_view line) {
  constexpr std::size_t longest_letter = 4;
  std::size_t size = 0;
  unicode::next_code_point(line.substr(0, longest_letter), size);
  return unicode::capitalise(line.substr(0, size)) != line.substr(0, size);
}

}  // namespace

void blank_time_stamps(std::string& text) {
  for (const Line line : lines_of(text)) {
    blank(text, line.begin, line.begin + stamp_size(line.in(text)), paragraph_break);
  }
}

void blank_page_breaks(std::string& text) {
  const std::vector<Line> lines = lines_of(text);
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const Line before = lines[index - 1];
    const bool is_numbered = index + 1 < lines.size() && is_page_number(lines[index].in(text)) &&
                             (lines[index].opens_block || text[before.end - 1] == '-');
    const Line after = lines[is_numbered ? index + 1 : index];
    const bool has_form_feed =
        Line{before.end, after.begin}.in(text).find('\f') != std::string::npos;
    const bool is_hyphenated = after.opens_block && text[before.end - 1] == '-' &&
                               before.end > before.begin + 1 && !is_space(text[before.end - 2]);
    if ((is_numbered || has_form_feed || is_hyphenated) && starts_lowercase(after.in(text)) &&
        !ends_sentence(before.in(text))) {
      blank(text, before.end, after.begin);
      text[after.begin - 1] = '\n';
      index += is_numbered ? 1 : 0;
    }
  }
}

}  // namespace rimando::tokenizer
