#include <catch2/catch_test_macros.hpp>

#include "common/scoring/counts.hpp"
#include "rimando/format.hpp"
#include "support/environment.hpp"
#include "unit/scorer/sketch.hpp"

namespace rimando::test {
namespace {

using Chains = std::vector<std::vector<Mention>>;

/// The percentages of zeros, of clitics and of both.
std::vector<double> shares(const Document& key, const Document& response) {
  const auto scorer =
      make_plugin<Scorer>("{use: nearest-antecedent, clitics: [la, l'], leading_clitics: [me]}");
  std::vector<double> values;
  for (const Figure& figure : score(*scorer, {&key, 1}, {&response, 1})) {
    values.push_back(figure.f1);
  }
  return values;
}

}  // namespace

TEST_CASE("The nearest earlier mention must start at an antecedent or be headed by one") {
  const Document text = sketch("Il vecchio zio della mia amica / tossì ∅ e tacque ∅");
  const Document key = with(text, {{at(0), zero(7), zero(10)}});
  const auto of_zeros = [&](const Chains& chains) { return shares(key, with(text, chains))[0]; };

  CHECK(of_zeros({{at(0, 5, 2), zero(7), zero(10)}}) == 100);
  CHECK(of_zeros({{at(1, 2, 2), zero(7), zero(10)}}) == 50);
  SECTION("any earlier mention of the entity will do, and an unlinked zero is wrong") {
    CHECK(of_zeros({{at(0, 2), zero(10)}, {zero(7)}}) == 50);
  }
  SECTION("a right mention farther back does not help") {
    CHECK(of_zeros({{at(0, 2), at(3, 5), zero(7)}}) == 0);
  }
  SECTION("by its head") {
    const Document by_noun = with(text, {{at(2), zero(7)}});
    CHECK(shares(by_noun, with(text, {{at(0, 5, 2), zero(7)}}))[0] == 100);
    CHECK(shares(by_noun, with(text, {{at(0, 5, 5), zero(7)}}))[0] == 0);
  }
  SECTION("a zero that opens its entity is not asked about") {
    const Document later = with(text, {{zero(7), zero(10)}});
    CHECK(shares(later, with(text, {{at(3, 5), zero(7), zero(10)}}))[0] == 100);
  }
}

TEST_CASE("Clitics are enclitic nodes and listed forms that head nothing") {
  const Document text = parsed(sketch("Ada / La zia l’ aspetta per salutarla ∅"),
                               {"0 root", "5 subj", "2 nobj", "5 dobj", "0 root"});
  const Document key = with(text, {{at(0), at(3), pronoun(7)}});
  CHECK(shares(key, key) == std::vector<double>{0, 100, 100});
  CHECK(shares(key, with(text, {{at(0), at(3)}})) == std::vector<double>{0, 50, 50});
  // The article is no clitic, so losing it costs nothing.
  CHECK(shares(with(text, {{at(0), at(1), at(3)}}), with(text, {{at(0), at(3)}}))[1] == 100);

  const Document cluster = sketch("Io me la cavo da me");
  const Document speaker = with(cluster, {{at(0), at(1), at(5)}});
  CHECK(shares(speaker, with(cluster, {{at(0), at(1)}}))[1] == 100);
  CHECK(shares(speaker, with(cluster, {{at(0), at(5)}}))[1] == 0);
}

TEST_CASE("Zeros and clitics are judged when the response cuts its words otherwise") {
  Document key = with(sketch("Ada parla della zia / Vuole ∅ vederla ∅"),
                      {{at(0), zero(5)}, {at(2), pronoun(7)}});
  key.add_layer(layer::zeros);
  const Document text = sketch("Ada parla della=di|la zia / Vuole veder|la");
  CHECK(shares(key, with(text, {{at(0), zero(5)}, {at(3, 4, 4), pronoun(7)}})) ==
        std::vector<double>{100, 100, 100});
  CHECK(shares(key, with(text, {{at(0), zero(5), pronoun(7)}})) == std::vector<double>{100, 0, 50});
}

TEST_CASE("CDT has 221 zeros with an earlier mention, as its documentation says") {
  const auto scorer = make_plugin<Scorer>("nearest-antecedent");
  double asked = 0;
  for (const Document& key : read_documents(data_path("it/cdt/it.conllu"))) {
    asked += scoring::counts_at(scorer->count(key, key), 0).recall.denominator;
  }
  CHECK(asked == 221);
}

}  // namespace rimando::test
