#include <algorithm>

#include "lines.hpp"
#include "tidying.hpp"

namespace rimando::tokenizer {
namespace {

/// "00:00:01,000 --> 00:00:03,500".
bool is_timing(std::string_view line) {
  const std::size_t arrow = line.find_first_not_of("0123456789:., ");
  return arrow != std::string_view::npos && line.substr(0, arrow).find(':') < arrow &&
         line.substr(arrow).starts_with("-->");
}

bool is_subtitles(std::string_view text) {
  constexpr std::size_t opening = 100;
  const std::vector<Line> lines = lines_of(text.substr(0, opening));
  const auto is_timed = [&](std::size_t line) {
    return line < lines.size() && is_timing(lines[line].in(text));
  };
  return text.starts_with("WEBVTT") || is_timed(0) || is_timed(1);
}

bool opens_remark(std::string_view line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  return word == "WEBVTT" || word == "NOTE" || word == "STYLE" || word == "REGION";
}

/// "<i>", "<v Anna>", "{\an8}".
void blank_tags(std::string& text, Line line) {
  std::size_t open = line.end;
  for (std::size_t at = line.begin; at < line.end; ++at) {
    if ((text[at] == '<' && text[at + 1] != '<' && text[at - 1] != '<') ||
        (text[at] == '{' && text[at + 1] == '\\')) {
      open = at;
    } else if (open < at && text[at] == (text[open] == '<' ? '>' : '}')) {
      blank(text, open, at + 1);
      open = line.end;
    }
  }
}

/// A dash gives a line to another speaker.
bool opens_turn(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  return line.starts_with('-') || line.starts_with("–") || line.starts_with("—");
}

}  // namespace

void blank_subtitle_marks(std::string& text) {
  if (!is_subtitles(text)) {
    return;
  }
  const std::vector<Line> lines = lines_of(text);
  Line last_spoken;
  bool in_remark = false;
  bool opens_cue = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Line line = lines[index];
    const bool is_timed = is_timing(line.in(text));
    const bool names_cue = (line.opens_block || std::ranges::all_of(line.in(text), is_digit)) &&
                           index + 1 < lines.size() && !lines[index + 1].opens_block &&
                           is_timing(lines[index + 1].in(text));
    in_remark = !is_timed && (line.opens_block ? opens_remark(line.in(text)) : in_remark);
    opens_cue = opens_cue || is_timed;
    if (!is_timed && !names_cue && !in_remark && line.begin > 0) {
      blank_tags(text, line);
      const bool is_apart =
          opens_turn(line.in(text)) || (opens_cue && ends_sentence(last_spoken.in(text)));
      blank(text, last_spoken.end, line.begin, is_apart ? paragraph_break : ' ');
      last_spoken = line;
      opens_cue = false;
    }
  }
  blank(text, last_spoken.end, text.size());
}

}  // namespace rimando::tokenizer
