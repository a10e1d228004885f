#include "common/viewer/page.hpp"

#include <fmt/format.h>

#include "common/viewer/chart.hpp"
#include "common/viewer/frame.hpp"

namespace rimando::viewer {
namespace {

using tables::escape_html;

struct Part {
  std::string_view name;
  std::string content;
};

std::string blocks_html(const std::vector<Block>& blocks, Palette& palette) {
  std::string html;
  for (const Block& block : blocks) {
    const auto* chart = std::get_if<Chart>(&block);
    html += chart ? to_html(*chart, palette) : tables::to_html(std::get<tables::Table>(block));
  }
  return blocks.empty() ? html : "<div class=\"blocks\">\n" + html + "</div>\n";
}

std::string viewer_html(const std::vector<View>& documents) {
  if (documents.empty()) {
    return {};
  }
  std::string html(open_viewer);
  for (const View& view : documents) {
    html += embed(view);
  }
  return html += close_viewer;
}

std::string section_html(const Section& section, std::size_t number, Palette& palette) {
  std::string html = fmt::format("<section id=\"s{}\"><h2 dir=\"auto\">{}</h2>\n", number,
                                 escape_html(section.title));
  for (const Part& part : {Part{"Comparison", blocks_html(section.comparison, palette)},
                           Part{"Errors", blocks_html(section.errors, palette)},
                           Part{"Documents", viewer_html(section.documents)}}) {
    if (!part.content.empty()) {
      html += fmt::format("<div class=\"part\" id=\"s{0}-{1}\"><h3>{1}</h3>\n{2}</div>\n", number,
                          part.name, part.content);
    }
  }
  return html += "</section>\n";
}

}  // namespace

std::string render(const Page& page) {
  std::string html = open_page(page.title);
  html += fmt::format("<header><h1 dir=\"auto\">{}</h1>\n", escape_html(page.title));
  for (const std::string& note : page.notes) {
    html += fmt::format("<p dir=\"auto\">{}</p>\n", escape_html(note));
  }
  html += "</header>\n<main>\n";
  Palette palette;
  for (std::size_t index = 0; index < page.sections.size(); ++index) {
    html += section_html(page.sections[index], index + 1, palette);
  }
  return html += "</main>\n" + close_page();
}

}  // namespace rimando::viewer
