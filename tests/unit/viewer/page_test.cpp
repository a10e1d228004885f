#include "common/viewer/page.hpp"

#include <cmath>
#include <limits>

#include "common/viewer/axis.hpp"
#include "support/writing.hpp"
#include "visit.hpp"

namespace rimando::test {
namespace {

using viewer::Axis;
using viewer::Chart;
using viewer::Series;
using enum Chart::Shape;

std::string labels(const Axis& axis) {
  std::string joined;
  for (const viewer::Tick& tick : axis.ticks()) {
    joined += (joined.empty() ? "" : " ") + tick.label;
  }
  return joined;
}

TEST_CASE("An axis runs between round numbers") {
  CHECK(labels(Axis::linear({61.3, 78.9})) == "60 65 70 75 80");
  CHECK(labels(Axis::linear({-0.25, 0.3})) == "−0.3 −0.2 −0.1 0.0 0.1 0.2 0.3");
  CHECK(labels(Axis::linear({0, 11000})) == "0 2,000 4,000 6,000 8,000 10,000 12,000");
  CHECK(labels(Axis::linear({50, 50})) == "49.0 49.5 50.0 50.5 51.0");
  CHECK(labels(Axis::linear({0})) == "−1.0 −0.5 0.0 0.5 1.0");
  CHECK(labels(Axis::logarithmic({30, 400})) == "20 50 100 200 500");
  CHECK(labels(Axis::logarithmic({25, 35})) == "10 20 50");
  CHECK(labels(Axis::logarithmic({100})) == "50 100 200");
  CHECK(labels(Axis::logarithmic({0.3, 45000})) == "0.1 1 10 100 1,000 10,000 100,000");
  CHECK(Axis::linear({61.3, 78.9}).share(65) == 0.25);
  CHECK(std::abs(Axis::logarithmic({0.3, 45000}).share(100) - 0.5) < 1e-12);
}

TEST_CASE("A chart draws each value at its tick, and a series looks the same in all") {
  const Series alpha{"alpha", {{100, 70, 65, 75}}};
  const Series beta{"beta", {{1000, 62.125, 62.125, 62.125}}};
  const Series curve{"alpha", {{100, 70, 70, 70}, {25, 60, 60, 60}, {50, 66, 64, 68}}};
  const std::vector<viewer::Block> charts{
      Chart{intervals, "Scores", "CoNLL F1", "", {alpha, beta}, "A note."},
      Chart{differences, "Gains", "Points", "", {{"beta", {{0, 2, 1, 3}}}}},
      Chart{scatter, "Speed", "Words a second", "CoNLL F1", {beta, alpha}},
      Chart{lines, "Learning", "Share", "CoNLL F1", {curve, beta}}};
  // The label of the tick that is level with the first symbol of a chart's series.
  const auto tick_at = [](int chart, int series, const char* axis) {
    return fmt::format(R"({{
      const svg = document.querySelectorAll('svg')[{0}];
      const centre = (element) => element.getBBox().{2} + element.getBBox().{3} / 2;
      const symbol = centre(svg.querySelectorAll('.series')[{1}].querySelector('.symbol'));
      [...svg.querySelectorAll(':scope > text')]
          .find((tick) => Math.abs(centre(tick) - symbol) < 1.5)?.textContent ?? ''
    }})",
                       chart, series, axis, *axis == 'x' ? "width" : "height");
  };
  Visit()
      .expect(tick_at(0, 0, "x"), "70")
      .expect(tick_at(1, 0, "x"), "2.0")
      .expect(tick_at(2, 0, "x"), "1,000")
      .expect(tick_at(2, 1, "y"), "70")
      .expect(tick_at(3, 0, "y"), "60")
      .expect_each(".series", "element.querySelector('.symbol').getAttribute('fill')",
                   {"#0072b2", "#d55e00", "#d55e00", "#d55e00", "#0072b2", "#0072b2", "#d55e00"})
      .expect_texts(".chart:nth-child(2) .series text", {"beta", "+2.00 [1.00, 3.00]"})
      .expect_texts(".chart:nth-child(2) svg > text:first-of-type", {"0.0"})
      .step("hover", ".chart:nth-child(3) .symbol")
      .expect_each("g:hover:has(> title)", "element.firstChild.textContent",
                   {"beta\nWords a second: 1000\nCoNLL F1: 62.125"})
      .run(viewer::render(
          {.title = "Charts", .sections = {{.title = "dev", .comparison = charts}}}));
}

