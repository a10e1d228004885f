#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>

#include "project.hpp"
#include "rimando/format.hpp"
#include "support/programs.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Json = nlohmann::json;

constexpr const char* story =
    "[Anna|a] entra. [Luca|l] saluta [Anna|a]. Piove forte. [Luca|l] ride. [Anna|a] esce.";
constexpr const char* without_second = "[Anna|e0] entra. Piove forte. [Luca] ride. [Anna|e0] esce.";

/// Copies its input, unless that has the second sentence.
std::string failing(const std::string& code) {
  return "cat >in; if grep -q saluta in; then " + code + "; else cat in; fi";
}

}  // namespace

TEST_CASE("A projection keeps chains, and counts both corpora") {
  const Project project(story, "sed 's/Anna/La signora/g; s/ride/non ride/'");
  CHECK(project.result() ==
        "[La signora|e0] entra. [Luca|e1] saluta [La signora|e0]. Piove forte. [Luca|e1] non ride. "
        "[La signora|e0] esce.");
  CHECK(project.report()["source"] == Json::parse(R"({"documents": 1, "sentences": 5, "words": 16,
      "mentions": 5, "zeros": 0, "entities": 2, "chains": 2})"));
  CHECK(project.report()["result"]["words"] == 20);
}

TEST_CASE("A translator that fails costs only the sentence concerned") {
  const auto check = [](const std::string& script, const char* cause,
                        const std::vector<std::string>& settings = {}) {
    INFO(script);
    const Project project(story, script);
    CHECK(project.result(settings) == without_second);
    CHECK(project.report()["sentences_dropped"] == Json{{cause, 1}});
    CHECK(project.report()["mentions_lost"] == Json{{"sentence-dropped", 2}});
  };
  check(failing("sleep 300"), "translator-hung", {"translator.timeout=2", "batch=2"});
  check(failing("exit 3"), "translator-died");
  check(failing("cat in; kill -KILL $$"), "translator-died");
  check("sed /saluta/d", "mark-up-mangled");
  check("sed '/saluta/p'", "mark-up-mangled");
  check("sed '/saluta/s,</m[0-9]*>,,'", "mark-up-mangled");
  check("sed '/saluta/s,<m,<b,'", "mark-up-mangled");
  check("sed '/saluta/s,$,<m1>Anna</m1>,'", "mark-up-mangled");
  check(R"(sed 's/saluta/\xff/')", "mark-up-mangled");
  check(R"(sed '/saluta/s/</\&lt;/g')", "mark-up-mangled");
  check("sed '/saluta/s/.*//'", "translation-empty");
}

TEST_CASE("A translator that is missing or always fails is given up, and no corpus appears") {
  const Project project(story, "echo run >>runs; echo no licence >&2; exit 1");
  const Outcome broken = project.run({"patience=2", "batch=1"});
  CHECK(broken.status == 1);
  CHECK_THAT(broken.err, ContainsSubstring("status 1: no licence"));
  CHECK(project.report()["sentences_dropped"] ==
        Json{{"translator-died", 2}, {"translator-given-up", 3}});
  CHECK(read_bytes(project.scratch().path("runs")) == "run\nrun\nrun\n");

  const Outcome missing = project.run({"translator.run=[no-such-translator]"});
  CHECK(missing.status == 1);
  CHECK_THAT(missing.err, ContainsSubstring("no program \"no-such-translator\""));
  CHECK(project.report()["sentences_dropped"] == Json{{"translator-missing", 5}});
  CHECK_FALSE(fs::exists(project.file()));
}

TEST_CASE("A translator that strips every tag gives no corpus, and a new journal mends that") {
  const Project project(story, "sed 's/<[^>]*>//g'");
  const Outcome stripped = project.run();
  CHECK(stripped.status == 1);
  CHECK_THAT(stripped.err, ContainsSubstring("no mention of"));
  CHECK_FALSE(fs::exists(project.file()));

  project.translate_with(R"(printf '\357\273\277'; cat)");
  fs::remove(project.scratch().path("out/translations.jsonl"));
  CHECK(project.result() == Project(story).result());
}

TEST_CASE("A projection that is stopped takes its translator's children with it") {
  // The child holds the lock for as long as it lives.
  const Project project(story, "exec 9>held; flock 9; sleep 300 & sleep 1; kill -TERM $PPID; wait");
  CHECK(project.run().status != 0);
  CHECK(run_program("/usr/bin/env", {"flock", "-w", "20", project.scratch().path("held"), "true"})
            .status == 0);
}

TEST_CASE("A run of bad sentences does not cost the good ones after it") {
  const Project project(story, "cat >in; ! grep -qE 'entra|saluta|Piove' in && cat in");
  CHECK(project.result({"patience=1"}) == "[Luca] ride. [Anna] esce.");
}

