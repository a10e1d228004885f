// The real program, on corpora small enough for a random transformer to learn by heart.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "support/environment.hpp"
#include "support/tiny_transformer.hpp"

namespace rimando {
namespace {

using Catch::Matchers::ContainsSubstring;
using Chains = std::vector<std::string>;

constexpr std::string_view story = "Anna prese il libro. Voleva leggerlo. Luca la guardava.";
constexpr std::string_view all_entities =
    "#doc all\n[Anna|a] prese [il libro|b]. [Voleva|a|zero] legger[lo|b]. [Luca|c] [la|a] "
    "guardava.\n";
constexpr std::string_view people_only =
    "#doc people\n[Anna|a] prese il libro. Voleva leggerlo. [Luca|c] [la|a] guardava.\n";
const std::string people_scheme =
    "schemes: {people: {entities: [person], singletons: true, zeros: []}}\n";

class Workshop {
 public:
  Workshop() { test::write_tiny_transformer(scratch_.path("bert")); }

  [[nodiscard]] std::filesystem::path path(std::string_view name) const {
    return scratch_.path(name);
  }
  void write(std::string_view name, std::string_view bytes) const { scratch_.write(name, bytes); }

  /// `rest` holds more keys of the config, and `options` more of the encoder's.
  [[nodiscard]] test::Outcome attempt(std::string_view rest, std::string_view options) const {
    const std::string config = scratch_.write(
        "config.yaml",
        fmt::format("extends: {}\n{}\npipeline:\n  mentions: spans\n  encoder: {{use: fast, "
                    "transformer: ./bert, hidden: 32, pair_hidden: 16, dropout: 0, epochs: 60, "
                    "rate: 0.01, features: [], cache: never}}\n",
                    test::source_path("configs/sample.yaml").string(), rest));
    const std::string changes = scratch_.write(
        "changes.yaml",
        fmt::format("extends: {}\npipeline: {{encoder: {{{}}}}}\n", config, options));
    return test::run_rimando(
        {"experiment", changes, "--out", scratch_.path("run"), "--threads", "1"});
  }

  void train(std::string_view rest, std::string_view options = {}) const {
    const test::Outcome run = attempt(rest, options);
    INFO(run.err);
    REQUIRE(run.status == 0);
  }

  [[nodiscard]] std::string output(std::string_view input, std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"resolve", "--pipeline", scratch_.path("run")});
    const test::Outcome run = test::run_rimando(flags, input);
    INFO(run.err);
    REQUIRE(run.status == 0);
    return run.out;
  }

  /// Each entity as its mentions' texts, a zero marked with "∅".
  [[nodiscard]] Chains resolve(std::string_view input, std::vector<std::string> flags = {}) const {
    flags.insert(flags.end(), {"--to", "json"});
    const nlohmann::json result = nlohmann::json::parse(output(input, std::move(flags)));
    Chains chains;
    for (const nlohmann::json& entity : result["entities"]) {
      std::string& chain = chains.emplace_back();
      for (const nlohmann::json& mention : entity["mentions"]) {
        chain +=
            fmt::format("{}{}{}", chain.empty() ? "" : "|", mention["kind"] == "zero" ? "∅" : "",
                        mention["text"].get<std::string>());
      }
    }
    return chains;
  }

 private:
  test::Scratch scratch_;
};

/// A sentence a line, with "word/column" for a word in a mention.
std::string conll(const std::vector<std::vector<std::string>>& sentences) {
  std::string file = "#begin document (story); part 000\n";
  for (const std::vector<std::string>& words : sentences) {
    for (std::size_t index = 0; index < words.size(); ++index) {
      const std::size_t slash = words[index].find('/');
      file += fmt::format("story\t0\t{}\t{}\t-\t-\t-\t-\t-\t-\t*\t{}\n", index,
                          words[index].substr(0, slash),
                          slash == std::string::npos ? "-" : words[index].substr(slash + 1));
    }
    file += '\n';
  }
  return file + "#end document\n";
}

