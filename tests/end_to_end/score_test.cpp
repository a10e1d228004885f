#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

/// A CoNLL-2012 document of one sentence, from "word chains" pairs.
std::string conll_file(const std::vector<std::string>& rows) {
  std::string file = "#begin document (story); part 000\n";
  for (std::size_t index = 0; index < rows.size(); ++index) {
    file += "story 0 " + std::to_string(index) + " " + rows[index] + "\n";
  }
  return file + "\n#end document\n";
}

std::string story_key() {
  return conll_file({"Ada (0)", "dice -", "che -", "ha -", "visto -", "<EMPTY> (0)", "Leo (1)"});
}

nlohmann::json score_json(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"score", "--json"});
  const Outcome outcome = run_rimando(arguments);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return nlohmann::json::parse(outcome.out);
}

}  // namespace

TEST_CASE("score prints a table, or unrounded JSON") {
  const Scratch scratch;
  const std::string key = scratch.write("key.conll", story_key());
  const std::string response =
      conll_file({"Ada (5)", "dice -", "che -", "ha -", "visto -", "<EMPTY> (5)", "Leo -"});

  const Outcome table = run_rimando({"score", key, "-"}, response);
  CHECK(table.status == 0);
  CHECK(table.err.empty());
  CHECK_THAT(table.out, ContainsSubstring("mentions      66.67     100.00      80.00\n"));

  const std::string file = scratch.write("response.conll", response);
  const auto figures = score_json({key, file});
  CHECK(figures["mentions"]["recall"].get<double>() == Approx(200. / 3).epsilon(1e-12));
  CHECK(figures["conll"].get<double>() == Approx((100 + 80 + 200. / 3) / 3));
  for (const char* name : {"muc", "bcub", "ceafm", "ceafe", "blanc", "lea"}) {
    CHECK(figures.at(name).size() == 3);
  }
  CHECK(score_json({key, file, "--singletons", "off"})["conll"] == 100);
  CHECK(score_json({key, file, "--set", "singletons=off"})["conll"] == 100);
}

TEST_CASE("score aligns JSON from raw text with a key that has placeholders") {
  const Scratch scratch;
  const std::string response = scratch.write(
      "response.json",
      R"({"id": "a.txt", "text": "Ada dice\nche ha visto Leo", "entities": [{"id": 0, "mentions": [)"
      R"({"start": 0, "end": 3, "kind": "name"}, {"start": 13, "end": 15, "kind": "zero", )"
      R"("verb_group": {"start": 13, "end": 21}}]}, )"
      R"({"id": 1, "mentions": [{"start": 22, "end": 25, "kind": "name"}]}]})");
  CHECK(score_json({scratch.write("key.conll", story_key()), response})["conll"] == 100);
}

TEST_CASE("score says where two files stop lining up") {
  const Scratch scratch;
  const std::string key = scratch.write("key.conll", story_key());

  const Outcome respelt = run_rimando(
      {"score", key, "-"}, conll_file({"Ada -", "disse -", "che -", "ha -", "visto -", "Leo -"}));
  CHECK(respelt.status == 0);
  CHECK_THAT(respelt.err, ContainsSubstring("\"disse\"") && ContainsSubstring("\"dice\""));

  const std::string shorter =
      scratch.write("short.conll", conll_file({"Ada -", "dice -", "ha -", "visto -", "Leo -"}));
  const Outcome shifted = run_rimando({"score", key, shorter});
  CHECK(shifted.status == 1);
  CHECK(shifted.out.empty());
  CHECK_THAT(shifted.err, ContainsSubstring("short.conll:4") && ContainsSubstring("key.conll:4") &&
                              ContainsSubstring("\"che\""));
}

TEST_CASE("score pairs many documents in any order, and stops at a fault in either file") {
  std::string forwards;
  std::string backwards;
  for (int number = 0; number < 40; ++number) {
    std::string document = conll_file({"Ada (0)", std::to_string(number) + " (0)"});
    document.replace(document.find("story"), 5, "story" + std::to_string(number));
    forwards += document;
    backwards.insert(0, document);
  }
  const Scratch scratch;
  const std::string key = scratch.write("key.conll", forwards);
  CHECK(score_json({key, scratch.write("backwards.conll", backwards)})["conll"] == 100);

  const std::string broken = scratch.write("broken.conll", conll_file({"Ada (0"}) + forwards);
  for (const Outcome& outcome :
       {run_rimando({"score", key, broken}), run_rimando({"score", broken, key})}) {
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, ContainsSubstring("broken.conll:2"));
  }
  const Outcome extra = run_rimando({"score", key, "-"}, forwards + story_key());
  CHECK(extra.status == 1);
  CHECK_THAT(extra.err, ContainsSubstring("\"story\" of the response is not in the key"));
}

TEST_CASE("score tells wrong usage from bad input") {
  const Scratch scratch;
  const std::string key = scratch.write("key.conll", story_key());
  CHECK(run_rimando({"score", key}).status == 2);
  CHECK(run_rimando({"score", "-", "-"}).status == 2);
  CHECK(run_rimando({"score", key, key, "--match", "fuzzy"}).status == 2);
  CHECK(run_rimando({"score", key, key, "--scorer", "ud", "--match", "head"}).status == 2);
  CHECK(run_rimando({"score", key, scratch.path("absent.conll")}).status == 1);
}

}  // namespace rimando::test
