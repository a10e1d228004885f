#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "subjects.hpp"
#include "unit/scorer/sketch.hpp"

namespace rimando::test {
namespace {

/// Has something for every scorer to count.
Document annotated_story() {
  return with(parsed(sketch("Ada vide Leo / Lo amava"),
                     {"2 nsubj PROPN _ Ada", "0 root VERB VerbForm=Fin vedere", "2 obj PROPN _ Leo",
                      "5 obj PRON Clitic=Yes lo", "0 root VERB VerbForm=Fin amare"}),
              {{at(0), zero(4)}, {at(2), pronoun(3)}});
}

Document spoilt_story() {
  return with(
      parsed(sketch("Ada vide Leo Lo amava"), {"0 root", "1 dep", "2 obj", "1 dep", "1 dep"}),
      {{at(0), zero(1), at(2)}});
}

void check_range(const std::vector<Figure>& figures, double lowest, double highest) {
  REQUIRE_FALSE(figures.empty());
  for (const Figure& figure : figures) {
    INFO(figure.name);
    for (const double value :
         {figure.f1, figure.recall.value_or(lowest), figure.precision.value_or(lowest)}) {
      CHECK(value >= lowest - 1e-9);
      CHECK(value <= highest + 1e-9);
    }
  }
}

}  // namespace

TEST_CASE("Every scorer keeps the contract", "[scorer]") {
  const Document key = annotated_story();
  const Document response = spoilt_story();
  for (const PluginInfo& info : subjects(Scorer::kind)) {
    // The key of `gap` must ask a question, and its bias is a ratio; tests/unit/english has it.
    if (info.name == "gap") {
      continue;
    }
    const auto scorer = make_plugin<Scorer>(choice_of(info));
    const auto figures = [&](const std::vector<Document>& keys,
                             const std::vector<Document>& responses) {
      return score(*scorer, keys, responses);
    };
    DYNAMIC_SECTION(info.name << " gives the key full marks, and errors less") {
      check_range(figures({key}, {key}), 100, 100);
      check_range(figures({key}, {response}), 0, 100);
      CHECK(figures({key}, {response}).back().f1 < 100);
    }
    DYNAMIC_SECTION(info.name << " gives 0 for nothing, under the same names") {
      check_range(figures({}, {}), 0, 0);
      check_range(figures({sketch("")}, {sketch("")}), 0, 0);
      CHECK(std::ranges::equal(figures({}, {}), figures({key}, {key}), {}, &Figure::name,
                               &Figure::name));
    }
    DYNAMIC_SECTION(info.name << " has tallies that add up over documents") {
      const auto once = figures({key, key}, {key, response});
      const auto twice = figures({key, key, key, key}, {response, key, key, response});
      for (std::size_t index = 0; index < once.size(); ++index) {
        CHECK(twice.at(index).f1 == Catch::Approx(once[index].f1));
      }
    }
    DYNAMIC_SECTION(info.name << " refuses a response to another text") {
      CHECK_THROWS_AS(figures({key}, {sketch("Piove")}), Error);
    }
  }
}

}  // namespace rimando::test
