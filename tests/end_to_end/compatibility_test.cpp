// What earlier releases stored, and what was written against them: see tests/compatibility/.
#include <fmt/format.h>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "outputs.hpp"
#include "support/folders.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using Words = std::vector<std::string>;

Words versions() {
  Words names;
  for (const auto& entry : fs::directory_iterator(source_path("tests/compatibility"))) {
    if (const std::string name = entry.path().filename(); name.starts_with("format-")) {
      names.push_back(name);
    }
  }
  REQUIRE_FALSE(names.empty());
  return names;
}

void require_torch() {
  if constexpr (RIMANDO_HAS_TORCH == 0) {
    SKIP("needs LibTorch");
  }
}

/// Runs commands in a scratch folder.
struct Place {
  Scratch scratch;
  Words environment{"RIMANDO_CACHE=cache", "HF_HUB_CACHE=inputs/hub", "HF_HUB_OFFLINE=1"};

  /// Lays out inputs/ and runs/ as they were when the version was frozen.
  void thaw(const std::string& version) const {
    const fs::path kept = source_path("tests/compatibility");
    fs::copy(kept / "inputs", scratch.path("inputs"), fs::copy_options::recursive);
    fs::copy(kept / version, scratch.path("runs"), fs::copy_options::recursive);
  }

  [[nodiscard]] Outcome attempt(Words words, std::string_view input = {}) const {
    words.insert(words.begin(), {"-C", scratch.path(), rimando_path()});
    return run_program("env", words, input, environment);
  }
  Outcome run(const Words& words, std::string_view input = {}) const {  // NOLINT(*-nodiscard)
    Outcome outcome = attempt(words, input);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome;
  }

  [[nodiscard]] Json json(const std::string& file) const {
    return Json::parse(read_bytes(scratch.path(file)));
  }

  void check_same_chains(const std::string& run_then, const std::string& run_now) const {
    const std::string file =
        run_then == "runs/classic" ? "/predictions-1.json" : "/predictions-1.conll";
    const Json scores = Json::parse(run({"score", run_then + file, run_now + file, "--json"}).out);
    CHECK(scores["mentions"]["f1"].get<double>() == Approx(100));
    CHECK(scores["conll"].get<double>() == Approx(100));
    CHECK(conll(json(run_now + "/results.json")) ==
          Approx(conll(json(run_then + "/results.json"))));
  }

  void replace(const std::string& file, const std::string& old, const std::string& later) const {
    std::string bytes = read_bytes(scratch.path(file));
    scratch.write(file, bytes.replace(bytes.find(old), old.size(), later));
  }

  void check_refused(const Words& words, const std::string& thing) const {
    const Files before = files_in(scratch.path("runs"));
    const Outcome outcome = attempt(words);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, ContainsSubstring(thing + " format 9, and this release reads up to") &&
                                ContainsSubstring("upgrade Rimando"));
    CHECK((files_in(scratch.path("runs")) == before));
  }
};

TEST_CASE_METHOD(Place, "a stored pipeline of each format gives the chains that it gave") {
  const std::string version = GENERATE(from_range(versions()));
  const std::string name = GENERATE("classic", "fast", "c2f");
  CAPTURE(version, name);
  if (name != "classic") {
    require_torch();
  }
  thaw(version);
  const Outcome outcome =
      run({"experiment", "inputs/" + name + ".yaml", "--pipeline", "runs/" + name, "--out", "now"});
  CHECK_THAT(outcome.err, !ContainsSubstring("training") && !ContainsSubstring("warning"));
  check_same_chains("runs/" + name, "now");
}

TEST_CASE_METHOD(Place, "a stored checkpoint of each format resumes, and ends as its run did") {
  require_torch();
  thaw(GENERATE(from_range(versions())));
  CHECK_THAT(run({"experiment", "inputs/c2f.yaml", "--threads", "1", "--out", "runs/killed"}).err,
             ContainsSubstring("resuming after epoch") && ContainsSubstring("epoch 40 of") &&
                 !ContainsSubstring("epoch 1 of"));
  check_same_chains("runs/c2f", "runs/killed");
}

