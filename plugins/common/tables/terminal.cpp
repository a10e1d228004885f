#include <fmt/format.h>

#include <numeric>
#include <sstream>

#include "common/tables/layout.hpp"

namespace rimando::tables {
namespace {

constexpr Notation plain{single_line, {"*", "*"}, {"/", "/"}, {"_", "_"}};
constexpr std::size_t gap = 2;
constexpr std::size_t widest_text = 48;
constexpr std::size_t widest_note = 100;

/// In columns of the terminal, where a wide letter takes two.
std::size_t width_of(std::string_view text) {
  const std::size_t room = 2 * text.size();
  return room - (fmt::formatted_size("{:{}}", text, room) - text.size());
}

std::vector<std::string> wrap(const std::string& text, std::size_t width) {
  if (width_of(text) <= width) {
    return {text};
  }
  std::vector<std::string> lines;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (lines.empty() || width_of(lines.back()) + 1 + width_of(word) > width) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines;
}

std::string ended(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

/// The headings and then the rows, a long cell going on in further lines.
std::vector<std::vector<std::string>> lines_of(const Table& table) {
  std::vector<std::vector<std::string>> lines(1);
  for (const Column& column : table.columns) {
    lines.front().push_back(single_line(column.heading));
  }
  for (const std::vector<Cell>& row : table.rows) {
    const std::size_t top = lines.size();
    const std::vector<std::string> cells = plain.write(table, row);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::vector<std::string> pieces = wrap(cells[column], widest_text);
      lines.resize(std::max(lines.size(), top + pieces.size()),
                   std::vector<std::string>(cells.size()));
      for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        lines[top + piece][column] = pieces[piece];
      }
    }
  }
  return lines;
}

}  // namespace

std::string to_terminal(const Table& table) {
  const std::vector<std::vector<std::string>> lines = lines_of(table);
  std::vector<std::size_t> widths(table.columns.size());
  for (const std::vector<std::string>& line : lines) {
    for (std::size_t column = 0; column < line.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(line[column]));
    }
  }
  std::string upper;
  for (const Group& group : groups_of(table)) {
    const std::string heading = single_line(group.heading);
    const auto first = widths.begin() + static_cast<std::ptrdiff_t>(group.first);
    const std::size_t width = std::accumulate(
        first, first + static_cast<std::ptrdiff_t>(group.count), gap * (group.count - 1));
    *first += std::max(width, width_of(heading)) - width;
    upper += fmt::format("{:^{}}{:{}}", heading, width, "", gap);
  }

  std::string text = single_line(table.title) + '\n' + (upper.empty() ? "" : ended(upper));
  for (const std::vector<std::string>& cells : lines) {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      line += table.columns[column].is_text ? fmt::format("{:<{}}", cells[column], widths[column])
                                            : fmt::format("{:>{}}", cells[column], widths[column]);
      line.append(gap, ' ');
    }
    text += ended(line);
  }
  for (const std::string& note : table.notes) {
    for (const std::string& line : wrap(single_line(note), widest_note)) {
      text += ended(line);
    }
  }
  return text;
}

}  // namespace rimando::tables
