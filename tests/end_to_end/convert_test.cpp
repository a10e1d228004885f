#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "rimando/io.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr std::string_view labelled = "#doc a\n[Anna|e0|name] entrò. [Sorrideva|e0|zero].\n";

TEST_CASE("convert goes through a compressed file and back") {
  const Scratch scratch;
  const std::string packed = scratch.path("a.conllu.gz");
  const Outcome there = run_rimando({"convert", "-", "--to", "conllu", "-o", packed}, labelled);
  CHECK(there.status == 0);
  CHECK(there.out.empty());
  CHECK(there.err.empty());
  CHECK(read_bytes(packed).starts_with("\x1f\x8b"));
  CHECK(run_rimando({"convert", packed, "--to", "brackets"}).out == labelled);
}

TEST_CASE("convert --zeros chooses how a dropped subject is marked") {
  const auto with = [](const char* format, const char* zeros) {
    return run_rimando({"convert", "-", "--to", format, "--zeros", zeros}, labelled).out;
  };
  CHECK_THAT(with("conll", "token"), ContainsSubstring("\t1\t<EMPTY>\t"));
  CHECK_THAT(with("conllu", "node"), ContainsSubstring("\n1.1\t"));
  CHECK_THAT(with("conllu", "verb"), ContainsSubstring("Zero=e1") && !ContainsSubstring("\n1.1\t"));
  CHECK(with("brackets", "node") == labelled);
}

TEST_CASE("convert says what it assumed and what it lost, on standard error") {
  const Outcome recoded = run_rimando({"convert", "-", "--to", "text"}, "Perch\xe9?\n");
  CHECK(recoded.out == "Perché?\n");
  CHECK_THAT(recoded.err, ContainsSubstring("Windows-1252"));

  const Outcome lossy = run_rimando({"convert", "-", "--to", "conll"}, "#doc a\n[[Dillo|x]|y]");
  CHECK(lossy.status == 0);
  CHECK_THAT(lossy.err, ContainsSubstring("another has the same words: 1 (first in a)"));
}

TEST_CASE("convert leaves its output alone when the input is bad") {
  const Scratch scratch;
  const std::string output = scratch.write("out.json", "old");
  const Outcome outcome =
      run_rimando({"convert", scratch.write("bad", std::string(labelled) + "#doc b\n[Luca"), "--to",
                   "json", "-o", output});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsSubstring("bad:4:1: this bracket is never closed"));
  CHECK(read_bytes(output) == "old");
}

TEST_CASE("a rerun clears away the folder that a killed convert was writing") {
  const Scratch scratch;
  constexpr const char* script = R"(
    mkfifo "$1/pipe"; mkdir "$1/to"; cd "$1/to"
    "$0" convert ../pipe --from json --to brat -o out & run=$!
    exec 3>../pipe; echo '{"id": "a", "text": "Anna"}' >&3
    for _ in {1..600}; do compgen -G '.rimando-*.tmp/a.txt' >/dev/null && break; sleep 0.1; done
    kill -9 "$run"; wait "$run"; ls -A | wc -l
    echo '{"id": "b", "text": "Luca"}' | "$0" convert - --to brat -o out; find . -name '*.txt' -o -name '.r*')";
  CHECK(run_program("bash", {"-c", script, rimando_path(), scratch.path()}).out ==
        "2\n./out/b.txt\n");
}

TEST_CASE("convert warns of mentions whose parts CoNLL-U cannot tell apart") {
  const auto warnings = [](const std::string& second) {
    const std::string first =
        R"({"start": 0, "end": 5, "parts": [{"start": 0, "end": 1}, {"start": 4, "end": 5}]})";
    const Outcome outcome =
        run_rimando({"convert", "-", "--to", "conllu"},
                    R"({"text": "a b c d e f", "entities": [{"id": 0, "mentions": [)" + first +
                        ", " + second + "]}]}");
    REQUIRE(outcome.status == 0);
    return outcome.err;
  };
  CHECK_THAT(
      warnings(
          R"({"start": 2, "end": 7, "parts": [{"start": 2, "end": 3}, {"start": 6, "end": 7}]})"),
      ContainsSubstring("may mix up"));
  CHECK_THAT(
      warnings(
          R"({"start": 6, "end": 11, "parts": [{"start": 6, "end": 7}, {"start": 10, "end": 11}]})"),
      !ContainsSubstring("may mix up"));
}

TEST_CASE("convert refuses wrong usage with status 2") {
  CHECK(run_rimando({"convert", "-"}).status == 2);
  CHECK(run_rimando({"convert", "-", "--to", "conll", "--zeros", "word"}).status == 2);
  CHECK(run_rimando({"convert", "-", "--from", "terminal", "--to", "json"}).status == 2);
  const Outcome misspelt = run_rimando({"convert", "-", "--to", "jsno"});
  CHECK(misspelt.status == 2);
  CHECK_THAT(misspelt.err, ContainsSubstring("json"));
}

}  // namespace
}  // namespace rimando::test
