// The real program, on a text in which each word decides the next.
#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "rimando/file_lock.hpp"
#include "rimando/io.hpp"
#include "rimando/random.hpp"
#include "support/environment.hpp"
#include "support/tiny_corpus.hpp"
#include "support/tiny_transformer.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Json = nlohmann::json;
using Settings = std::vector<std::string>;

std::string sentences() {
  const Settings all{"Anna vede Ugo .\n", "Il re dorme !\n", "Eva lo sveglia ,\n",
                     "Lui chiama sua zia\n"};
  Random random(1);
  std::string text;
  for (int count = 0; count < 1000; ++count) {
    text += all[random.below(all.size())];
  }
  return text;
}

struct Project {
  Scratch scratch;
  std::string text = scratch.write("text.txt", sentences());
  std::string config = scratch.write(
      "fresh.yaml",
      "extends: common.yaml\nlayers: 1\nwidth: 32\nheads: 2\npositions: 48\nvocabulary: 100\n");
  std::string common =
      scratch.write("common.yaml",
                    "text: text.txt\nheld_out: 0.1\nmasked: 0.3\nsteps: 4\nsegment: 18\n"
                    "batch: 8\nrate: 0.003\nreport_every: 50\ndevice: cpu\n");

  [[nodiscard]] Settings arguments(std::string_view out, const Settings& settings) const {
    Settings words{"pretrain", config, "--threads=1", "--out=" + scratch.path(out)};
    for (const std::string& setting : settings) {
      words.push_back("--set=" + setting);
    }
    return words;
  }

  Outcome run(std::string_view out, const Settings& settings = {}) const {  // NOLINT(*-nodiscard)
    Outcome outcome = run_rimando(arguments(out, settings));
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    REQUIRE_FALSE(fs::exists(scratch.path(out) + ".partial"));
    return outcome;
  }

  /// The exit status, and then the message.
  [[nodiscard]] std::string refusal(std::string_view out, const Settings& settings = {}) const {
    const Outcome outcome = run_rimando(arguments(out, settings));
    return fmt::format("status {}: {}", outcome.status, outcome.err);
  }

  [[nodiscard]] std::string weights(const std::string& out) const {
    return read_bytes(scratch.path(out + "/model.safetensors"));
  }
  [[nodiscard]] Json record(const std::string& out) const {
    return Json::parse(read_bytes(scratch.path(out + "/pretraining.json")));
  }
};

/// Trains the model "first", and gives its last report.
Json check_learning(const Project& project, const std::string& objective,
                    const std::string& device) {
  const std::string task = objective == "replaced-tokens" ? "replaced" : "masked";
  // A generator that learned the text would leave nothing to detect.
  project.run("first", {"objective=" + objective, "device=" + device, "steps=300",
                        "generator_size=0.01", "dropout=0"});
  const Json reports = project.record("first")["reports"];
  REQUIRE(reports.size() == 7);
  const Json& last = reports.back();
  CAPTURE(last.dump());
  CHECK(last["step"] == 300);
  CHECK(last["training_loss"] < reports[1]["training_loss"]);
  CHECK(last[task]["loss"].get<double>() < 0.7 * last[task + "_baseline"]["loss"].get<double>());
  CHECK(last[task]["accuracy"] > last[task + "_baseline"]["accuracy"]);
  return last;
}

TEST_CASE("either objective learns with cuda") {
  const Project project;
  skip_without_gpu(run_rimando(project.arguments("probe", {"device=cuda"})));
  check_learning(project, GENERATE("masked-tokens", "replaced-tokens"), "cuda");
}

TEST_CASE("either objective learns what frequencies cannot tell, and goes on from its result") {
  const std::string objective = GENERATE("masked-tokens", "replaced-tokens");
  const bool electra = objective == "replaced-tokens";
  const std::string task = electra ? "replaced" : "masked";
  Project project;
  const Json last = check_learning(project, objective, "cpu");

  project.config = project.common;
  const std::string first = project.scratch.path("first");
  project.run("second", {"objective=" + objective, "start=" + first,
                         electra ? "generator=" + first + "/generator" : "seed=2"});
  CHECK(project.record("second")["reports"][0][task] == last[task]);
  CHECK((project.weights("second") != project.weights("first")));
}

