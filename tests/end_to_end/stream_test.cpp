#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <sstream>

#include "outputs.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::StartsWith;
using std::string_literals::operator""s;

std::vector<Json> records_of(const std::string& output) {
  std::vector<Json> records;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    records.push_back(Json::parse(line));
  }
  return records;
}

TEST_CASE("a bad line gets an error record in its place, and the stream goes on") {
  const std::string bad = GENERATE(
      "not JSON"s, R"({"id": 2, "text": "cut)"s, R"({"id": 2, "text": "a")"s, R"({"id": 2,)"s,
      R"({"tags": [)"s, "{"s, "[1, 2]"s, "null"s, R"({"text": "a"},)"s, R"({"text": 5})"s,
      R"({"text": "a", })"s, R"({"text": "\ud83d"})"s, "{\"text\": \"a\0b\"}"s,
      R"({"text": "a", "known_entities": [{"name": ""}]})"s, std::string(500, '{'));
  const std::size_t place = GENERATE(0, 1, 2);
  CAPTURE(bad, place);
  std::vector<std::string> lines(2, R"({ "text": "Anna entrò. Sorrideva." })");
  lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(place), bad);
  const Outcome outcome =
      run_rimando({"resolve"}, lines[0] + '\n' + lines[1] + '\n' + lines[2] + '\n');
  CHECK(outcome.status == 1);
  const std::vector<Json> records = records_of(outcome.out);
  REQUIRE(records.size() == 3);
  for (std::size_t index = 0; index < records.size(); ++index) {
    CHECK(records[index].contains("error") == (index == place));
    CHECK(records[index].contains("entities") == (index != place));
  }
  CHECK(records[place]["line"] == place + 1);
}

TEST_CASE("ids and other keys pass through, in an error record too") {
  const std::vector<Json> records = records_of(
      run_rimando({"resolve", "--edits"},
                  "{\"id\": 7, \"text\": \"Ciao\", \"meta\": {\"a\": [1, null]}, \"resolved\": 0}\n"
                  "{\"id\": \"8\", \"body\": \"Ciao\", \"error\": 0}\n")
          .out);
  REQUIRE(records.size() == 2);
  CHECK(records[0] == Json::parse(R"({"id": 7, "text": "Ciao", "entities": [], "resolved": "Ciao",
                                      "edits": [], "meta": {"a": [1, null]}})"));
  CHECK(records[1]["id"] == "8");
  CHECK(records[1]["body"] == "Ciao");
  CHECK_THAT(records[1]["error"].get<std::string>(), StartsWith("-:2: the object needs the key"));
}

TEST_CASE("another program's entities are kept under another key") {
  CHECK(resolve(R"({"text": "Ciao", "entities": {"hashtags": []}})")["input_entities"] ==
        Json::parse(R"({"hashtags": []})"));
}

TEST_CASE("each line is answered before the next is sent") {
  // A read that waits for more input would time out, and leave its line empty.
  const std::string client = R"(
    coproc "$0" resolve 2>/dev/null
    for line in '{"id": 1, "text": "Ciao"}' '{"id": 2,' '{' '[{' '{"id": 3, "text": "Addio"}'; do
      echo "$line" >&"${COPROC[1]}"
      read -r -t 60 answer <&"${COPROC[0]}" && echo "$answer"
    done)";
  const std::vector<Json> records =
      records_of(run_program("bash", {"-c", client, rimando_path()}).out);
  REQUIRE(records.size() == 5);
  CHECK(records[1].contains("error"));
  CHECK(records[4]["text"] == "Addio");
}

}  // namespace
}  // namespace rimando::test
