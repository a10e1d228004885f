#include "common/statistics/statistics.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_vector.hpp>
#include <nlohmann/json.hpp>

#include "rimando/random.hpp"
#include "support/models.hpp"

namespace rimando::statistics {
namespace {

using Catch::Matchers::WithinAbs;
using Json = nlohmann::json;

/// Of right, wanted and given mentions.
double f1(const Tally& total) { return 200 * total[0] / (total[1] + total[2]); }

/// Two systems on documents that differ in size and difficulty. The second is better by `edge`.
std::pair<Repeats, Repeats> simulate(std::size_t documents, std::size_t seeds, double edge,
                                     Random& random) {
  std::pair systems{Repeats(seeds), Repeats(seeds)};
  for (std::size_t document = 0; document < documents; ++document) {
    const std::size_t size = 10 + random.below(40);
    const double ease = 0.4 + 0.4 * random.uniform();
    for (Repeats* system : {&systems.first, &systems.second}) {
      for (std::vector<Tally>& tallies : *system) {
        double right = 0;
        for (std::size_t mention = 0; mention < size; ++mention) {
          right += random.uniform() < ease + (system == &systems.second ? edge : 0) ? 1 : 0;
        }
        tallies.push_back(
            {right, static_cast<double>(size), right + static_cast<double>(random.below(8))});
      }
    }
  }
  return systems;
}

std::vector<double> paired_bootstrap(const Repeats& one, const Repeats& other, const Draws& draws) {
  std::vector<double> gaps = bootstrap(one, f1, draws);
  std::ranges::transform(gaps, bootstrap(other, f1, draws), gaps.begin(), std::minus{});
  return gaps;
}

TEST_CASE("intervals and tests agree with SciPy") {
  Random random(5);
  for (const std::size_t documents : {11, 40}) {
    const auto [one, other] = simulate(documents, 2, 0.02, random);
    const Draws draws{.count = 20'000};
    const std::vector<double> gaps = paired_bootstrap(one, other, draws);
    const Json scipy = Json::parse(test::run_reference(
        "significance.py", {}, Json{{"one", one}, {"other", other}, {"values", gaps}}.dump()));

    const Interval interval = percentile_interval(gaps, 0.95);
    CHECK_THAT(interval.low, WithinAbs(scipy["percentiles"][0], 1e-9));
    CHECK_THAT(interval.high, WithinAbs(scipy["percentiles"][1], 1e-9));
    CHECK_THAT(spread(gaps).deviation.value(), WithinAbs(scipy["deviation"], 1e-9));
    // SciPy makes its own draws; the bound is about four standard errors.
    const double chance = 0.03 * (interval.high - interval.low);
    CHECK_THAT(interval.low, WithinAbs(scipy["interval"][0], chance));
    CHECK_THAT(interval.high, WithinAbs(scipy["interval"][1], chance));
    // With eleven documents, both try every way to swap.
    const double p = randomisation_test(one, other, f1, draws);
    CHECK_THAT(p, WithinAbs(scipy["p"], documents == 11 ? 1e-12 : 0.025));
    CHECK((p > 0.01 && p < 0.95));
  }
}

TEST_CASE("equal systems differ at about the stated rate, and unequal ones far more often") {
  constexpr int trials = 1000;
  Random random(9);
  const auto rates = [&](double edge, int count) {
    std::pair<double, double> found;
    for (int trial = 0; trial < count; ++trial) {
      const auto [one, other] = simulate(30, 1, edge, random);
      const Draws draws{.count = 399, .seed = random.next()};
      const Interval interval = percentile_interval(paired_bootstrap(one, other, draws), 0.95);
      found.first += randomisation_test(one, other, f1, draws) <= 0.05 ? 1.0 / count : 0;
      found.second += interval.low > 0 || interval.high < 0 ? 1.0 / count : 0;
    }
    return found;
  };
  const auto [by_test, by_interval] = rates(0, trials);
  INFO("test " << by_test << ", interval " << by_interval);
  // Three standard errors. Percentile intervals run a little narrow at this size.
  CHECK_THAT(by_test, WithinAbs(0.05, 0.021));
  CHECK_THAT(by_interval, WithinAbs(0.06, 0.025));
  CHECK(rates(0.1, 100).first > 0.8);
}

TEST_CASE("Holm's correction steps down, and never turns back") {
  // Sorted and multiplied by 4, 3, 2 and 1, these are 0.02, 0.03, 0.06 and 0.04.
  CHECK_THAT(holm(std::vector{0.01, 0.04, 0.03, 0.005}),
             Catch::Matchers::Approx(std::vector{0.03, 0.06, 0.06, 0.02}));
  CHECK(holm(std::vector{0.7, 0.9}) == std::vector{1.0, 1.0});
}

TEST_CASE("systems with unequal numbers of seeds give each seed its due weight") {
  Random random(2);
  const auto [one, other] = simulate(9, 3, 0.05, random);
  CHECK(randomisation_test(one, {other[0]}, f1, {}) ==
        randomisation_test(one, Repeats(3, other[0]), f1, {}));
  CHECK(randomisation_test(one, {other[0], other[1]}, f1, {}) ==
        randomisation_test({one[0], one[0], one[1], one[1], one[2], one[2]},
                           {other[0], other[0], other[0], other[1], other[1], other[1]}, f1, {}));
  CHECK(randomisation_test(one, one, f1, {}) == 1);
  CHECK(least_exact_p(3) == 0.25);
  CHECK_FALSE(spread(std::vector{1.0}).deviation.has_value());
}

}  // namespace
}  // namespace rimando::statistics
