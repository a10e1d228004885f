#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// One description of a table, for every form of report. All its text stays text in each of them.
namespace rimando::tables {

struct Phrase {
  std::string text{};
  bool bold = false;
  bool italic = false;
  bool underlined = false;
};

struct Cell {
  Cell() = default;
  Cell(std::string text) : phrases{{std::move(text)}} {}
  Cell(const char* text) : phrases{{text}} {}
  explicit Cell(std::vector<Phrase> parts) : phrases(std::move(parts)) {}

  std::vector<Phrase> phrases{};
};

struct Column {
  std::string heading{};
  /// Neighbours of one group share a heading above their own.
  std::string group{};
  /// Set flush left, and wrapped when long; figures are set flush right.
  bool is_text = false;
};

struct Table {
  std::string title{};
  std::vector<Column> columns{};
  /// A row may stop short of the last columns.
  std::vector<std::vector<Cell>> rows{};
  std::vector<std::string> notes{};
};

/// Plain text, with *bold*, /italic/ and _underlined_ between those marks.
std::string to_terminal(const Table& table);
std::string to_markdown(const Table& table);
/// A `table` environment, which needs the packages booktabs and adjustbox.
std::string to_latex(const Table& table);
/// A `figure` element of the class "table".
std::string to_html(const Table& table);

std::string escape_markdown(std::string_view text);
std::string escape_latex(std::string_view text);
/// For content and for quoted attributes.
std::string escape_html(std::string_view text);
/// Quoted where need be, and with an apostrophe before what a spreadsheet would run as a formula.
std::string csv_text(std::string_view text);
/// On one line, and with nothing that would drive a terminal.
std::string single_line(std::string_view text);

}  // namespace rimando::tables