TEST_CASE("A killed projection resumes, and translates only what is left") {
  const Project project(story, "cat >in; if grep -q ride in; then kill -KILL $PPID; fi; cat in");
  CHECK(project.run({"batch=2"}).status != 0);
  CHECK_FALSE(fs::exists(project.file()));
  std::ofstream(project.scratch().path("out/translations.jsonl"), std::ios::app) << R"({"marks":[)";

  project.translate_with("tee -a asked");
  CHECK(project.result() == Project(story).result());
  const std::string asked = "Piove forte.\n<m1>Luca</m1> ride.\n<m2>Anna</m2> esce.\n";
  CHECK(read_bytes(project.scratch().path("asked")) == asked);
  CHECK(project.run({"translator.timeout=100"}).status == 0);
  CHECK(read_bytes(project.scratch().path("asked")) == asked);
  CHECK_THAT(project.result({"translator.run=[sed, s/Piove/Nevica/]"}),
             ContainsSubstring("Nevica"));
}

TEST_CASE("Neither the text nor the arguments meet a shell") {
  const Project project("Ecco [$(touch made)] e `touch made`; a < b & c > made");
  CHECK(project.result() == "Ecco [$(touch made)] e `touch made`; a < b & c > made");
  CHECK_FALSE(fs::exists(project.scratch().path("made")));
  CHECK_THAT(project.result({"translator.run=[sed, 's/Ecco/$HOME;*/']"}),
             ContainsSubstring("$HOME;*"));
}

TEST_CASE("Sentences are selected by their length and their mentions") {
  const Project project(story);
  CHECK(project.result({"longest=3"}) == without_second);
  CHECK(project.report()["sentences_dropped"] == Json{{"too-long", 1}});
  CHECK(project.result({"shortest=4"}) == "[Luca] saluta [Anna].");
  CHECK(project.result({"longest=3", "only_with_mentions=true", "singletons=false"}) ==
        "[Anna|e0] entra. Luca ride. [Anna|e0] esce.");
  CHECK(project.report()["mentions_lost"] == Json{{"sentence-dropped", 2}, {"singleton", 1}});
}

TEST_CASE("Mentions that did not survive are counted by cause") {
  const auto lost = [](const std::string& line, const std::vector<std::string>& settings = {}) {
    const Project project("[Anna] vede [Luca]. [Ada] ride.", "sed '/Anna/s,.*," + line + ",'");
    REQUIRE(project.run(settings).status == 0);
    return project.report()["mentions_lost"];
  };
  CHECK(lost("<m1>Anna</m1> vede") == Json{{"no-words", 1}});
  CHECK(lost("<m1/>Vede <m2>Luca</m2>") == Json{{"no-words", 1}});
  CHECK(lost("<m1><m2>Loro</m2></m1>") == Json{{"same-words", 1}});
  CHECK(lost("<m1>Anna <m2>vede</m1> Luca</m2>") == Json{{"crossing", 1}});
  CHECK(lost("<m1>Anna</m1> vede", {"only_complete=true"}) == Json{{"sentence-dropped", 2}});
}

TEST_CASE("Corrections replace whole words, and mentions follow") {
  const Project project("¿[Eso] pesa un peso, [eso]?", "cat", "corrections: [¿=, eso=ciò]");
  CHECK(project.result() == "[Eso] pesa un peso, [ciò]?");
}

TEST_CASE("A language with no refinement still projects, with its zeros and speakers") {
  const Project project(R"(#begin document (story); part 000
story 0 0 Lui - - - - - Anna * (0)
story 0 1 dice - - - - - Anna * -
story 0 2 che - - - - - Anna * -
story 0 3 partirà - - - - - Anna * -
story 0 4 <EMPTY> - - - - - Anna * (0)

#end document
)",
                        "cat", "language: generic\ntagger: it-fast");
  CHECK_THAT(project.result(),
             ContainsSubstring("[Lui|e0") && ContainsSubstring("dice che [partirà|e0|zero]"));
  REQUIRE(project.run({"format=conll"}).status == 0);
  const Document document = read_documents(project.scratch().path("out/story.conll")).at(0);
  CHECK(document.nodes.size() == 4);
  CHECK(document.mentions.at(1).kind == MentionKind::zero);
  CHECK(document.annotations_of(layer::speakers).at(0).label == "Anna");
}

TEST_CASE("An experiment trains on the projected file") {
  const Project project("[Anna|a] entrò. [Lei|a] vide [Luca|l]. [Lui|l] sorrise.", "cat",
                        "tagger: it-fast");
  REQUIRE(project.run().status == 0);
  const Outcome outcome =
      run_rimando({"experiment", source_path("configs/sample.yaml"), "--out",
                   project.scratch().path("run"), "--threads", "1", "--set",
                   "data.train=" + project.file(), "--set", "data.test=" + project.file()});
  INFO(outcome.err);
  CHECK(outcome.status == 0);
}