TEST_CASE("a budget buys whole steps by the formula, from the same first weights") {
  const Project project;
  const auto spend = [&](const std::string& objective, const std::string& operations) {
    project.run(objective + operations,
                {"objective=" + objective, "operations=" + operations, "steps=null", "width=8",
                 "vocabulary=40", "segment=10", "masked=0.25", "batch=1", "accumulate=3",
                 "generator_size=0.5"});
    const Json record = project.record(objective + operations);
    return std::pair(record["steps"].get<int>(), record["operations"].get<double>());
  };
  // A piece takes 4·8² + 2·8·32 + 2·10·8 = 928 products, and a chosen one 8² + 8·40 = 384 more.
  CHECK(spend("masked-tokens", "1e6") == std::pair(5, 5.0 * 18 * (9280 + 2 * 384)));
  // The discriminator's head takes 72. The generator takes 32 + 4·4² + 2·4·16 + 2·10·4 = 304, and
  // its head 4·8 + 8·40 = 352.
  CHECK(spend("replaced-tokens", "1e6") == std::pair(4, 4.0 * 18 * (10000 + 3040 + 2 * 352)));

  CHECK(spend("masked-tokens", "0") == std::pair(0, 0.0));
  spend("replaced-tokens", "0");
  // Tensors lie in the order of their names, and only the head differs.
  const std::string electra = project.weights("replaced-tokens0");
  CHECK(project.weights("masked-tokens0").find(electra.substr(electra.size() - 4000)) !=
        std::string::npos);
}

TEST_CASE("a killed run leaves no model, and resumes to the same weights and record") {
  const Project project;
  const Settings settings{"steps=300", "report_every=20", "batch=2", "accumulate=2"};
  project.run("whole", settings);

  Settings words{"-c", R"(exec 3< <(exec "$@" 2>&1); run=$!
                          grep -q -m1 '^step 20 of' <&3 && kill -9 "$run"; cat <&3)",
                 "bash", rimando_path()};
  std::ranges::copy(project.arguments("killed", settings), std::back_inserter(words));
  run_program("bash", words);
  REQUIRE_FALSE(fs::exists(project.scratch.path("killed")));
  fs::copy(project.scratch.path("killed.partial"), project.scratch.path("other.partial"));

  CHECK_THAT(project.run("killed", settings).err,
             ContainsSubstring("resuming after step") && !ContainsSubstring("step 20 of"));
  CHECK((project.weights("killed") == project.weights("whole")));
  CHECK(project.record("killed") == project.record("whole"));
  CHECK_THAT(project.run("other").err, ContainsSubstring("made with other options"));
}

TEST_CASE("files, folders, gzip and corpus formats give the same model for the same words") {
  const Project project;
  const std::string corpus = project.scratch.write("texts/b.conll", tiny_corpus());
  write_file(project.scratch.path("texts/a.txt.gz"), sentences());
  project.run("folder", {"text=" + project.scratch.path("texts")});
  const Json read = project.record("folder")["text"][0];
  CHECK(read["documents"] == 3);
  CHECK(read["words"] == 4000 + 11 + 12);

  project.run("list", {fmt::format("text=[{}, {}]", project.text, corpus)});
  CHECK((project.weights("list") == project.weights("folder")));
  project.run("named", {"text=sample-it/test", "precision=bf16"});
  CHECK(project.record("named")["text"][0]["words"] > 1000);
}

