#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>
#include <sstream>

#include "outputs.hpp"
#include "support/random_documents.hpp"

namespace rimando::test {
namespace {

TEST_CASE("on random texts, offsets slice the text and entities are a partition") {
  const std::string pipeline = GENERATE("it-fast", "it-fast-open", "en-fast");
  Random random(9);
  std::vector<std::string> texts(300);
  std::string records;
  for (std::string& text : texts) {
    text = draw_text(random);
    records += Json{{"text", text}}.dump() + '\n';
  }
  const Outcome outcome =
      run_rimando({"resolve", "--pipeline", pipeline, "--set", "singletons=true"}, records);
  REQUIRE(outcome.status == 0);
  std::istringstream lines(outcome.out);
  std::size_t mentions = 0;
  for (const std::string& text : texts) {
    CAPTURE(pipeline, text);
    std::string line;
    std::getline(lines, line);
    const Json document = Json::parse(line);
    CHECK(document["text"] == text);
    for (const std::string& chain : chains_of(document)) {
      CHECK_FALSE(chain.empty());
    }
    std::set<std::string> seen;
    for (const Json& entity : document["entities"]) {
      for (const Json& mention : plain_mentions(entity)) {
        CAPTURE(mention.dump());
        CHECK(seen.insert(mention.dump()).second);
      }
    }
    mentions += seen.size();
  }
  CHECK(mentions > texts.size());
}

}  // namespace
}  // namespace rimando::test
