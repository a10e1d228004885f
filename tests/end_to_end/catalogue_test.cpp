#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "rimando/format.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// An experiment with no language, whose one stage logs each document's number of gold mentions.
Outcome probe(const Scratch& scratch, const std::string& corpus,
              const std::string& catalogue = "corpora: {}") {
  scratch.write("catalogue.yaml", catalogue);
  const std::string config = scratch.write(
      "config.yaml", fmt::format("catalogue: catalogue.yaml\nscorer: conll\n"
                                 "data: {{test: {}, given: [words, zeros]}}\n"
                                 "pipeline: {{preprocess: {{use: gold-probe, fail_on: +++}}}}\n",
                                 corpus));
  return run_rimando({"experiment", config, "--out", scratch.path("run"), "--json"}, {},
                     {"RIMANDO_PLUGIN_PATH=" RIMANDO_TEST_PLUGINS "/probe"});
}

std::vector<Document> documents_of(const std::string& corpus,
                                   const std::string& catalogue = "corpora: {}") {
  const Scratch scratch;
  const Outcome outcome = probe(scratch, corpus, catalogue);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return read_documents(scratch.path("run/predictions-1.json"));
}

TEST_CASE("the catalogue's corpora have their published sizes") {
  data_path("");
  const auto [corpus, count, mentions] =
      GENERATE(table<std::string, std::size_t, std::size_t>({{"litbank", 100, 29'103},
                                                             {"golem-es/dev", 4, 843},
                                                             {"ancora/dev", 131, 7'155},
                                                             {"ontogum/test", 30, 3'581}}));
  CAPTURE(corpus);
  const Outcome outcome = probe(Scratch(), corpus);
  REQUIRE(outcome.status == 0);
  std::size_t found = 0;
  std::istringstream log(outcome.err);
  for (std::string word; log >> word;) {
    if (std::size_t number = 0; word == "gold" && log >> number) {
      found += number;
    }
  }
  CHECK(nlohmann::json::parse(outcome.out)["tests"][0]["documents"] == count);
  CHECK(found == mentions);
}

TEST_CASE("LitBank's test part is that of the first fold, and a catalogue can name another") {
  const auto check = [](const std::vector<Document>& documents, const std::string& list) {
    CHECK(documents.size() == 10);
    for (const Document& document : documents) {
      CHECK_THAT(list, ContainsSubstring(document.id + ".tsv"));
    }
  };
  const std::string first = read_bytes(data_path("en/litbank/splits/0/test.ids"));
  check(documents_of("litbank/test"), first);
  check(documents_of("litbank/test",
                     "corpora: {litbank: {files: {test: {only: en/litbank/splits/3/test.ids}}}}"),
        read_bytes(data_path("en/litbank/splits/3/test.ids")));
}

TEST_CASE("a corpus may be cut to one fold, or to all the others") {
  const Scratch scratch;
  scratch.write("five.txt", "#doc e\nE\n#doc a\nA\n#doc c\nC\n#doc b\nB\n#doc d\nD\n");
  const auto run = [&](const std::string& keys) {
    return probe(scratch, fmt::format("{{use: five.txt, {}}}", keys));
  };
  const auto ids = [&](const std::string& keys) {
    REQUIRE(run(keys).status == 0);
    std::string all;
    for (const Document& document : read_documents(scratch.path("run/predictions-1.json"))) {
      all += document.id;
    }
    return all;
  };
  CHECK(ids("only_fold: 2/3") == "eb");
  CHECK(ids("except_fold: 2/3") == "acd");
  for (const std::string bad : {"0/3", "4/3", "1/1", "2", "0.5", "1/3x", "-1/3", "1/99999999999"}) {
    CHECK_THAT(run("only_fold: " + bad).err,
               ContainsSubstring("config.yaml:3") && ContainsSubstring("is no fold"));
  }
  CHECK_THAT(run("only_fold: 1/2, except_fold: 2/2").err, ContainsSubstring("not both"));
  CHECK_THAT(run("by: folder").err, ContainsSubstring("\"by\" needs"));
  CHECK_THAT(run("only_fold: 1/6").err, ContainsSubstring("5 parts, too few for 6 folds"));

  scratch.write("five.txt", "#doc y/1\nE\n#doc x/1\nA\n#doc z/1\nC\n#doc x/2\nB\n#doc y/2\nD\n");
  CHECK(ids("only_fold: 2/2, by: folder") == "y/1y/2");
  CHECK_THAT(run("only_fold: 1/4, by: folder").err, ContainsSubstring("3 parts, too few"));
}

TEST_CASE("a corpus is read from any layout of tar archive, and a list chooses its documents") {
  const Scratch scratch;
  // Too long for the header's name field, so each layout stores it in its own way.
  const std::string folder = std::string(70, 'a') + "/" + std::string(70, 'b');
  std::filesystem::create_directories(scratch.path(folder));
  for (const char* id : {"one", "two", "v.3"}) {
    scratch.write(folder + "/" + id, fmt::format("#begin document ({0}); part 0\n"
                                                 "{0}\t0\t0\tAnna\t(1)\n\n#end document\n",
                                                 id));
  }
  scratch.write(folder + "/._one", std::string(4, '\0'));
  const std::string layout = GENERATE("gnu", "ustar", "posix");
  const auto pack = [&] {
    REQUIRE(run_program("/usr/bin/env", {"tar", "--format", layout, "-C", scratch.path(), "-cf",
                                         scratch.path("c.tar"), folder})
                .status == 0);
  };
  const auto read = [&](const std::string& list) {
    scratch.write("ids", list);
    return probe(scratch, "c/part",
                 "corpora: {c: {bundled: true, files: {part: {use: c.tar, only: ids}}}}");
  };
  pack();
  CHECK(nlohmann::json::parse(read(" one.tsv \r\n\r\nv.3").out)["tests"][0]["documents"] == 2);
  CHECK_THAT(read("one\nfour\n").err, ContainsSubstring("ids:2: the corpus has no document"));
  CHECK_THAT(read("").err, ContainsSubstring("ids: this list names no document"));

  std::string bytes = read_bytes(scratch.path("c.tar"));
  scratch.write("c.tar", bytes.substr(0, 1800));
  CHECK_THAT(read("one").err, ContainsSubstring("c.tar: this tar archive is cut off"));
  bytes[3] = '!';
  scratch.write("c.tar", bytes);
  CHECK_THAT(read("one").err, ContainsSubstring("damaged"));

  scratch.write(folder + "/two", "#begin document (two); part 0\n");
  pack();
  CHECK_THAT(read("one").err, ContainsSubstring("c.tar/" + folder + "/two:1"));
}

}  // namespace
}  // namespace rimando::test
