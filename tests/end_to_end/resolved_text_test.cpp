#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <future>

#include "outputs.hpp"
#include "rimando/format.hpp"
#include "rimando/pipeline.hpp"

namespace rimando::test {
namespace {

using Case = std::pair<std::string, std::string>;

const Pipeline& italian() {
  static const Pipeline pipeline = Pipeline::load("it-fast", {"rewrite_confidence=0"});
  return pipeline;
}

/// A case is an opening that stays, and after a bar what is rewritten.
void check_rewrites(const Pipeline& pipeline, const std::vector<Case>& cases) {
  for (const auto& [text, expected] : cases) {
    const std::size_t bar = text.find('|');
    const std::string opening = text.substr(0, bar) + ' ';
    CHECK(resolved_text(pipeline.resolve(opening + text.substr(bar + 1))) == opening + expected);
  }
}

TEST_CASE("dropped subjects are put back where Italian has its subjects") {
  check_rewrites(italian(),
                 {{"Luca entrò.|Se n'è andato.", "Luca se n'è andato."},
                  {"La sig.ra Verdi entrò.|Sorrideva.", "La sig.ra Verdi sorrideva."},
                  {"Anna entrò.|Sorrideva.", "Anna sorrideva."},
                  {"Anna entrò.|Non si era accorta di nulla.", "Anna non si era accorta di nulla."},
                  {"Anna entrò.|È stanca.", "Anna è stanca."},
                  {"Anna entrò.|«Ciao», disse.", "«Ciao», disse Anna."},
                  {"Anna tace.|Che cosa vuole?", "Che cosa vuole Anna?"},
                  {"Luca uscì.|Pioveva, ed era stanco.", "Pioveva, e Luca era stanco."},
                  {"Una ragazza entrò.|Sorrideva.", "La ragazza sorrideva."},
                  {"Anna entrò.|Si sedette e sorrise.", "Anna si sedette e sorrise."}});
}

TEST_CASE("clitics come out as phrases after their verbs") {
  check_rewrites(italian(),
                 {{"Luca arrivò.|Anna gli parlò.", "Anna parlò a Luca."},
                  {"Anna arrivò.|Luca le prese la mano.", "Luca prese la mano ad Anna."},
                  {"Anna arrivò.|Luca l'ha vista ieri.", "Luca ha visto Anna ieri."},
                  {"Luca partì.|Non lo vedemmo più.", "Non vedemmo più Luca."},
                  {"Luca partì.|Volevo salutarlo.", "Volevo salutare Luca."},
                  {"Luca partì.|Volevo incontrarlo.", "Volevo incontrare Luca."},
                  {"Luca partì.|Volevo distrarlo.", "Volevo distrarre Luca."},
                  {"Luca partì.|Gli piace il mare.", "A Luca piace il mare."},
                  {"Ho comprato un libro.|Te lo porterò.", "Ti porterò il libro."},
                  {"Luca vuole il libro.|Devo darglielo.", "Devo dare il libro a Luca."}});
}

TEST_CASE("possessives and stressed pronouns fit their articles and prepositions") {
  check_rewrites(italian(),
                 {{"Anna partì.|La sua casa è vuota.", "La casa di Anna è vuota."},
                  {"Anna partì.|Scrivo al suo amico.", "Scrivo all'amico di Anna."},
                  {"Anna partì.|Scrivo a sua madre.", "Scrivo alla madre di Anna."},
                  {"Luca gioca.|Resto nella sua metà campo.", "Resto nella metà campo di Luca."},
                  {"Anna partì.|Dormo a casa sua.", "Dormo a casa di Anna."},
                  {"Il medico partì.|Parliamo di lui.", "Parliamo del medico."},
                  {"Luca partì.|Sono contro di lui.", "Sono contro Luca."}});
}

TEST_CASE("a rewrite is written as the text around it is") {
  check_rewrites(italian(), {{"Anna entrò.|Luca la\r\nvide.", "Luca vide\r\nAnna."},
                             {"Anna partì.|Il suo amico è d’Asti.", "L’amico di Anna è d’Asti."},
                             {"Marco entrò (1914-1918, 1939-1945).|È, 1946-1948, 1950, un eroe.",
                              "Marco è, 1946-1948, 1950, un eroe."},
                             {"ANNA ENTRÒ.|LUCA L'HA VISTA IERI.", "LUCA HA VISTO ANNA IERI."}});
}

TEST_CASE("where no rewrite is safe the name follows in brackets") {
  check_rewrites(italian(),
                 {{"Anna entrò.|Luca l'aveva vista e poi salutata.",
                   "Luca l'aveva [Anna] vista e poi salutata."},
                  {"I ragazzi partirono.|Li vidi tutti.", "Li [i ragazzi] vidi tutti."}});
}

TEST_CASE("an anaphor within a name is replaced once, wherever the name goes") {
  check_rewrites(italian(),
                 {{"Luca partì.|Pensava a suo padre. Gli portava i fiori.",
                   "Luca pensava al padre di Luca. Luca portava i fiori al padre di Luca."},
                  {"Luca partì.|Sua madre pianse. Era sola.",
                   "La madre di Luca pianse. La madre di Luca era sola."}});
}

TEST_CASE("English possessives become genitives") {
  check_rewrites(
      Pipeline::load("en-fast", {"rewrite_confidence=0"}),
      {{"Mary came.|John met her yesterday.", "John met Mary yesterday."},
       {"Mary came.|John let her go.", "John let Mary go."},
       {"Mary came.|John saw her again.", "John saw Mary again."},
       {"Mary came.|John took her coat.", "John took Mary's coat."},
       {"John came in.|His coat was wet.", "John's coat was wet."},
       {"Mary came in.|I spoke with her, and she left.", "I spoke with Mary, and Mary left."},
       {"The boys came in.|They're in their room.", "The boys are in the boys' room."},
       {"A man came in.|He sat down.", "The man sat down."}});
}

TEST_CASE("a text with nothing to rewrite comes back byte for byte") {
  const std::string text = GENERATE("", "Piove.", " Io dormo.\r\n\r\nTu no…\t", "Anna si lava.\n");
  CHECK(run_rimando({"resolve", "--to", "resolved"}, text).out == text);
  CHECK(run_rimando({"resolve", "--to", "resolved", "--confidence", "1"}, "Anna entrò. Sorrideva.")
            .out == "Anna entrò. Sorrideva.");
}

TEST_CASE("edits are in order, slice the text, and give the resolved text") {
  const Json document = resolve("😀 Anna entrò. Sorrideva.", {"--edits"});
  CHECK(document["resolved"] == "😀 Anna entrò. Anna sorrideva.");
  CHECK(document["edits"] ==
        Json::parse(
            R"([{"start": 14, "end": 23, "text": "Sorrideva", "replacement": "Anna sorrideva"}])"));

  for (const Document& story :
       read_documents(source_path("configs/corpora/sample-it/train/stories.txt"))) {
    const Document resolved = italian().resolve(story.text);
    std::uint32_t done = 0;
    CHECK(std::ranges::all_of(resolved.edits, [&](const Edit& edit) {
      return std::exchange(done, edit.range.end) <= edit.range.begin &&
             edit.range.begin < edit.range.end && edit.range.end <= story.text.size();
    }));
  }
}

TEST_CASE("convert keeps the edits of JSON, and says when there are none to keep") {
  const std::string text = "Anna entrò. Sorrideva.";
  const auto converted = [](const Json& document) {
    return run_rimando({"convert", "-", "--to", "resolved"}, document.dump());
  };
  CHECK(converted(resolve(text, {"--edits"})).out == "Anna entrò. Anna sorrideva.\n");
  CHECK(converted(resolve(text)).err.starts_with("warning: "));
}

TEST_CASE("JSON describes entities and mentions") {
  const Json entities =
      resolve("Io dormo. Il ministro Anna Rossi entrò. Rossi mi guardò.")["entities"];
  REQUIRE(entities.size() == 2);
  CHECK(entities[0]["name"].is_null());
  CHECK(entities[1]["name"] == "Anna Rossi");
  CHECK(entities[1]["type"] == "person");
  const Json clitic = entities[0]["mentions"].back();
  CHECK(clitic["head"] == Json::parse(R"({"start": 46, "end": 48, "text": "mi"})"));
  CHECK(clitic["sentence"] == 2);
  CHECK(clitic["gender"] == "unknown");
  CHECK(clitic["number"] == "singular");
}

TEST_CASE("a link's confidence is its entity's share of the softmax") {
  const std::string text = "Anna vide Marta. Sorrideva.";
  const Document analysed = italian().analyse({.text = text});
  REQUIRE(analysed.links.candidates.back().size() == 2);
  const auto [low, high] =
      std::ranges::minmax(analysed.links.candidates.back(), {}, &Links::Candidate::score);
  const double expected = std::exp(high.score) / (1 + std::exp(low.score) + std::exp(high.score));
  CHECK(std::abs(italian().resolve(text).mentions.back().confidence.value_or(0) - expected) < 1e-5);
}

TEST_CASE("threads share one pipeline") {
  const auto stories = read_documents(source_path("configs/corpora/sample-it/test/fiction.txt"));
  const auto rewrite_all = [&] {
    std::string all;
    for (const Document& story : stories) {
      all += resolved_text(italian().resolve(story.text));
    }
    return all;
  };
  std::vector<std::future<std::string>> results(6);
  std::ranges::generate(results, [&] { return std::async(std::launch::async, rewrite_all); });
  const std::string alone = rewrite_all();
  for (auto& result : results) {
    CHECK(result.get() == alone);
  }
}

}  // namespace
}  // namespace rimando::test