TEST_CASE("a result is written once, and nobody's files are replaced") {
  const Project project;
  fs::create_directory(project.scratch.path("model"));
  project.run("model");
  const std::string weights = project.weights("model");
  CHECK_THAT(project.run("model").out, ContainsSubstring("there already"));
  CHECK_THAT(project.refusal("model", {"seed=2"}), ContainsSubstring("other options or text"));
  project.scratch.write("text.txt", sentences() + "Fine");
  CHECK_THAT(project.refusal("model"), ContainsSubstring("other options or text"));
  CHECK((project.weights("model") == weights));

  const std::string notes = project.scratch.write("mine/notes", "mine");
  const std::string draft = project.scratch.write("yours.partial/draft.tmp", "yours");
  CHECK_THAT(project.refusal("mine"), ContainsSubstring("is not replaced"));
  CHECK_THAT(project.refusal("mine/notes"), ContainsSubstring("is not replaced"));
  CHECK_THAT(project.refusal("mine/notes/below"), ContainsSubstring("cannot write a model here"));
  CHECK_THAT(project.refusal("yours"), ContainsSubstring("holds other files"));
  CHECK(read_bytes(notes) + read_bytes(draft) == "mineyours");

  fs::create_directory(project.scratch.path("busy.partial"));
  const FileLock lock(project.scratch.path("busy.partial/pretraining.lock"),
                      FileLock::IfTaken::wait);
  CHECK_THAT(project.refusal("busy"), ContainsSubstring("another run is writing"));
}

TEST_CASE("a check needs no LibTorch, and names what is wrong with a config") {
  const Project project;
  const Outcome good = run_rimando({"check", project.config, "--show"}, {},
                                   {"LD_DEBUG=files", "RIMANDO_NEURAL_SETUP=/bin/false"});
  CHECK(good.status == 0);
  CHECK_THAT(good.out, ContainsSubstring("discriminator_weight: 50"));
  CHECK_THAT(good.err, ContainsSubstring("pretrain.so") && !ContainsSubstring("libtorch"));

  const std::vector<std::pair<std::string, std::string>> faults{
      {"layer=2", "\"layers\""},
      {"objective=masked", "masked-tokens"},
      {"heads=5", "does not divide among 5 heads"},
      {"segment=49", "has 48 positions"},
      {"steps=null", R"(give "steps" or "operations")"},
      {"steps=-1", "must be at least 0"},
      {"text=[]", "no \"text\""},
      {"text=absent.txt", "neither a file nor a corpus"},
      {"start=some/model", R"(fresh.yaml:3:8: "width" does not go with "start")"},
      {"tokenizer=some/model", R"("vocabulary" does not go with "tokenizer")"},
      {"generator=./absent", "does not exist"},
      {"device=gpu", "device cannot be"}};
  for (const auto& [setting, message] : faults) {
    const Outcome outcome = run_rimando({"check", project.config, "--set", setting});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, ContainsSubstring(message));
  }
}

TEST_CASE("a run that cannot succeed says why, and leaves nothing") {
  const Project project;
  const std::string other = write_tiny_transformer(project.scratch.path("other"));
  const std::vector<std::pair<std::string, std::string>> faults{
      {"rate=1e30", "is not a finite number"},
      {"operations=100", "pay for 0 steps"},
      {"text=" + project.scratch.write("blank.txt", " \n\n"), "holds no text"},
      {"text=" + project.scratch.write("short.txt", "Ciao."), "two segments take 32"},
      {"generator=" + other, "vocabulary is not the discriminator's"}};
  for (const auto& [setting, message] : faults) {
    CHECK_THAT(project.refusal("out", {setting}),
               ContainsSubstring(message) && !ContainsSubstring("status 0"));
    CHECK_FALSE(fs::exists(project.scratch.path("out")));
    CHECK_FALSE(fs::exists(project.scratch.path("out.partial")));
  }
}

TEST_CASE("both neural encoders fine-tune the result") {
  const Project project;
  project.run("model");
  project.scratch.write("corpus.conll", tiny_corpus());
  for (const std::string_view encoder :
       {tiny_c2f, std::string_view("use: fast, hidden: 8, segment: 48, context: 8")}) {
    const Outcome outcome = run_rimando(
        {"experiment", "--threads=1", "--out", project.scratch.path(encoder.substr(5, 3)),
         project.scratch.write(
             "experiment.yaml",
             fmt::format("pipeline:\n  mentions: spans\n  decoder: best-first\n"
                         "  encoder: {{{}, transformer: model, tuning: full, epochs: 1}}\n"
                         "data: {{train: corpus.conll, test: corpus.conll, given: words}}\n"
                         "scorer: conll\n",
                         encoder))});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, ContainsSubstring("epoch 1 of 1: loss"));
  }
}

}  // namespace
}  // namespace rimando::test
