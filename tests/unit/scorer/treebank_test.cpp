#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "sketch.hpp"

namespace rimando::test {
namespace {

Figure dropped(const Document& key, const std::vector<Mention>& mentions) {
  Document response = key;
  response.mentions = mentions;
  return score_pair("dropped-subjects", key, response).at(0);
}

}  // namespace

TEST_CASE("ud: a missed multiword token costs its words, and what hangs from them") {
  const Document key =
      parsed(sketch("Vuole veder|lo ora+."), {"0 root", "1 xcomp", "2 obj", "2 advmod", "1 punct"});
  const Document response =
      parsed(sketch("Vuole vederlo / ora+."), {"0 root", "1 xcomp", "2 advmod", "1 punct"});
  const auto figures = score_pair("ud", key, response);
  CHECK(is(named(figures, "tokens"), 1, 1));
  CHECK(is(named(figures, "sentences"), 0, 0));
  CHECK(is(named(figures, "words"), 3. / 5, 3. / 4));
  CHECK(is(named(figures, "las"), 2. / 5, 2. / 4));
}

TEST_CASE("ud: the words of multiword tokens align by their forms") {
  const auto words = [](const std::string& key, const std::string& response) {
    return named(score_pair("ud", sketch(key), sketch(response)), "words");
  };
  CHECK(is(words("Della=Di|la casa", "Della=di|la casa"), 1, 1));
  CHECK(is(words("dirglielo=dir|glie|lo ora", "dirglielo=dir|gli|e|lo ora"), 3. / 4, 3. / 5));
  CHECK(is(words("far|lo ora", "far+lo ∅ ora"), 1, 1));
  CHECK(is(words("l'+ora è qui", "l'ora è qui"), 2. / 4, 2. / 3));
}

TEST_CASE("ud: subtypes, language-specific features and unknown gold lemmas cost nothing") {
  const Document words = sketch("Ci fu detto");
  const auto figures = score_pair(
      "ud",
      parsed(words, {"3 iobj PRON Clitic=Yes|Person=1 ci", "3 aux:pass AUX Tense=Past essere",
                     "0 root VERB"}),
      parsed(words,
             {"3 obj PRON Person=1 noi", "3 aux VERB Tense=Pres essere", "0 root VERB _ dire"}));
  for (const std::string_view name : {"upos", "features", "lemmas", "las"}) {
    CHECK(is(named(figures, name), 2. / 3, 2. / 3));
  }
  CHECK(is(named(figures, "uas"), 1, 1));
}

TEST_CASE("dropped-subjects: the key is each finite predicate with no subject") {
  const Document key =
      parsed(sketch("Ha dormito / È stanca / Ada ride / Si parte / Fu visto Leo / Partire"),
             {"2 aux AUX VerbForm=Fin", "0 root VERB VerbForm=Part", "4 cop AUX VerbForm=Fin",
              "0 root ADJ", "6 nsubj", "0 root VERB VerbForm=Fin", "8 expl:impers",
              "0 root VERB VerbForm=Fin", "10 aux:pass AUX VerbForm=Fin", "0 root", "10 nsubj:pass",
              "0 root VERB VerbForm=Inf"});
  CHECK(is(dropped(key, {zero(0), zero(2)}), 1, 1));
  CHECK(is(dropped(key, {zero(1), pronoun(2)}), 0.5, 1));
  CHECK(is(dropped(key, {zero(0), zero(1)}), 0.5, 0.5));
  CHECK(is(dropped(key, {zero(0), zero(5), zero(7), zero(8), zero(11)}), 0.5, 0.2));
}

TEST_CASE("dropped-subjects: conjuncts, relatives and imperatives count neither way") {
  const Document key =
      parsed(sketch("Legge ciò che trova e ha riso / Vieni"),
             {"0 root VERB VerbForm=Fin", "1 obj", "4 obj", "2 acl:relcl VERB VerbForm=Fin", "7 cc",
              "7 aux AUX VerbForm=Fin", "1 conj", "0 root VERB Mood=Imp|VerbForm=Fin"});
  CHECK(is(dropped(key, {zero(0)}), 1, 1));
  CHECK(is(dropped(key, {zero(0), zero(3), zero(5), zero(7)}), 1, 1));
}

TEST_CASE("dropped-subjects: the response has its own words, and the key needs a tree") {
  const Document response = with(sketch("L'ha detto"), {{zero(0)}});
  const Document key = sketch("L'+ha detto");
  const auto figures = score_pair(
      "dropped-subjects", parsed(key, {"3 obj", "3 aux AUX VerbForm=Fin", "0 root"}), response);
  CHECK(is(figures.at(0), 1, 1));
  CHECK_THROWS_WITH(score_pair("dropped-subjects", key, response),
                    Catch::Matchers::ContainsSubstring("dependencies"));
}

}  // namespace rimando::test
