// The cache, the form in which it keeps documents, and tables.
#include <catch2/catch_test_macros.hpp>
#include <chrono>

#include "common/tables/table.hpp"
#include "document/serial.hpp"
#include "rimando/cache.hpp"
#include "rimando/io.hpp"
#include "rimando/pipeline.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("a full cache loses what went unused for longest, and no workspace in use") {
  const Scratch scratch;
  const Cache cache(scratch.path(), 1'000'000);
  const std::string entry(1000, 'x');
  for (const char* key : {"read", "unread"}) {
    cache.store(Cache::documents, key, entry);
  }
  for (const auto& file : fs::directory_iterator(scratch.path("documents"))) {
    fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  cache.store(Cache::weights, "new", entry);
  CHECK(cache.load(Cache::documents, "read") == entry);
  cache.trim(2500);
  CHECK_FALSE(cache.load(Cache::documents, "unread"));
  CHECK(cache.load(Cache::documents, "read") == entry);
  CHECK(cache.load(Cache::weights, "new") == entry);

  fs::path checkpoint;
  {
    const Cache::Workspace workspace(cache, "training");
    checkpoint = workspace.folder() / "checkpoint";
    write_file(checkpoint, entry);
    cache.trim(0);
    CHECK(fs::exists(checkpoint));
  }
  cache.trim(0);
  CHECK_FALSE(fs::exists(checkpoint));
}

TEST_CASE("a paused cache neither finds nor keeps") {
  const Scratch scratch;
  const Cache cache(scratch.path(), 1'000'000);
  cache.store(Cache::frozen, "before", "1");
  {
    const Cache::Pause pause;
    CHECK_FALSE(cache.load(Cache::frozen, "before"));
    cache.store(Cache::frozen, "during", "2");
  }
  CHECK(cache.load(Cache::frozen, "before") == "1");
  CHECK_FALSE(cache.load(Cache::frozen, "during"));
}

TEST_CASE("sizes are read as people write them") {
  const auto bytes = [](const char* text) { return Cache::parse_limit(Config::scalar(text)); };
  CHECK(bytes("0") == 0);
  CHECK(bytes("1.5\u00A0GB") == 1'500'000'000);
  CHECK(bytes("20g") == 20'000'000'000);
  CHECK(bytes("2MiB") == 2'097'152);
  for (const char* text : {"", "GB", "-1", "1,5 GB", "1.2.3", "5 parsecs", "3 gallons"}) {
    CHECK_THROWS_AS(bytes(text), ConfigError);
  }
}

TEST_CASE("a document comes back from the cache as it went in") {
  Document document = Pipeline::load("it-fast", {"pipeline.decoder=null"})
                          .resolve("Marta entrò nella stanza. Voleva dirglielo, ma Luca la fermò.");
  document.entities = {{.mentions = {0, 2}, .id = "e1", .split_antecedents = {1}}};
  document.scheme.entities = {"person"};
  REQUIRE_FALSE(document.multiword_tokens.empty());
  REQUIRE_FALSE(document.links.candidates.back().empty());
  Document copy{.id = "stale", .layers = {"stale"}, .nodes = std::vector<Node>(40)};
  from_bytes(to_bytes(document), copy);
  CHECK(std::tie(copy.id, copy.text, copy.layers, copy.scheme.entities, copy.links.scale) ==
        std::tie(document.id, document.text, document.layers, document.scheme.entities,
                 document.links.scale));
  CHECK(copy.nodes == document.nodes);
  CHECK(copy.multiword_tokens == document.multiword_tokens);
  CHECK(copy.annotations == document.annotations);
  CHECK(copy.mentions == document.mentions);
  CHECK(copy.links.candidates == document.links.candidates);
  CHECK(copy.entities == document.entities);
  CHECK(copy.sentences.back().nodes == document.sentences.back().nodes);
}

TEST_CASE("a table lines up on a terminal, wide letters and headings too") {
  const tables::Table table{
      .title = "T\x1b[2J",
      .columns = {{.heading = "name", .is_text = true}, {"R", "Mentions"}, {"P", "Mentions"}},
      .rows = {{"città\n2", "1", "2"}, {"漢字", "10"}},
      .notes = {"A note."}};
  CHECK(tables::to_terminal(table) ==
        "T\uFFFD[2J\n"
        "         Mentions\n"
        "name         R  P\n"
        "città 2      1  2\n"
        "漢字        10\n"
        "A note.\n");
}

TEST_CASE("text stays text in CSV, LaTeX, Markdown and HTML") {
  CHECK(tables::csv_text("plain name") == "plain name");
  CHECK(tables::csv_text("a,\"b\"\nc") == "\"a,\"\"b\"\"\nc\"");
  for (const std::string formula : {"=A1", "+1", "-1", "@SUM(A1)", " =A1"}) {
    CHECK(tables::csv_text(formula) == "'" + formula);
  }
  CHECK(
      tables::escape_latex("[a]\\b^^5c & 5%\n\n$_{#}~") ==
      R"({[}a{]}\textbackslash{}b\textasciicircum{}\textasciicircum{}5c \& 5\%  \$\_\{\#\}\textasciitilde{})");
  CHECK(tables::escape_latex("«è» λ😀") ==
        R"(«è» $\lambda${\ifdefined\Umathchar 😀\else[U+1F600]\fi})");
  CHECK(tables::escape_markdown("a|b\n[c](d) <i>*") == R"(a\|b \[c\](d) \<i\>\*)");
  CHECK(tables::escape_html("<a href='x'>\"&") == "&lt;a href=&#39;x&#39;&gt;&quot;&amp;");
}

}  // namespace
}  // namespace rimando::test
