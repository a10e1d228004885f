#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "outputs.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

Json with_known(std::string_view yaml, std::string_view text,
                std::vector<std::string> arguments = {}) {
  const Scratch scratch;
  arguments.insert(arguments.end(), {"--known", scratch.write("known: a.yaml", yaml)});
  return resolve(text, arguments);
}

TEST_CASE("a known entity joins its aliases and names its chain, under any encoder") {
  const std::string encoder = GENERATE("ranking", "sieves");
  const Json document = with_known("- {name: Bruce Wayne, aliases: [Batman, il pipistrello]}",
                                   "Batman tornò a casa. Nessuno parlava del pipistrello.",
                                   {"--set", "pipeline.encoder=" + encoder});
  CHECK(chains_of(document) == Chains{"Batman|del pipistrello"});
  CHECK(document["entities"][0]["name"] == "Bruce Wayne");
}

TEST_CASE("a known gender decides whom a pronoun means") {
  const std::string text = "Andrea incontrò Sasha. Lei sorrideva.";
  CHECK(chains_of(with_known("[{name: Andrea, gender: feminine}, {name: Sasha, gender: masculine}]",
                             text)) == Chains{"Andrea|Lei"});
  CHECK(chains_of(with_known("[{name: Andrea, gender: masculine}, {name: Sasha, gender: feminine}]",
                             text)) == Chains{"Sasha|Lei"});
}

TEST_CASE("two known entities stay apart, and other names and common words are left alone") {
  const std::string text = "Mario Rossi arrivò presto. Rossi arrivò tardi.";
  CHECK(chains_of(resolve(text)) == Chains{"Mario Rossi|Rossi"});
  CHECK(chains_of(with_known("[Mario Rossi, {name: Paolo Rossi, aliases: Rossi}]", text)).empty());
  CHECK(chains_of(with_known("[{name: Anna Rossi, aliases: [Anna]}, Rosa]",
                             "Anna Rossi e Anna Verdi. Rosa colse la rosa."))
            .empty());
}

TEST_CASE("what only resembles a known entity is not taken for it") {
  const auto [known, text] = GENERATE(table<std::string, std::string>(
      {{"[{name: Maria Rossini, aliases: Maria}]", "Maria Rossini entrò. Maria Rossi uscì."},
       {"[Anna]", "Anna Rossi entrò. Anna Verdi uscì."},
       {"[Eva]", "Eva entrò con Luca. E va via anche il cane."},
       {"[{name: Mario Rossi, aliases: Rossi, gender: masculine}]",
        "Mario Rossi entrò. La signora Rossi uscì."},
       {"[{name: Renzo, aliases: il giovane}]", "Renzo entrò. Il giovane prete uscì."}}));
  CAPTURE(text);
  // The pipeline may still guess at a link, but one that the list forces is certain.
  const Json entities = with_known(known, text, {"--set", "singletons=true"})["entities"];
  REQUIRE_FALSE(entities.empty());
  for (const Json& entity : entities) {
    CHECK((entity["mentions"].size() == 1 || entity["mentions"].back()["confidence"] < 0.99));
  }
}

TEST_CASE("a list may be JSON as Python writes it") {
  CHECK(with_known(R"([{"name": "\ud842\udfb7 Neri", "aliases": ["Anna"]}])",
                   "Anna entrò. Sorrideva.")["entities"][0]["name"] == "𠮷 Neri");
}

TEST_CASE("a record of a stream brings its own known entities") {
  CHECK(chains_of(resolve(R"({"text": "Batman esce. Wayne dorme.", )"
                          R"("known_entities": [{"name": "Wayne", "aliases": ["Batman"]}]})")) ==
        Chains{"Batman|Wayne"});
}

TEST_CASE("every mistake in a list of known entities is reported with its line") {
  const Scratch scratch;
  const Outcome outcome = run_rimando(
      {"resolve", "--known",
       scratch.write("k.yaml",
                     "- {name: Anna, gender: f}\n- {name: Luca, alias: L}\n- {aliases: [X]}\n"
                     "- {name: Eva, aliases: [Mimì]}\n- {name: Ada, aliases: [Mimì]}\n")},
      "Ciao");
  CHECK(outcome.status == 2);
  for (const std::string line : {"1", "2", "3", "5"}) {
    CHECK_THAT(outcome.err, ContainsSubstring("k.yaml:" + line + ':'));
  }
  CHECK(run_rimando({"resolve", "--known", scratch.path("missing")}, "Ciao").status == 2);
}

}  // namespace
}  // namespace rimando::test
