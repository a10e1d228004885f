// The real program, with the stages of configs/zh-golem.yaml trained on an invented corpus.
#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "corpus.hpp"
#include "support/environment.hpp"

namespace rimando {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr std::string_view config = R"(
language: chinese
data: {train: stories.conll, given: [words, zeros]}
pipeline:
  preprocess:
    - {use: segmenter, train: [treebank.conllu, stories.conll]}
    - {use: tagger, train: treebank.conllu, embedding: 16, state: 16, epochs: 40, rate: 0.02}
    - chinese-tags
    - {use: parser, train: treebank.conllu, embedding: 16, state: 16, epochs: 10, rate: 0.02}
    - chinese-relations
  mentions: head-final
  encoder: {use: ranking, members: 1, hidden: 0}
  decoder: best-first
)";

TEST_CASE("unspaced text keeps its offsets, and a corpus its tokens") {
  const test::Scratch scratch;
  scratch.write("treebank.conllu", test::chinese_treebank());
  scratch.write("stories.conll", test::chinese_stories());
  const test::Outcome trained = test::run_rimando(
      {"experiment", scratch.write("zh.yaml", config), "--out", scratch.path("run")});
  INFO(trained.err);
  REQUIRE(trained.status == 0);
  const auto resolve = [&](const std::string& format, std::string_view input) {
    return test::run_rimando({"resolve", "--pipeline", scratch.path("run"), "--to", format}, input)
        .out;
  };

  // Counted by hand, in code points: 𠮷 and the emoji are one each, and so is each line end's half.
  const std::string json =
      resolve("json", "𠮷😀。\r\n　嵐汀喜歡蘋果。她看見火車。嵐汀買茶。嵐汀尋找茶。嵐汀看見蘋果。");
  const auto chain = nlohmann::json::parse(json)["entities"][0]["mentions"];
  const auto shown = [&](std::size_t index) {
    return nlohmann::json{chain[index]["start"], chain[index]["end"], chain[index]["text"],
                          chain[index]["kind"]};
  };
  CHECK(shown(0) == nlohmann::json{6, 8, "嵐汀", "name"});
  CHECK(shown(1) == nlohmann::json{13, 14, "她", "pronoun"});
  CHECK(shown(2) == nlohmann::json{19, 21, "嵐汀", "name"});

  // Having learned these stories, it gives back their tokens with their own chains.
  const std::string key = scratch.path("stories.conll");
  const std::string response =
      scratch.write("out.conll", resolve("conll", test::chinese_stories()));
  CHECK_THAT(test::run_rimando({"score", key, response, "--json"}).out,
             ContainsSubstring(R"("conll": 100})"));
}

TEST_CASE("the tags and brackets of the Chinese Treebank are enough to resolve a pronoun") {
  const test::Scratch scratch;
  // The title makes the name feminine, and the nearer phrase is a coordination.
  scratch.write("key.conll", R"(#begin document (a); part 000
a 0 0 林海燕 NR (TOP(IP(NP(NP*) - - - A (PERSON) (0
a 0 1 女士 NN (NP*)) - - - A * 0)
a 0 2 看見 VV (VP* - - - A * -
a 0 3 爸爸 NN (NP* - - - A * -
a 0 4 和 CC * - - - A * -
a 0 5 哥哥 NN *)) - - - A * -
a 0 6 。 PU *)) - - - A * -

a 0 0 她 PN (TOP(IP(NP*) - - - A * (0)
a 0 1 笑 VV (VP*) - - - A * -
a 0 2 。 PU *)) - - - A * -

#end document
)");
  const std::string yaml =
      fmt::format(R"(
language: chinese
data: {{test: key.conll, given: [words, tags, constituents, names, speakers]}}
pipeline:
  preprocess: [{{use: universal-tags, table: {}}}, heads]
  mentions: head-rules
  encoder: sieves
  decoder: best-first
scorer: conll
)",
                  test::source_path("configs/resources/tags/chinese-penn.yaml").string());
  const test::Outcome outcome = test::run_rimando(
      {"experiment", scratch.write("zh.yaml", yaml), "--out", scratch.path("run"), "--json"});
  INFO(outcome.err);
  CHECK_THAT(outcome.out, ContainsSubstring(R"("conll":100})"));
}

}  // namespace
}  // namespace rimando