TEST_CASE("taught with placeholders, fast finds zeros and enclitics in raw text, across windows") {
  const Workshop workshop;
  const std::string corpus = conll({{"Anna/(0)", "prese", "il/(1", "libro/1)", "."},
                                    {"Voleva", "<EMPTY>/(0)", "leggerlo", "<EMPTY>/(1)", "."},
                                    {"Luca/(2)", "la/(0)", "guardava", "."}});
  workshop.write("story.conll", corpus);
  // A piece is a character here, so each sentence is a window.
  workshop.train(
      "data: {train: {use: story.conll, scheme: golem}, test: null, given: [words, zeros]}",
      "segment: 24, context: 0, window: 1");
  const Chains expected{"Anna|∅Voleva|la", "il libro|lo", "Luca"};
  CHECK(workshop.resolve(story) == expected);
  // With the placeholders given, they are the mentions, and no second one is found beside them.
  const Chains given = workshop.resolve(corpus, {"--from", "conll"});
  REQUIRE(given.size() == 3);
  CHECK(given[0] == expected[0]);
  CHECK(std::ranges::count(given[1], '|') == 1);
  // Where only subjects have empty nodes, an enclitic is still found as a word.
  CHECK(workshop.resolve(workshop.output(story, {"--to", "conllu", "--zeros", "node"})) ==
        expected);
}

TEST_CASE("fast keeps each scheme's own idea of a mention, however the transformer is tuned") {
  const Workshop workshop;
  workshop.write("all.txt", all_entities);
  workshop.write("people.txt", people_only);
  workshop.train(
      people_scheme + "data: {train: [all.txt, {use: people.txt, scheme: people}], test: null}",
      GENERATE("tuning: frozen", "tuning: adapters", "tuning: adapters, precision: bf16"));
  CHECK(workshop.resolve(story) == Chains{"Anna|∅Voleva|la", "il libro|lo"});
  CHECK(workshop.resolve(story, {"--set", "scheme=people"}) == Chains{"Anna|la", "Luca"});
}

TEST_CASE("a corpus without singletons does not teach fast to miss those of its scheme") {
  const Workshop workshop;
  workshop.write("all.txt", all_entities);
  std::string chains = "#doc none\nAnna prese il libro. Voleva leggerlo. Luca la guardava.\n";
  for (const char id : {'1', '2', '3'}) {
    chains += fmt::format(
        "#doc {}\n[Anna|a] prese il libro. [Voleva|a|zero] leggerlo. Luca [la|a] guardava.\n", id);
  }
  workshop.write("chains.txt", chains);
  workshop.train(
      "data: {train: [{use: all.txt, scheme: {use: default, singletons: true}}, chains.txt], "
      "test: null}");
  CHECK(workshop.resolve(story, {"--set", "singletons=true"}) ==
        Chains{"Anna|∅Voleva|la", "il libro|lo", "Luca"});
}

TEST_CASE("the language's rules can outvote fast on dropped subjects, within the scheme") {
  const Workshop workshop;
  // The corpus misses one zero, and invents another.
  workshop.write("odd.txt",
                 "#doc odd\n[Anna|a] prese [il libro|b]. Voleva legger[lo|b]. [Luca|c] [la|a] "
                 "[guardava|c|zero].\n");
  workshop.train("data: {train: odd.txt, test: null}");
  const auto written = [&](const std::string& vote, const std::string& scheme = "default") {
    const Chains chains =
        workshop.resolve(story, {"--set", "singletons=true", "--set", "scheme=" + scheme, "--set",
                                 "pipeline.encoder.zero_vote=" + vote});
    return fmt::format("{}", fmt::join(chains, " "));
  };
  CHECK_THAT(written("0"), ContainsSubstring("∅guardava") && !ContainsSubstring("∅Voleva"));
  CHECK_THAT(written("100"), ContainsSubstring("∅Voleva") && !ContainsSubstring("∅guardava"));
  CHECK_THAT(written("0", "{use: default, zeros: []}"), !ContainsSubstring("∅"));
  CHECK_THAT(written("100", "{use: default, zeros: [imperative]}"), !ContainsSubstring("∅"));
}

