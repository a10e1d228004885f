#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <map>

#include "common/scoring/extent.hpp"
#include "rimando/format.hpp"
#include "rimando/log.hpp"
#include "rimando/random.hpp"
#include "sketch.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::WithinAbs;
using scoring::Edge;

/// Our options for those of a reference scorer.
std::string translate(const std::string& options) {
  const auto has = [&](std::string_view part) { return options.find(part) != std::string::npos; };
  if (has("singletons=")) {
    return fmt::format("{{use: conll, singletons: {}}}", has("=on"));
  }
  if (!has("-a")) {
    return fmt::format("{{use: conll, singletons: {}, split_antecedents: {}}}", has("-s"),
                       has("-l"));
  }
  return fmt::format("{{use: conll, match: {}, singletons: {}, zeros: {}}}", split(options, ' ')[1],
                     has("-s"), has("linear") ? "position" : "dependencies");
}

/// The greatest total over every way to pair the rows from `row` on.
double exhaustive_best(const std::vector<Edge>& edges, std::uint32_t row, std::uint32_t rows,
                       std::uint32_t taken) {
  if (row == rows) {
    return 0;
  }
  double best = exhaustive_best(edges, row + 1, rows, taken);
  for (const Edge& edge : edges) {
    if (const std::uint32_t bit = 1U << edge.response; edge.key == row && (taken & bit) == 0) {
      best = std::max(best, edge.weight + exhaustive_best(edges, row + 1, rows, taken | bit));
    }
  }
  return best;
}

}  // namespace

TEST_CASE("The scorer gives the reference scorers' values") {
  const std::string folder =
      GENERATE("scorer/conll/", "scorer/corefud/", "scorer/litbank/", "scorer/ua/");
  // Many of these responses spell their filler words differently from the key.
  log::set_level(log::Level::error);
  std::map<std::string, std::vector<Document>> files;
  const auto read = [&](const std::string& name) -> const std::vector<Document>& {
    if (!files.contains(name)) {
      files[name] = read_documents(data_path(folder + name));
    }
    return files[name];
  };

  const std::vector<std::string> rows = split(read_bytes(data_path(folder + "expected.tsv")), '\n');
  REQUIRE(rows.size() > 1);
  std::map<std::string, std::vector<Figure>> runs;
  for (const std::string& row : std::span(rows).subspan(1)) {
    const std::vector<std::string> cell = split(row, '\t');
    // The CorefUD scorer miscounts a span that is in two entities. The Perl scorer's rows cover it.
    if (folder == "scorer/corefud/" &&
        (cell[1] == "TC-A-8.response" || cell[1] == "TC-A-9.response")) {
      continue;
    }
    // The Universal Anaphora scorer counts the link to a partly right set of antecedents only where
    // Python's hashes put the set before the mention. Here they do not; it has a test of its own.
    if (cell[1] == "TC-PB-3.sys" && cell[2] == "-s -l" && cell[3] == "blanc") {
      continue;
    }
    std::vector<Figure>& figures = runs[cell[0] + cell[1] + cell[2]];
    if (figures.empty()) {
      figures = score(*make_plugin<Scorer>(translate(cell[2])), read(cell[0]), read(cell[1]));
    }
    INFO(folder << row);
    const Figure figure = named(figures, cell[3]);
    CHECK_THAT(*figure.recall / 100, WithinAbs(std::stod(cell[4]), 1e-6));
    CHECK_THAT(*figure.precision / 100, WithinAbs(std::stod(cell[5]), 1e-6));
    CHECK_THAT(figure.f1 / 100, WithinAbs(std::stod(cell[6]), 1e-6));
  }
}

TEST_CASE("BLANC counts the link that the Universal Anaphora scorer loses to the order of a set") {
  const std::vector<Figure> figures =
      score_files(*make_plugin<Scorer>("{use: conll, split_antecedents: true}"),
                  data_path("scorer/ua/TC-PB.key"), data_path("scorer/ua/TC-PB-3.sys"));
  // The sets' F1 is 2/3. Theirs is one of six links, in one of BLANC's two halves.
  CHECK_THAT(named(figures, "blanc").f1 / 100, WithinAbs(0.855128 + 2.0 / 3 / 6 / 2, 1e-6));
}

TEST_CASE("The assignment is one-to-one and as heavy as exhaustive search finds") {
  constexpr std::uint32_t size = 6;
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<Edge> edges;
    for (std::uint32_t cell = 0; cell < size * size; ++cell) {
      if (random.below(2) == 0) {
        const auto numerator = static_cast<double>(random.below(5));
        edges.push_back(
            {cell / size, cell % size, numerator / static_cast<double>(1 + random.below(3))});
      }
    }
    double total = 0;
    std::set<std::uint32_t> ends;
    const std::vector<Edge> chosen = scoring::best_assignment(edges);
    for (const Edge& edge : chosen) {
      total += edge.weight;
      ends.insert({edge.key, size + edge.response});
    }
    CHECK(ends.size() == 2 * chosen.size());
    CHECK_THAT(total, WithinAbs(exhaustive_best(edges, 0, size, 0), 1e-9));
  }
}

TEST_CASE("Ties in an assignment go to lower indices") {
  CHECK(scoring::best_assignment({{0, 1, 1}, {0, 0, 1}}).at(0).response == 0);
  CHECK(scoring::best_assignment({{1, 0, 1}, {0, 0, 1}}).at(0).key == 0);
}

TEST_CASE("The sweep finds the overlaps that comparing every pair finds") {
  Random random(2);
  const auto draw = [&](std::vector<std::set<std::uint32_t>>& sets) {
    std::vector<scoring::Extent> extents(sets.size());
    for (std::size_t index = 0; index < sets.size(); ++index) {
      const std::size_t start = random.below(60);
      for (std::size_t count = random.below(6); count > 0; --count) {
        const auto unit = static_cast<std::uint32_t>(start + random.below(8));
        sets[index].insert(unit);
        scoring::add(extents[index], {unit, unit + 1});
      }
    }
    return extents;
  };
  std::vector<std::set<std::uint32_t>> key(50);
  std::vector<std::set<std::uint32_t>> response(50);
  const auto key_extents = draw(key);
  std::map<std::pair<std::size_t, std::size_t>, double> found;
  for (const Edge& edge : scoring::overlapping_pairs(key_extents, draw(response))) {
    found[{edge.key, edge.response}] += edge.weight;
  }
  decltype(found) expected;
  for (std::size_t row = 0; row < key.size(); ++row) {
    for (std::size_t column = 0; column < response.size(); ++column) {
      for (const std::uint32_t unit : key[row]) {
        if (response[column].contains(unit)) {
          ++expected[{row, column}];
        }
      }
    }
  }
  CHECK(found == expected);
}

}  // namespace rimando::test