TEST_CASE("No label of a chart is cut or meets another, whatever the series") {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr double infinity = std::numeric_limits<double>::infinity();
  std::vector<Series> crowd;
  for (int index = 0; index < 30; ++index) {
    const char* const name = index % 3 == 0 ? "WWMM" : "dbmdz/electra-base, seed=";
    const double y = 60 + index % 7;
    crowd.push_back({fmt::format("{:m<60}", name + std::to_string(index)),
                     {{std::pow(1.7, index), y, y - 1, y + 2}}});
  }
  const std::vector<std::vector<Series>> cases{
      crowd,
      {crowd[0], crowd[12], crowd[26]},
      {{"one", {{5, 5, 5, 5}}}},
      {{"same", {{1, 0, 0, 0}}}, {"as this", {{1, 0, 0, 0}}}},
      {{"nan", {{1, nan, nan, nan}}}, {"empty"}, {"open", {{2, 3, nan, infinity}, {0, 1, 1, 1}}}},
      {{"tiny", {{1e-300, 1e-12, 0, 0}}}, {"huge", {{1e300, -1e300, 0, 0}}}},
      {{"empty"}},
      {}};
  viewer::Section section{.title = "dev"};
  for (const std::vector<Series>& series : cases) {
    for (const Chart::Shape shape : {intervals, differences, scatter, lines}) {
      section.comparison.emplace_back(Chart{shape, std::to_string(section.comparison.size()),
                                            crowd[1].name, crowd[2].name, series});
    }
  }
  Visit()
      .expect("document.querySelectorAll('svg').length", 24)
      .expect_texts(".note", Visit::Texts(8, "There are no values to draw."))
      .expect(R"([...document.querySelectorAll('svg')].flatMap((svg) => {
        const frame = svg.getBoundingClientRect();
        const boxes = [...svg.querySelectorAll('text')].map((text) => text.getBoundingClientRect());
        const isCut = (a) => a.left < frame.left || a.right > frame.right || a.top < frame.top ||
            a.bottom > frame.bottom;
        const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right &&
            a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
        const fails = boxes.some((a) => isCut(a) || boxes.some((b) => meet(a, b)));
        return fails ? [svg.ariaLabel] : [];
      }))",
              Visit::Texts{})
      .run(viewer::render({.title = "Charts", .sections = {section}}));
}

TEST_CASE("A report shows one section at a time, fits a phone, and keeps all its names as text") {
  const std::string name = "</title></svg></script><!--<img src=x>\"'&lt;";
  const tables::Table table{name, {{name, name, true}}, {{name}}, {name}};
  const viewer::View view{name, "Anna", true, {{name, {{{{0, 4}}}}}, {name}}};
  const Chart chart{lines, name, name, "", {{name, {{1, 1, 1, 1}}}}, name};
  Visit()
      .step("size", "380x700")
      .expect("document.title", name)
      .expect_texts("h1, header p, figcaption, .note, th, td", Visit::Texts(9, name))
      .expect_each(".series",
                   "[...element.querySelectorAll('text')].map((line) => line.textContent).join('')",
                   {name})
      .expect_texts("nav a", {name, "second", "Comparison", "Errors"})
      .expect("document.documentElement.scrollWidth <= innerWidth", true)
      .step("click", "nav a@second")
      .expect_texts("[aria-current=true], .parts a, h3", {"second", "Documents", "Documents"})
      .expect_each(".row p", "element.dataset.side", {name, name})
      .expect("document.documentElement.scrollWidth <= innerWidth", true)
      .expect("document.images.length", 0)
      .run(viewer::render(
          {name, {name}, {{name, {chart}, {table}}, {.title = "second", .documents = {view}}}}));
}

TEST_CASE("A page of no documents is whole, and its policy allows no other script") {
  Visit()
      .expect_each(".sheet:empty", "element.dataset.absence", {"There are no documents."})
      .expect_each(
          "html", "element.querySelector('[http-equiv]').content.replace(/'sha256-.*?'/g, '#')",
          {"default-src 'none'; style-src #; script-src #; base-uri 'none'; form-action 'none'"})
      .run(write_all({}, "html"));
}

}  // namespace
}  // namespace rimando::test
