#include "lines.hpp"

#include <algorithm>
#include <ranges>

#include "../atoms.hpp"

namespace rimando::tokenizer {

std::vector<Line> lines_of(std::string_view text) {
  std::vector<Line> lines;
  bool after_blank = true;
  for (std::size_t start = 0; start < text.size();) {
    Line line{start, std::min(text.find('\n', start), text.size()), after_blank};
    start = line.end + 1;
    while (line.begin < line.end && is_space(text[line.begin])) {
      ++line.begin;
    }
    while (line.begin < line.end && is_space(text[line.end - 1])) {
      --line.end;
    }
    after_blank = line.begin == line.end;
    if (!after_blank) {
      lines.push_back(line);
    }
  }
  return lines;
}

bool ends_sentence(std::string_view line) {
  const std::vector<Atom> atoms = scan(line);
  for (const Atom& atom : atoms | std::views::reverse) {
    if (is_word(atom.kind) || is_terminal(atom.kind)) {
      return is_terminal(atom.kind);
    }
  }
  return false;
}

}  // namespace rimando::tokenizer