TEST_CASE_METHOD(Place, "a stored run folder of each format is reported on and analysed") {
  thaw(GENERATE(from_range(versions())));
  const Json then = json("runs/grid/results.json");
  const Json now = Json::parse(
      run({"ablate", "inputs/grid.yaml", "--out", "runs/grid", "--report-only", "--json"}).out);
  REQUIRE(then.at("runs").size() == 2);
  for (std::size_t index = 0; index < then["runs"].size(); ++index) {
    CHECK(now.at("runs").at(index).at("status") == "done");
  }
  CHECK(now.at("tests") == then.at("tests"));
  CHECK(fs::exists(scratch.path("runs/grid/report.html")));
  const double score = conll(json("runs/classic/results.json"));
  CHECK_THAT(run({"analyse", "inputs/corpus.txt", "runs/classic/predictions-1.json"}).out,
             ContainsSubstring(fmt::format("{:.2f}", score)));
}

TEST_CASE_METHOD(Place, "what a later release stored is refused, and left as it is") {
  thaw("format-1");
  const Words resolve{"resolve", "inputs/corpus.txt", "--pipeline", "runs/classic",
                      "-o",      "runs/batch/"};
  const Words ablate{"ablate", "inputs/grid.yaml", "--out", "runs/grid", "--overwrite"};
  SECTION("a pipeline") {
    replace("runs/classic/pipeline/manifest.yaml", "format: 1", "format: 9");
    check_refused(resolve, "this pipeline has");
  }
  SECTION("a stage") {
    replace("runs/classic/pipeline/manifest.yaml", "version: 1", "version: 9");
    check_refused(resolve, "this stage has");
  }
  SECTION("a grid") {
    replace("runs/grid/grid.json", R"("format": 1)", R"("format": 9)");
    check_refused(ablate, "this grid has");
  }
  SECTION("a run of a grid") {
    replace("runs/grid/runs/sieves/seed-1/run.json", R"("format":1)", R"("format":9)");
    check_refused(ablate, "this run has");
  }
  SECTION("a batch") {
    run(resolve);
    replace("runs/batch/.rimando/batch.json", R"("format": 1)", R"("format": 9)");
    check_refused(resolve, "this batch has");
  }
  SECTION("a checkpoint") {
    require_torch();
    const Words train{"experiment", "inputs/c2f.yaml", "--out", "runs/killed"};
    run(train);
    replace("runs/killed/checkpoints/1/encoder/c2f/checkpoint.safetensors", R"("format":"1")",
            R"("format":"9")");
    check_refused(train, "this checkpoint has");
  }
}

TEST_CASE_METHOD(Place, "plugins that were written against the first API train and resolve") {
  environment.emplace_back("RIMANDO_PLUGIN_PATH=" RIMANDO_TEST_PLUGINS "/api-1");
  scratch.write("train", "% Ada/1 told Leo/2 she/1 knew he/2 won\n");
  // No resolver by gender gets the second right.
  scratch.write("test",
                "% Ugo/1 and Eva/2 say he/1 saw she/2 won\n% Ada/1 met Eva/2 and she/2 left\n");
  scratch.write("config.yaml", R"(
language: toy
data: {train: train, test: test}
pipeline:
  preprocess: [spaces]
  mentions: {use: capitals, pronouns: [she, he]}
  encoder: all-pairs
  decoder: first-link
scorer: same-labels
)");
  const Json results =
      Json::parse(run({"experiment", "config.yaml", "--out", "run", "--json"}).out);
  CHECK(results["tests"][0]["scores"]["right"] == 50);

  const std::string wanted = "% Leo/1 loves Mia/2 and she/2 thinks he/1 lies\n";
  scratch.write("texts/a", "Leo loves Mia and she thinks he lies");
  CHECK_THAT(run({"resolve", "texts", "--pipeline", "run", "--to", "slashes", "-o", "out",
                  "--executor", "announcer", "--jobs", "2"})
                 .err,
             ContainsSubstring("announcing 2 jobs"));
  CHECK(read_bytes(scratch.path("out/a.slashes")) == wanted);
  CHECK(run({"census", "test", "--from", "slashes"}).out == "4\n3\n");
  CHECK(attempt({"census", "texts/a", "--from", "slashes"}).err ==
        "error: texts/a:1: expected a per cent sign\n  fix: add one\n");
}

}  // namespace
}  // namespace rimando::test
