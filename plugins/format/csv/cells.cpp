#include <algorithm>
#include <utility>

#include "common/formats/strings.hpp"
#include "csv.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats::csv {
namespace {

/// Whether a formula would start here. A spreadsheet that expects another separator ignores the
/// quotes, and starts a cell after a semicolon too. It may skip spaces and quotes before the sign.
/// Apostrophes are skipped as well, so that a cell with one of its own gets a second, and the
/// reader can always take one off.
bool starts_formula(std::string_view cell, std::size_t at) {
  static constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  if (at > 0 && std::string_view(";\t\r\n").find(cell[at - 1]) == std::string_view::npos) {
    return false;
  }
  cell.remove_prefix(std::min(cell.find_first_not_of(" \"'", at), cell.size()));
  return (at == 0 && cell.substr(0, 1).find_first_of("\t\r\n") == 0) ||
         std::ranges::any_of(signs, [&](const char* sign) { return cell.starts_with(sign); });
}

std::string guarded(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    text.append(starts_formula(cell, at) ? 1 : 0, '\'');
    text += cell[at];
  }
  return text;
}

std::string unguarded(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (cell[at] != '\'' || !starts_formula(cell, at)) {
      text += cell[at];
    }
  }
  return text;
}

std::string in_quotes(std::string_view cell) {
  std::string text = "\"";
  for (const char byte : cell) {
    text.append(byte == '"' ? 2 : 1, byte);
  }
  return text + '"';
}

}  // namespace

std::string Row::to_line(char separator) const {
  std::string line;
  for (const std::string& cell : cells_) {
    const bool is_plain =
        cell.find_first_of(",;\"\t\r\n") == std::string::npos && trim(cell) == cell;
    line += is_plain ? guarded(cell) : in_quotes(guarded(cell));
    line += separator;
  }
  line.back() = '\n';
  return line;
}

bool CellSplitter::add_line(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    std::string& cell = cells_.back();
    if (in_quotes_ && line.substr(at).starts_with("\"\"")) {
      cell += line[at++];
    } else if (in_quotes_ && line[at] == '"') {
      in_quotes_ = false;
    } else if (!in_quotes_ && line[at] == '"' && cell.empty()) {
      in_quotes_ = true;
    } else if (!in_quotes_ && line[at] == separator_) {
      cells_.emplace_back();
      at += is_spaced_ && line.substr(at + 1).starts_with(' ') ? 1 : 0;
    } else {
      cell += line[at];
    }
  }
  cells_.back() += in_quotes_ ? "\n" : "";
  return !in_quotes_;
}

std::vector<std::string> CellSplitter::take_cells() {
  std::ranges::transform(cells_, cells_.begin(), unguarded);
  return std::exchange(cells_, std::vector<std::string>(1));
}

std::optional<Header> parse_header(std::string_view line) {
  constexpr std::size_t longest = 10'000;
  line.remove_prefix(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  if (line.size() > longest || line.find_first_of(",;\t|") == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string lower = unicode::lowercase(line);
  if (lower.find("entity") == std::string::npos) {
    return std::nullopt;
  }
  for (const char separator : {',', ';', '\t', '|'}) {
    const bool is_spaced = lower.find(std::string{separator, ' '}) == lower.find(separator);
    CellSplitter splitter(separator, is_spaced);
    splitter.add_line(lower);
    Header header{separator, is_spaced, splitter.take_cells()};
    for (std::string& cell : header.names) {
      cell = without_spaces(trim(cell), '_');
    }
    const auto has = [&](std::string_view cell) {
      return std::ranges::count(header.names, cell) > 0;
    };
    if (has("entity") && has("start") && has("end")) {
      return header;
    }
  }
  return std::nullopt;
}

}  // namespace rimando::formats::csv
