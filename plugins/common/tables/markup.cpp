#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/tables/layout.hpp"

namespace rimando::tables {
namespace {

/// Stars would not work next to an apostrophe or a space.
constexpr Notation markdown{escape_markdown, {"<b>", "</b>"}, {"<i>", "</i>"}, {"<u>", "</u>"}};
constexpr Notation latex{
    escape_latex, {"\\textbf{", "}"}, {"\\textit{", "}"}, {"\\underline{", "}"}};
constexpr Notation html{escape_html, {"<b>", "</b>"}, {"<i>", "</i>"}, {"<u>", "</u>"}};

std::string latex_alignment(const Table& table) {
  constexpr std::size_t longest_unwrapped = 60;
  std::vector<std::size_t> lengths(table.columns.size());
  for (const std::vector<Cell>& row : table.rows) {
    const std::vector<std::string> texts = latex.write(table, row);
    std::ranges::transform(
        texts, lengths, lengths.begin(),
        [](const std::string& text, std::size_t most) { return std::max(most, text.size()); });
  }
  std::string alignment;
  for (std::size_t index = 0; index < lengths.size(); ++index) {
    const char* const for_text = lengths[index] > longest_unwrapped ? "p{6cm}" : "l";
    alignment += table.columns[index].is_text ? for_text : "r";
  }
  return alignment;
}

std::string html_cell(std::string_view tag, const Column& column, std::string_view content) {
  return fmt::format("<{0}{1}>{2}</{0}>", tag, column.is_text ? " class=\"text\"" : "", content);
}

}  // namespace

std::string to_markdown(const Table& table) {
  std::string headings = "|";
  std::string rule = "|";
  for (const Column& column : table.columns) {
    const char* const gap = column.group.empty() || column.heading.empty() ? "" : " ";
    headings += fmt::format(" {} |", escape_markdown(column.group + gap + column.heading));
    rule += column.is_text ? "---|" : "--:|";
  }
  std::string text =
      fmt::format("### {}\n\n{}\n{}\n", escape_markdown(table.title), headings, rule);
  for (const std::vector<Cell>& row : table.rows) {
    text += fmt::format("| {} |\n", fmt::join(markdown.write(table, row), " | "));
  }
  for (const std::string& note : table.notes) {
    text += fmt::format("\n{}\n", escape_markdown(note));
  }
  return text;
}

std::string to_latex(const Table& table) {
  std::string text = fmt::format(
      "\\begin{{table}}[htbp]\n\\centering\n\\begin{{adjustbox}}{{max width=\\linewidth, max "
      "totalheight=0.8\\textheight}}\n\\begin{{tabular}}{{{}}}\n\\toprule\n",
      latex_alignment(table));
  std::vector<std::string> headings;
  std::string rules;
  for (const Group& group : groups_of(table)) {
    headings.push_back(
        fmt::format("\\multicolumn{{{}}}{{c}}{{{}}}", group.count, escape_latex(group.heading)));
    if (!group.heading.empty()) {
      rules += fmt::format("\\cmidrule(lr){{{}-{}}}", group.first + 1, group.first + group.count);
    }
  }
  if (!headings.empty()) {
    text += fmt::format("{} \\\\\n{}\n", fmt::join(headings, " & "), rules);
  }
  headings.clear();
  for (const Column& column : table.columns) {
    headings.push_back(escape_latex(column.heading));
  }
  // The empty group keeps a rule from taking a parenthesis after it for its own argument.
  text += fmt::format("{{}}{} \\\\\n\\midrule\n", fmt::join(headings, " & "));
  for (const std::vector<Cell>& row : table.rows) {
    text += fmt::format("{} \\\\\n", fmt::join(latex.write(table, row), " & "));
  }
  const std::string caption = fmt::format("{}. {}", table.title, fmt::join(table.notes, " "));
  return text + fmt::format(
                    "\\bottomrule\n\\end{{tabular}}\n\\end{{adjustbox}}\n\\caption{{{}}}\n\\end{{"
                    "table}}\n",
                    escape_latex(caption));
}

std::string to_html(const Table& table) {
  std::string text =
      fmt::format("<figure class=\"table\"><figcaption>{}</figcaption><table><thead>",
                  escape_html(table.title));
  std::string upper;
  for (const Group& group : groups_of(table)) {
    upper +=
        fmt::format("<th colspan=\"{}\"{}>{}</th>", group.count,
                    group.heading.empty() ? "" : " class=\"group\"", escape_html(group.heading));
  }
  text += upper.empty() ? "<tr>" : "<tr>" + upper + "</tr><tr>";
  for (const Column& column : table.columns) {
    text += html_cell("th", column, escape_html(column.heading));
  }
  text += "</tr></thead><tbody>\n";
  for (const std::vector<Cell>& row : table.rows) {
    const std::vector<std::string> cells = html.write(table, row);
    text += "<tr>";
    for (std::size_t index = 0; index < cells.size(); ++index) {
      text += html_cell("td", table.columns[index], cells[index]);
    }
    text += "</tr>\n";
  }
  text += "</tbody></table>";
  for (const std::string& note : table.notes) {
    text += fmt::format("<p class=\"note\">{}</p>", escape_html(note));
  }
  return text + "</figure>\n";
}

}  // namespace rimando::tables
