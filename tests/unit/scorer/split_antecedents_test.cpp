#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "sketch.hpp"

namespace rimando::test {
namespace {

using Catch::Approx;
using Sums = std::vector<std::vector<std::uint32_t>>;

/// Each word is an entity. "loro" and "tutti" are the sums of the given ones.
Document story(const Sums& sums) {
  Document document =
      with(sketch("Ada Leo Eva loro tutti"), {{at(0)}, {at(1)}, {at(2)}, {at(3)}, {at(4)}});
  document.entities[3].split_antecedents = sums.at(0);
  document.entities[4].split_antecedents = sums.at(1);
  return document;
}

std::vector<Figure> scored(const Sums& key, const Sums& response) {
  return make_plugin<Scorer>("conll")->summarise(
      make_plugin<Scorer>("{use: conll, split_antecedents: true}")
          ->count(story(key), story(response)));
}

}  // namespace

TEST_CASE("A set of antecedents earns the part of its link that it has right") {
  // The one link of MUC, from "loro" to its set. The response has one member of two, and no other.
  const Figure muc = named(scored({{0, 1}, {}}, {{0}, {}}), "muc");
  CHECK(*muc.recall == Approx(50));
  CHECK(*muc.precision == Approx(100));
  // Five words match, and the sets' F1 is 2/3, out of six mentions.
  CHECK(named(scored({{0, 1}, {}}, {{0}, {}}), "ceafm").f1 == Approx(100 * (5 + 2.0 / 3) / 6));
  CHECK(named(scored({{0, 1}, {}}, {{}, {}}), "mentions").f1 == Approx(100));
}

TEST_CASE("An antecedent that is a sum stands for its own antecedents") {
  CHECK(named(scored({{0, 1}, {3, 2}}, {{0, 1}, {0, 1, 2}}), "conll").f1 == Approx(100));
}

TEST_CASE("Sums of each other are scored as far as they have simple members") {
  CHECK(named(scored({{4, 0}, {3, 1}}, {{0, 1}, {0, 1}}), "conll").f1 == Approx(100));
  CHECK(named(scored({{4}, {3}}, {{}, {}}), "bcub").f1 == Approx(100));
}

TEST_CASE("Split antecedents need singletons") {
  CHECK_THROWS_AS(make_plugin<Scorer>("{use: conll, split_antecedents: true, singletons: false}"),
                  ConfigError);
}

}  // namespace rimando::test
