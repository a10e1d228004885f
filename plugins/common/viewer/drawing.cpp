#include "common/viewer/drawing.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "common/tables/table.hpp"
#include "rimando/unicode.hpp"

namespace rimando::viewer {
namespace {

/// Okabe and Ito's, less the black and the yellow, which vanish on one background or the other.
constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                             "#e69f00", "#56b4e9", "#808080"};
/// Paths from the centre. Five symbols and seven colours give 35 looks.
constexpr std::array symbols{"m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", "m-4-4h8v8h-8z",
                             "m0-5.5l5.5 9.5h-11z", "m0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z",
                             "m0 5.5l5.5-9.5h-11z"};

double width_of(char32_t letter) {
  const auto among = [&](std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
  };
  const auto code = static_cast<UChar32>(letter);
  double ems = 0.64;
  if (u_charType(code) == U_NON_SPACING_MARK) {
    ems = 0;
  } else if (among(U" .,:;'!|()[]/-fijlrtI")) {
    ems = 0.38;
  } else if (letter >= 0x2600) {
    ems = 1.25;
  } else if (among(U"mwMW@%…—")) {
    ems = 1;
  } else if (letter >= 0x250 || u_islower(code) + u_isdigit(code) == 0) {
    ems = 0.84;
  }
  return ems * font_size;
}

}  // namespace

Look Palette::look_of(const std::string& name) {
  const std::size_t index = indices_.try_emplace(name, indices_.size()).first->second;
  return {colours.at(index % colours.size()), symbols.at(index % symbols.size())};
}

Label::Label(std::string_view text, double widest) {
  const std::string line = tables::single_line(text);
  for (std::string_view rest = line; !rest.empty();) {
    // As much as fits, and then back to a space or a sign, if there is one in its second half.
    std::size_t end = 0;
    double used = 0;
    std::pair<std::size_t, double> gap{};
    while (end < rest.size()) {
      std::size_t next = end;
      const double more = width_of(unicode::next_code_point(rest, next));
      if (end > 0 && used + more > widest) {
        std::tie(end, used) = gap.second > widest / 2 ? gap : std::pair(end, used);
        break;
      }
      used += more;
      if (std::string_view(" -_/,=").find(rest[end]) != std::string_view::npos) {
        gap = {next, used};
      }
      end = next;
    }
    lines.emplace_back(rest.substr(0, end));
    width = std::max(width, used);
    rest.remove_prefix(end);
  }
}

std::string Label::draw(Spot spot, std::string_view anchor) const {
  std::string svg;
  double baseline = spot.y - (height() - line_height) / 2 + 0.35 * font_size;
  for (const std::string& line : lines) {
    svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", spot.x,
                       baseline, anchor, tables::escape_html(line));
    baseline += line_height;
  }
  return svg;
}

std::string draw_symbol(Spot spot, Look look) {
  return fmt::format(R"(<path class="symbol" d="M{:.1f} {:.1f}{}" fill="{}"/>)", spot.x, spot.y,
                     look.symbol, look.colour);
}

std::string draw_line(const std::vector<Spot>& spots, std::string_view colour, double width,
                      double opacity) {
  std::string points;
  for (const Spot spot : spots) {
    points += fmt::format("{:.1f},{:.1f} ", spot.x, spot.y);
  }
  return fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{}" )"
                     R"(stroke-opacity="{}" stroke-linejoin="round"/>)",
                     points, colour, width, opacity);
}

std::string with_tip(std::string_view tip, std::string_view content) {
  return fmt::format("<g><title>{}</title>{}</g>", tables::escape_html(tip), content);
}

}  // namespace rimando::viewer
