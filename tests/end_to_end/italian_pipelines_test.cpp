#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <filesystem>
#include <sstream>

#include "outputs.hpp"
#include "support/models.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;

/// The same on every processor, which bf16 is not.
constexpr const char* in_float32 = "pipeline.encoder.precision=float32";

void require_it_neural() {
  if constexpr (RIMANDO_HAS_TORCH == 0) {
    SKIP("needs LibTorch");
  }
  hub_model("FacebookAI/xlm-roberta-large");
}

/// The id of the entity of the first mention with this text, or a negative number of its own.
int entity_of(const Json& document, const std::string& text, int otherwise) {
  for (const Json& entity : document["entities"]) {
    if (std::ranges::any_of(entity["mentions"],
                            [&](const Json& mention) { return mention["text"] == text; })) {
      return entity["id"];
    }
  }
  return otherwise;
}

/// A text, and groups of its mentions that are one entity each.
struct Reading {
  std::string text;
  std::vector<std::vector<std::string>> entities;
};

void check_readings(const std::vector<Reading>& readings) {
  const Scratch scratch;
  std::vector<std::string> arguments{"resolve",         "--pipeline", "it-neural", "--set",
                                     "singletons=true", "--set",      in_float32};
  for (const Reading& reading : readings) {
    arguments.push_back(scratch.write(std::to_string(arguments.size()) + ".txt", reading.text));
  }
  const Outcome outcome = run_rimando(arguments);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  std::istringstream lines(outcome.out);
  for (const Reading& reading : readings) {
    Json document;
    lines >> document;
    const Chains chains = chains_of(document);
    CAPTURE(reading.text, chains);
    std::vector<int> seen;
    for (const std::vector<std::string>& mentions : reading.entities) {
      const int entity = entity_of(document, mentions.front(), -1);
      CHECK(std::ranges::count(seen, entity) == 0);
      seen.push_back(entity);
      for (const std::string& mention : mentions) {
        CAPTURE(mention);
        CHECK(entity_of(document, mention, -2) == entity);
      }
    }
  }
}

std::uintmax_t bytes_in(const fs::path& folder) {
  std::uintmax_t bytes = 0;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  }
  return bytes;
}

TEST_CASE("it-neural knows speakers, the polite Lei, appositions, acronyms and descriptions") {
  require_it_neural();
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): long texts run over several lines
  check_readings(
      {{"Giulia trovò Matteo in cucina.\n\n«Io parto domani» disse Giulia. «E tu?»\n\n"
        "«Resto qui» rispose Matteo.",
        {{"Giulia", "Io"}, {"Matteo", "tu", "Resto"}}},
       {"Il notaio accolse la signora Ferri.\n\n«Lei conosceva il defunto?» chiese il notaio.\n\n"
        "«Io no» rispose la donna.",
        {{"Il notaio", "il notaio"}, {"la signora Ferri", "Lei", "Io", "la donna"}}},
       {"Il direttore del museo, Enrico Sala, ha incontrato la sindaca. L'uomo ha chiesto fondi.",
        {{"Il direttore del museo", "Enrico Sala", "L'uomo"}, {"la sindaca"}}},
       {"L'Organizzazione mondiale della sanità (OMS) ha pubblicato un rapporto. Secondo l'OMS i "
        "casi calano.",
        {{"L'Organizzazione mondiale della sanità", "OMS", "l'OMS"}, {"un rapporto"}}},
       {"La Ferrero ha aperto uno stabilimento. L'azienda ha visitato l'impianto con il sindaco.",
        {{"La Ferrero", "L'azienda"}, {"uno stabilimento", "l'impianto"}}},
       {"Luca aspettava Marta.\n\n«Ti ho portato il libro», disse Marta, e volle darglielo.",
        {{"Luca", "Ti", "glie"}, {"Marta", "ho"}, {"il libro", "lo"}}}});
  // NOLINTEND(bugprone-suspicious-missing-comma)
}

TEST_CASE("every Italian pipeline has the same output and schemes") {
  const std::string pipeline = GENERATE("it-fast", "it-fast-open", "it-neural");
  CAPTURE(pipeline);
  if (pipeline == "it-neural") {
    require_it_neural();
  }
  const std::string text = "Anna entrò. Sorrideva.";
  const auto less_confidence = [](Json document) {
    for (Json& mention : document["entities"][0]["mentions"]) {
      CHECK(mention.erase("confidence") == 1);
    }
    return document;
  };
  CHECK(less_confidence(resolve(text, {"--pipeline", pipeline})) == less_confidence(resolve(text)));
  const auto chains = [&](const std::string& scheme) {
    return chains_of(resolve("Luca ha comprato una bicicletta. Vuole usarla ogni giorno.",
                             {"--pipeline", pipeline, "--set", "scheme=" + scheme}));
  };
  CHECK(chains("default") == Chains{"Luca|Vuole", "una bicicletta|la"});
  CHECK(chains_of(resolve("Anna entrò. Luca la salutò.", {"--pipeline", pipeline})) ==
        Chains{"Anna|la"});
  CHECK(chains("golem") == Chains{"Luca|Vuole"});
  CHECK(chains("meantime").front() == "Luca");
}

TEST_CASE("the shipped Italian pipelines keep their sizes") {
  CHECK(bytes_in(source_path("pipelines/it-fast")) < 10'500'000);
  CHECK(bytes_in(source_path("pipelines/it-fast-open")) < 10'500'000);
  CHECK(bytes_in(source_path("pipelines/it-neural")) < 20'000'000);
}

TEST_CASE("it-fast keeps its scores on held-out data") {
  data_path("it");
  const Scratch scratch;
  // Three stories: other seeds score up to four points more.
  CHECK(conll(experiment("configs/it-dev.yaml", scratch)) >= 53);
  const Json isdt = experiment("configs/it-isdt.yaml", scratch)["tests"][0]["scores"];
  CHECK(isdt["upos"]["f1"] >= 96);
  CHECK(isdt["las"]["f1"] >= 80);
  CHECK(isdt["dropped-subjects"]["f1"] >= 82);
}

TEST_CASE("it-neural keeps its score on held-out data") {
  data_path("it");
  require_it_neural();
  const Scratch scratch;
  CHECK(conll(experiment("configs/it-dev.yaml", scratch,
                         {"--pipeline", "it-neural", "--set", in_float32, "--set",
                          "data.test={use: golem-it/dev, given: [words, zeros]}"})) >= 61);
}

}  // namespace
}  // namespace rimando::test