TEST_CASE("the language's rules can outvote fast on clitics and on who is spoken to") {
  const Workshop workshop;
  const std::string talk = "Anna vide Luca. «Ti aspettavo», disse Anna. Voleva salutarlo.";
  // The corpus misses the enclitic, and has Anna talk to herself.
  workshop.write("odd.txt",
                 "#doc odd\n[Anna|a] vide [Luca|l]. «[Ti|a] aspettavo», disse [Anna|a]. "
                 "[Voleva|a|zero] salutarlo.\n");
  workshop.train("data: {train: odd.txt, test: null}",
                 "features: [discourse], classic_weight: 0.01");
  const auto written = [&](const std::string& setting) {
    const Chains chains = workshop.resolve(
        talk, {"--set", "singletons=true", "--set", "pipeline.encoder." + setting});
    return fmt::format("{} ", fmt::join(chains, " "));
  };
  CHECK(written("clitic_vote=0") == "Anna|Ti|Anna|∅Voleva Luca ");
  CHECK_THAT(written("clitic_vote=100"), ContainsSubstring("lo "));
  CHECK_THAT(written("speech_vote=10000"), !ContainsSubstring("Ti|Anna"));
}

TEST_CASE("fast starts from a trained pipeline, and gains adapters and a scheme") {
  const Workshop workshop;
  workshop.write("all.txt", all_entities);
  workshop.write("people.txt", people_only);
  workshop.train("data: {train: all.txt, test: null}");
  std::filesystem::rename(workshop.path("run/pipeline"), workshop.path("first"));
  const std::string people =
      people_scheme +
      "scheme: default\ndata: {train: {use: people.txt, scheme: people}, test: null}";

  // With nothing learned, the default scheme is the first run's, and the new one a copy of it.
  workshop.train(people, "start: first, tuning: adapters, epochs: 1, rate: 0, transformer_rate: 0");
  CHECK(workshop.resolve(story) == Chains{"Anna|∅Voleva|la", "il libro|lo"});
  CHECK_THAT(workshop.output(story, {"--set", "scheme=people"}),
             ContainsSubstring(R"("il libro")"));
  workshop.train(people, "start: first, tuning: adapters");
  CHECK(workshop.resolve(story, {"--set", "scheme=people"}) == Chains{"Anna|la", "Luca"});

  CHECK_THAT(workshop.attempt(people, "start: bert").err,
             ContainsSubstring("changes.yaml:2") && ContainsSubstring("not one trained pipeline"));
  CHECK_THAT(workshop.attempt(people, "start: first, hidden: 64").err,
             ContainsSubstring("has the shape"));
  std::filesystem::copy(workshop.path("bert"), workshop.path("other"));
  workshop.write("other/special_tokens_map.json", "{}");
  CHECK_THAT(workshop.attempt(people, "start: first, transformer: ./other").err,
             ContainsSubstring("over another transformer"));
}

TEST_CASE("a corpus with types teaches fast what a scheme of some classes marks") {
  const Workshop workshop;
  workshop.write("typed.txt",
                 "#doc typed\n[Anna|a:person] prese [il libro|b]. Voleva legger[lo|b]. "
                 "[Luca|:person] [la|a] guardava.\n");
  workshop.train(
      "data: {train: {use: typed.txt, scheme: {use: default, singletons: true}}, test: null}");
  // The one scheme that it learned is sure of every mention, so the types show as `threshold`
  // rises.
  const auto outlasts = [&](const std::string& type) {
    for (int threshold = 0; threshold < 30; ++threshold) {
      const std::string json = workshop.output(
          story, {"--set", fmt::format("pipeline.encoder.threshold={}", threshold), "--set",
                  fmt::format("scheme={{use: default, entities: [{}], singletons: true}}", type)});
      const auto has = [&](const char* text) {
        return json.find(fmt::format("\"{}\"", text)) != std::string::npos;
      };
      if (has("la") != has("lo")) {
        return has("la") ? "la" : "lo";
      }
    }
    return "neither";
  };
  CHECK(outlasts("person") == std::string("la"));
  CHECK(outlasts("thing") == std::string("lo"));
}

}  // namespace
}  // namespace rimando
