#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <filesystem>

#include "rimando/io.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

constexpr std::string_view two_documents =
    "#doc texts/a.txt\n[Anna|e0] entrò. [Lei|e0] rise.\n\n#doc b\n[Luca|e0] [si|e0] alzò.\n";

/// "Anna … Rossi" has a gap, and "Loro" is the sum of the other two entities.
std::string plural(const std::string& antecedents) {
  return R"({"id": "a", "text": "Anna e Leo Rossi. Loro.", "entities": [)"
         R"({"id": 0, "mentions": [{"start": 0, "end": 16, )"
         R"("parts": [{"start": 0, "end": 4}, {"start": 11, "end": 16}]}]}, )"
         R"({"id": 1, "mentions": [{"start": 7, "end": 16}]}, )"
         R"({"id": 2, "mentions": [{"start": 18, "end": 22}], "split_antecedents": [)" +
         antecedents + "]}]}\n";
}

TEST_CASE("resolve takes the format from .csv, .tsv and .ann") {
  const Scratch scratch;
  const std::string text = scratch.write("story.txt", "Anna entrò. Sorrideva.");
  for (const char* name : {"a, b: c.csv", "a, b: c.tsv", "a, b: c.ann", "story.ann"}) {
    CAPTURE(name);
    REQUIRE(run_rimando({"resolve", text, "-o", scratch.path(name)}).status == 0);
    CHECK_THAT(run_rimando({"convert", scratch.path(name), "--to", "brackets"}).out,
               ContainsSubstring("|name] entrò. [Sorrideva|") && ContainsSubstring("|zero]."));
  }
  CHECK_THAT(read_bytes(scratch.path("a, b: c.csv")),
             ContainsSubstring(",0,Anna,person,Anna,0,4,name,feminine,singular,"));
  CHECK_THAT(read_bytes(scratch.path("a, b: c.tsv")), StartsWith("#FORMAT=WebAnno TSV 3.3\n"));
  CHECK_THAT(read_bytes(scratch.path("story.ann")), StartsWith("T1\tperson 0 4\tAnna\n"));
}

TEST_CASE("A folder of brat or WebAnno files keeps the ids, and scores against its source") {
  for (const std::string format : {"brat", "webanno"}) {
    CAPTURE(format);
    const Scratch scratch;
    const std::string key = scratch.write("key.txt", two_documents);
    const std::string folder = scratch.path("out");
    const Outcome written = run_rimando({"convert", key, "--to", format, "-o", folder});
    CHECK(written.status == 0);
    CHECK(written.out.empty());
    CHECK(written.err.empty());
    CHECK(fs::exists(folder + (format == "brat" ? "/texts_a.ann" : "/texts_a.tsv")));
    CHECK_THAT(run_rimando({"score", key, folder, "--json"}).out,
               ContainsSubstring("\"conll\": 100"));
    CHECK_THAT(run_rimando({"convert", key, "--to", format, "-o", folder}).err,
               ContainsSubstring("is no empty folder"));
  }
}

TEST_CASE("A run that fails leaves no file of brat behind") {
  const Scratch scratch;
  const Outcome crowded =
      run_rimando({"convert", "-", "--to", "brat", "-o", scratch.path("a.ann")}, two_documents);
  CHECK(crowded.status == 1);
  CHECK_THAT(crowded.err, ContainsSubstring("holds one document"));
  CHECK(run_rimando({"convert", "-", "--to", "brat", "-o", scratch.path("out")},
                    std::string(two_documents) + "#doc c\n[")
            .status == 1);
  CHECK(fs::is_empty(scratch.path()));
}

TEST_CASE("The text of a brat document is never replaced") {
  const Scratch scratch;
  const std::string text = scratch.write("a.txt", "Anna");
  const std::string annotations = scratch.write("a.ann", "T1\tX 0 4\tAnna\n");
  CHECK(run_rimando({"convert", annotations, "--to", "json", "-o", text}).status == 2);
  CHECK(run_rimando({"convert", scratch.path(), "--to", "json", "-o", text}).status == 2);
  CHECK(run_rimando({"convert", scratch.path(), "--to", "json", "-o", annotations}).status == 2);
  CHECK(run_rimando({"convert", "-", "--to", "brat", "-o", annotations}, "Luca").status == 1);
  CHECK(read_bytes(text) == "Anna");
  CHECK(read_bytes(annotations) == "T1\tX 0 4\tAnna\n");
}

TEST_CASE("Gaps and split antecedents survive, or are reported") {
  const std::string json = run_rimando({"convert", "-", "--to", "json"}, plural("0, 1")).out;
  for (const char* format : {"brat", "csv", "ua"}) {
    const Outcome there = run_rimando({"convert", "-", "--to", format}, json);
    CHECK(there.err.empty());
    CHECK(run_rimando({"convert", "-", "--to", "json"}, there.out).out == json);
  }
  for (const char* format : {"jsonlines", "webanno"}) {
    CHECK_THAT(run_rimando({"convert", "-", "--to", format}, json).err,
               ContainsSubstring("discontinuous mentions cut to one part: 1") &&
                   ContainsSubstring("split antecedents left out: 1"));
  }
}

TEST_CASE("A reader says what it passes over") {
  CHECK_THAT(run_rimando({"convert", "-", "--to", "json"},
                         "#document\ta\n#text\ta b\nT1\tX 0 1\ta\nT2\tX 2 3\tb\n"
                         "R1\tcop Arg1:T2 Arg2:T1\n")
                 .err,
             ContainsSubstring("-:5: not read: relations labelled \"cop\""));
}

TEST_CASE("score counts split antecedents when it is asked to") {
  const Scratch scratch;
  const std::string key = scratch.write("key.json", plural("0, 1"));
  const std::string response = scratch.write("response.json", plural("0"));
  CHECK_THAT(run_rimando({"score", key, response, "--json", "--split-antecedents", "on"}).out,
             ContainsSubstring(R"("muc": {"recall": 50, "precision": 100)"));
  CHECK_THAT(run_rimando({"score", key, response, "--json"}).out,
             ContainsSubstring(R"("muc": {"recall": 0, "precision": 0)"));
}

}  // namespace
}  // namespace rimando::test
