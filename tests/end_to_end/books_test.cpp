#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <map>
#include <set>

#include "outputs.hpp"
#include "rimando/io.hpp"

namespace rimando::test {
namespace {

/// How many mentions with this text each entity has.
std::map<int, int> uses_of(const Json& document, const std::string& text) {
  std::map<int, int> uses;
  for (const Json& entity : document["entities"]) {
    for (const Json& mention : entity["mentions"]) {
      if (mention["text"] == text) {
        ++uses[entity["id"]];
      }
    }
  }
  return uses;
}

/// Each group of texts is wholly in one entity, which no other group is in.
void check_characters(const Json& document, const std::vector<std::vector<std::string>>& cast) {
  std::set<int> taken;
  for (const std::vector<std::string>& names : cast) {
    std::set<int> own;
    for (const std::string& name : names) {
      const std::map<int, int> uses = uses_of(document, name);
      CAPTURE(name, uses);
      REQUIRE(uses.size() == 1);
      own.insert(uses.begin()->first);
    }
    CAPTURE(names);
    CHECK(own.size() == 1);
    CHECK(taken.insert(*own.begin()).second);
  }
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) {
    all += text;
  }
  return all;
}

Json resolve_all(std::string_view text) { return resolve(text, {"--set", "singletons=true"}); }

TEST_CASE("a character keeps one entity under a full name, its parts and pet names") {
  const std::string text =
      "Antonio Serra aprì il negozio. Teresa lo aspettava. Antonio sorrise.\n\n"
      "«Vieni, Antò!» disse Teresa. Antonio la seguì.\n\n"
      "«Aspetta, Teresina!» gridò Paolo. Teresa si fermò. Serra chiuse la porta.";
  check_characters(
      resolve_all(text),
      {{"Antonio Serra", "Antonio", "Antò", "Serra"}, {"Teresa", "Teresina"}, {"Paolo"}});
  const Json without =
      resolve(text, {"--set", "singletons=true", "--set", "pipeline.encoder.cast=false"});
  CHECK(uses_of(without, "Teresina").begin()->first != uses_of(without, "Teresa").begin()->first);
}

TEST_CASE("names that are alike stay apart when they meet, or differ in gender or forename") {
  const std::string start = "Paolo entrò. Paolo si sedette. Paolo aprì il giornale. ";
  check_characters(resolve_all(start + "Paolo chiamò Paolino."), {{"Paolo"}, {"Paolino"}});
  check_characters(resolve_all(start + "Poi arrivò Paolina."), {{"Paolo"}, {"Paolina"}});
  check_characters(resolve_all("Marco entrò. Marco rise. Marco disse: «Aspetto Marcello»."),
                   {{"Marco"}, {"Marcello"}});
  check_characters(
      resolve_all("Il signor Conti uscì. La signora Conti rimase a casa. Luca Neri "
                  "salutò Paolo Neri. Luca partì. Paolo pianse."),
      {{"Il signor Conti"}, {"La signora Conti"}, {"Luca Neri", "Luca"}, {"Paolo Neri", "Paolo"}});
}

TEST_CASE("in a short text, a name that only looks like a pet name is someone else's") {
  check_characters(resolve_all("Marta lavora in banca. Marta è vedova. Marta ha una figlia. "
                               "Martina ha sei anni e va a scuola."),
                   {{"Marta"}, {"Martina"}});
  check_characters(resolve_all("Il ministro Rossi ha parlato. Rossi vuole la riforma. Rossi non "
                               "cede. Il senatore Rossetto voterà contro."),
                   {{"Il ministro Rossi", "Rossi"}, {"Il senatore Rossetto"}});
}

TEST_CASE("a surname that a man and a woman share is not all given to one of them") {
  const Json document = resolve_all(
      "Marco Rossi abita a Roma. Rossi fa il medico. Rossi ama il suo lavoro.\n\n"
      "Giulia Rossi abita a Milano. Rossi è stata eletta sindaca. Rossi è contenta.");
  CHECK(uses_of(document, "Rossi") ==
        std::map<int, int>{{uses_of(document, "Marco Rossi").begin()->first, 2},
                           {uses_of(document, "Giulia Rossi").begin()->first, 2}});
}

TEST_CASE("a preposition that is also a title gives no gender to a name") {
  const Json document = resolve("Zelinda entrò. Il cane si mise fra Zelinda e la porta.");
  for (const Json& entity : document["entities"]) {
    for (const Json& mention : entity["mentions"]) {
      CHECK((mention["text"] != "Zelinda" || mention["gender"] != "masculine"));
    }
  }
  CHECK(!uses_of(document, "Zelinda").empty());
}

TEST_CASE("a narrator is one entity, however many others come between") {
  const std::string scene =
      "Io aprii la porta e guardai fuori. Io non sapevo che fare, perciò tornai a letto.\n\n";
  const std::string aside = repeated("Marco chiamò Luca. Luca salutò Anna. Anna cercò Sara. ", 10);
  check_characters(resolve(repeated(scene, 5) + repeated(aside + scene + scene + scene, 3)),
                   {{"Io", "guardai"}, {"Marco"}, {"Luca"}, {"Anna"}, {"Sara"}});
}

TEST_CASE("the main characters of a novel are one entity each, on any number of threads") {
  using Novel = std::pair<std::string, std::vector<std::vector<std::string>>>;
  const auto [file, cast] = GENERATE(Novel{"collodi-pinocchio",
                                           {{"Pinocchio"},
                                            {"Geppetto"},
                                            {"la Fata", "Fatina mia"},
                                            {"la Volpe"},
                                            {"il Gatto"},
                                            {"Lucignolo"}}},
                                     Novel{"deledda-canne-al-vento",
                                           {{"Efix"},
                                            {"Noemi", "donna Noemi"},
                                            {"Giacinto", "Giacintino"},
                                            {"don Predu"},
                                            {"donna Ester"},
                                            {"Grixenda"}}});
  const std::string text = read_bytes(data_path("it/text/" + file + ".txt"));
  const Json document = resolve(text, {"--threads", "3"});
  check_characters(document, cast);
  if (file == "collodi-pinocchio") {
    const bool is_same = document == resolve(text, {"--threads", "1"});
    CHECK(is_same);
  }
}

TEST_CASE("an endless sentence is cut at 150 tokens, and an endless word at 100 letters") {
  const auto count_lines = [](const std::string& text, std::string_view start) {
    const Outcome outcome = run_rimando({"resolve", "--to", "conllu"}, text);
    REQUIRE(outcome.status == 0);
    int count = 0;
    for (std::size_t at = outcome.out.find(start); at != std::string::npos;
         at = outcome.out.find(start, at + 1)) {
      ++count;
    }
    return count;
  };
  CHECK(count_lines(repeated("Anna ", 1500), "# text = ") == 10);
  CHECK(count_lines("A" + repeated("z", 99) + repeated("x", 700),
                    "\t" + repeated("x", 100) + "\t" + repeated("x", 100) + "\t") == 7);
}

}  // namespace
}  // namespace rimando::test
