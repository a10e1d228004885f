#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "sketch.hpp"

namespace rimando::test {
namespace {

using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

constexpr std::string_view by_text = "{use: conll, align: text}";

Figure mentions(std::string_view scorer, const Document& key, const Document& response) {
  return named(score_pair(scorer, key, response), "mentions");
}

bool agree_by_text(const Document& key, const Document& response) {
  return is(named(score_pair(by_text, key, response), "bcub"), 1, 1);
}

}  // namespace

TEST_CASE("Each metric on {a b c} {d e f g} against {a b} {c d} {f g h i}") {
  const Document words = sketch("a b c d e f g h i");
  const auto figures =
      score_pair("conll", with(words, {{at(0), at(1), at(2)}, {at(3), at(4), at(5), at(6)}}),
                 with(words, {{at(0), at(1)}, {at(2), at(3)}, {at(5), at(6), at(7), at(8)}}));
  CHECK(is(named(figures, "mentions"), 6. / 7, 6. / 8));
  CHECK(is(named(figures, "muc"), 2. / 5, 2. / 5));
  CHECK(is(named(figures, "bcub"), (5. / 3 + 5. / 4) / 7, (2 + 1 + 1.) / 8));
  CHECK(is(named(figures, "ceafm"), 4. / 7, 4. / 8));
  CHECK(is(named(figures, "ceafe"), (4. / 5 + 4. / 8) / 2, (4. / 5 + 4. / 8) / 3));
  CHECK(is(named(figures, "blanc"), (2. / 9 + 8. / 12) / 2, (2. / 8 + 8. / 20) / 2));
  CHECK(is(named(figures, "lea"), (3 * 1. / 3 + 4 * 1. / 6) / 7, (2 + 4 * 1. / 6) / 8));
  CHECK(named(figures, "conll").f1 == Approx((40 + 500. / 11 + 52) / 3));
}

TEST_CASE("BLANC follows the reference of the key's format unless told otherwise") {
  const Document words = sketch("a b c");
  Document key = with(words, {{at(0), at(1), at(2)}});
  const Document response = with(words, {{at(0), at(1)}, {at(2)}});
  const auto blanc = [&](std::string_view scorer) {
    return named(score_pair(scorer, key, response), "blanc").f1;
  };
  CHECK(blanc("conll") == Approx(50));
  CHECK(blanc("{use: conll, blanc: corefud}") == Approx(25));
  key.format = "conllu";
  CHECK(blanc("conll") == Approx(25));
  CHECK(blanc("{use: conll, blanc: conll}") == Approx(50));
}

TEST_CASE("Match modes and singletons decide which mentions count") {
  const Document words = sketch("il vecchio faro e la barca rossa");
  const Document key = with(words, {{at(0, 2, 2)}, {at(4, 5, 5)}});
  const Document response = with(words, {{at(1, 2, 2), at(4, 6, 5)}});
  for (const std::string align : {"words", "text"}) {
    const std::string scorer = "{use: conll, align: " + align;
    CHECK(is(mentions(scorer + "}", key, response), 0, 0));
    CHECK(is(mentions(scorer + ", match: partial}", key, response), 0.5, 0.5));
    CHECK(is(mentions(scorer + ", match: head}", key, response), 1, 1));
    CHECK(is(mentions(scorer + ", match: head, singletons: off}", key, response), 0, 0));
  }
}

TEST_CASE("A head that is not annotated comes from the tree") {
  const Document words = parsed(sketch("il faro rosso"), {"2 det", "0 root", "2 amod"});
  CHECK(is(
      mentions("{use: conll, match: head}", with(words, {{at(0, 1)}}), with(words, {{at(1, 2)}})),
      1, 1));
}

TEST_CASE("A placeholder on one side does not shift the words after it") {
  const Document key = with(sketch("Entrò ∅ e vide ∅ Anna"), {{at(1), at(4)}, {at(5)}});
  const Document response = with(sketch("Entrò e vide ∅ Anna"), {{at(3)}, {at(4)}});
  CHECK(is(mentions("conll", key, response), 2. / 3, 1));
}

TEST_CASE("A lost word is reported where it was lost, not at an earlier respelling") {
  CHECK_THROWS_WITH(score_pair("conll", sketch("Perché no ? / Il gatto nero dorme sul tetto ."),
                               sketch("Perche no ? / Il gatto dorme sul tetto .")),
                    ContainsSubstring("sketch:2:") && ContainsSubstring("10 words in the key") &&
                        ContainsSubstring("\"dorme\" (word 3 of sentence 2)") &&
                        ContainsSubstring("\"nero\""));
  CHECK_THROWS_WITH(score_pair("conll", sketch("w w / w w w / w w"), sketch("w w / w w / w w")),
                    ContainsSubstring("word 3 of sentence 2"));
  CHECK_THROWS_WITH(score_pair("conll", sketch("a b"), sketch("")),
                    ContainsSubstring("the end of the document"));
}

TEST_CASE("Texts line up across spaces, quotes, normalisation and placeholders") {
  const Document key =
      with(sketch("`` Nicolò '' <EMPTY> vide un ’ oca ... ﬁnta"), {{at(1)}, {at(5, 7)}, {at(9)}});
  const Document response = with(sketch("«+Nicolo\u0300+»\u00A0+vi\u00ADde un'+oca+… finta"),
                                 {{at(1)}, {at(4, 5)}, {at(7)}});
  CHECK(agree_by_text(key, response));
}

TEST_CASE("Texts that really differ are reported at that place") {
  CHECK_THROWS_WITH(
      score_pair(by_text, sketch("Piove . / Anna esce"), sketch("Piove+. Anna entra")),
      ContainsSubstring("key at sketch:2") && ContainsSubstring("Anna e▶sce") &&
          ContainsSubstring("Anna e▶ntra"));
  CHECK_THROWS_WITH(score_pair(by_text, sketch("Piove ancora"), sketch("Piove")),
                    ContainsSubstring("end of text"));
}

TEST_CASE("A document without words is aligned by text unasked") {
  Document response = with(sketch("Anna_Neri ride"), {{at(0)}});
  response.text = "Anna Neri ride";
  response.layers.erase(std::string(layer::words));
  CHECK(is(mentions("conll", with(sketch("Anna Neri ride"), {{at(0, 1)}}), response), 1, 1));
}

TEST_CASE("A boundary inside one of the key's tokens moves to its edge") {
  const Document key =
      with(sketch("Parla della zia d'Anna per convincerla"), {{at(1, 3), at(5)}, {at(3)}});
  const Document words = sketch("Parla della=di|la zia d'+Anna per convincer|la");
  CHECK(agree_by_text(key, with(words, {{at(2, 5), pronoun(8)}, {at(5)}})));
  CHECK(is(mentions(by_text, key, with(words, {{at(3, 5)}})), 0, 0));
  // Coarse tokens earn the response nothing.
  CHECK(is(mentions(by_text, with(sketch("d'+Anna"), {{at(1)}}), with(sketch("d'Anna"), {{at(0)}})),
           0, 0));
}

TEST_CASE("A zero matches anywhere in its verb group, and nowhere else") {
  const Document key = with(sketch("Ha già visto ∅ tutto"), {{at(3)}});
  Document words = sketch("Ha già visto tutto");
  CHECK(agree_by_text(key, with(words, {{zero(0, {0, 3})}})));
  CHECK(agree_by_text(key, with(words, {{zero(2)}})));
  CHECK_FALSE(agree_by_text(key, with(words, {{zero(0)}})));
  CHECK_FALSE(agree_by_text(key, with(words, {{zero(0, {0, 1})}})));
  CHECK_FALSE(agree_by_text(key, with(words, {{pronoun(2)}})));

  SECTION("by the tree of either side") {
    const std::vector<std::string> tree{"3 aux", "3 advmod", "0 root"};
    CHECK(agree_by_text(key, with(parsed(words, tree), {{zero(0)}})));
    CHECK(agree_by_text(parsed(key, tree), with(words, {{zero(0)}})));
  }
  SECTION("by tags") {
    words.nodes[0].upos = Upos::aux;
    words.nodes[1].upos = Upos::adv;
    words.nodes[2].upos = Upos::verb;
    CHECK(agree_by_text(key, with(words, {{zero(0)}})));
  }
  SECTION("one to one") {
    CHECK(is(mentions(by_text, key, with(words, {{zero(0, {0, 3})}, {zero(2)}})), 1, 0.5));
  }
  SECTION("against a key that marks the verb and has no kinds") {
    CHECK(agree_by_text(with(words, {{at(0)}}), with(words, {{zero(0, {0, 3})}})));
  }
}

TEST_CASE("A subject and an enclitic on one verb pair by position, not by entity") {
  const Document response = with(sketch("Ada Leo deve veder|lo"),
                                 {{at(0), zero(2, {2, 5})}, {at(1), pronoun(4, {2, 5})}});
  const Document apart = sketch("Ada Leo deve ∅ vederlo ∅");
  CHECK(agree_by_text(with(apart, {{at(0), at(3)}, {at(1), at(5)}}), response));
  CHECK_FALSE(agree_by_text(with(apart, {{at(0), at(5)}, {at(1), at(3)}}), response));

  Document together = sketch("Ada Leo deve vederlo ∅ ∅");
  CHECK(agree_by_text(with(together, {{at(0), at(5)}, {at(1), at(4)}}), response));
  CHECK_FALSE(agree_by_text(with(together, {{at(0), at(4)}, {at(1), at(5)}}), response));
  together.nodes[4].enhanced = {{3, "nsubj"}};
  CHECK(agree_by_text(with(together, {{at(0), at(4)}, {at(1), at(5)}}), response));

  const Document alone = with(sketch("Ada Leo deve vederlo ∅"), {{at(0)}, {at(1), at(4)}});
  CHECK(is(named(score_pair(by_text, alone, response), "muc"), 1, 0.5));
}

TEST_CASE("A clitic stands for an empty node only when it is part of a written word") {
  CHECK(agree_by_text(with(sketch("L'ha visto ∅"), {{at(2)}}),
                      with(sketch("L'+ha visto"), {{pronoun(0, {0, 3})}})));
  CHECK_FALSE(agree_by_text(with(sketch("Lo ha visto ∅"), {{at(3)}}),
                            with(sketch("Lo ha visto"), {{pronoun(0, {0, 3})}})));
}

TEST_CASE("A zero is right when an earlier mention of its entity is linked to it") {
  const Document key =
      with(sketch("Ada e Leo / Ride ∅ / Esce ∅"), {{at(0), at(4)}, {at(2), at(6)}});
  const Document response =
      with(sketch("Ada e Leo / Ride / Esce"), {{at(0), zero(3), zero(4)}, {at(2)}});
  CHECK(is(named(score_pair(by_text, key, response), "zero"), 0.5, 0.5));
}

TEST_CASE("Documents pair by id, and one that is missing is an error") {
  const auto document = [](const std::string& id, const std::string& words) {
    Document result = with(sketch(words), {{at(0)}});
    result.id = id;
    return result;
  };
  const auto scorer = make_plugin<Scorer>("conll");
  const std::vector one{document("x", "a")};
  const std::vector both{document("x", "a"), document("y", "b c")};
  const std::vector reversed{both[1], both[0]};
  CHECK(is(named(score(*scorer, both, reversed), "mentions"), 1, 1));
  CHECK(is(named(score(*scorer, one, std::vector{document("z", "a")}), "mentions"), 1, 1));
  CHECK_THROWS_WITH(score(*scorer, both, one), ContainsSubstring("\"y\" of the key is not in"));
  CHECK_THROWS_WITH(score(*scorer, one, both),
                    ContainsSubstring("\"y\" of the response is not in"));
}

}  // namespace rimando::test