TEST_CASE("A projection is compared with a key in other words") {
  const Project project("[Il cane nero|c] vede [Anna|a]. [Il cane|c] morde [Anna|a].");
  project.scratch().write(
      "key.txt",
      "#doc story\n[Il cane|c] guarda [Anna|a]. [Il cane|c] morde [la donna|a] [oggi].\n");
  REQUIRE(project.run({"key=" + project.scratch().path("key.txt")}).status == 0);
  const Json figures = project.report()["agreement"];
  const auto check = [&](const char* name, double recall, double precision) {
    INFO(name);
    CHECK_THAT(figures[name]["recall"].get<double>(), WithinAbs(100 * recall, 1e-6));
    CHECK_THAT(figures[name]["precision"].get<double>(), WithinAbs(100 * precision, 1e-6));
  };
  check("words", 6.0 / 10, 6.0 / 9);
  check("same-mentions", 2.0 / 5, 2.0 / 4);
  check("paired-mentions", 3.0 / 5, 3.0 / 4);
  check("muc", 1.0 / 2, 1.0 / 2);

  project.scratch().write("key.txt", "#doc story\nUna frase sola.\n");
  CHECK_THAT(project.run({"key=" + project.scratch().path("key.txt")}).err,
             ContainsSubstring("has 1 sentences, and the source 2"));

  project.scratch().write("key.txt", "#doc another\nUna frase sola.\n");
  CHECK_THAT(project.run({"key=" + project.scratch().path("key.txt")}).err,
             ContainsSubstring("documents pair by id"));
}

TEST_CASE("A projection into its config's folder leaves that config as it was written") {
  const Project project(story);
  const std::string written = "# Mine\n" + read_bytes(project.scratch().path("project.yaml"));
  const std::string config = project.scratch().write("config.yaml", written);
  REQUIRE(run_rimando({"project", config, "--out", project.scratch().path()}).status == 0);
  CHECK(read_bytes(config) == written);
}

TEST_CASE("Plain text is refused as a corpus to project") {
  const Project project(story);
  CHECK_THAT(project.run({"corpus=" + project.scratch().write("raw.txt", "Anna entra.")}).err,
             ContainsSubstring("raw.txt") && ContainsSubstring("no sentences"));
}

TEST_CASE("Mistakes in a projection's config are reported with their lines") {
  const Project project(story, "cat",
                        "pronouns: [she femenine]\ncorrections: [eso]\nwithout: [article]");
  const Outcome outcome = run_rimando({"check", project.scratch().path("project.yaml")});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsSubstring("project.yaml:3:") && ContainsSubstring("feminine") &&
                              ContainsSubstring("project.yaml:4:") &&
                              ContainsSubstring("project.yaml:5:") &&
                              ContainsSubstring("articles"));
  for (const char* setting : {"translator={use: apertium, pairs: ['-l']}", "translator.run=[]",
                              "corpus=[]", "shortest=999", "tagger=nowhere"}) {
    INFO(setting);
    CHECK(Project(story).run({setting}).status == 2);
  }
}

TEST_CASE("A projection replaces neither another run nor its own source") {
  const Project project(story);
  REQUIRE(project.run().status == 0);
  CHECK_THAT(project.run({"corpus=" + project.file()}).err, ContainsSubstring("would replace"));
  const std::string name = fs::path(project.file()).filename();
  fs::copy_file(project.file(), project.scratch().path(name), fs::copy_options::overwrite_existing);
  CHECK_THAT(project.run({"corpus=" + project.scratch().path(name), "key=" + project.file()}).err,
             ContainsSubstring("would replace"));
  CHECK_THAT(project.run({"corpus=" + project.scratch().path("out")}).err,
             ContainsSubstring("would be written into"));
  CHECK_THAT(run_rimando({"experiment", source_path("configs/sample.yaml"), "--out",
                          project.scratch().path("out")})
                 .err,
             ContainsSubstring("holds a projected corpus"));
  project.scratch().write("out/config.yaml", "language: italian\n");
  CHECK_THAT(project.run().err, ContainsSubstring("another kind of run"));
}

TEST_CASE("Apertium carries English into Italian, through changes of order and dropped subjects") {
  required_program("apertium");
  const Project project("[Anna|a] bought [the red car|c]. [She|a] signed a 27-year contract.");
  project.scratch().write("project.yaml",
                          "corpus: story.txt\nextends: " +
                              source_path("configs/resources/projection/en-it.yaml").string());
  CHECK_THAT(project.result(),
             ContainsSubstring("[Anna|e0|name]") && ContainsSubstring("[la macchina rossa|") &&
                 ContainsSubstring("|e0|zero]") && ContainsSubstring("contratto di 27 anni"));
  CHECK_THAT(project.run({"translator.pairs=[xxx-yyy]"}).err, ContainsSubstring("no pair"));
  CHECK(project.report()["sentences_dropped"] == Json{{"translator-missing", 2}});
}

}  // namespace rimando::test
