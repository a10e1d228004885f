#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "outputs.hpp"
#include "rimando/io.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

const std::string probe_path = "RIMANDO_PLUGIN_PATH=" RIMANDO_TEST_PLUGINS "/probe";

/// Two words and a zero, with lemmas, two mentions and an annotation that no reader knows.
constexpr std::string_view annotated =
    "# newdoc id = d\n# global.Entity = eid\n# text = Anna dorme\n"
    "1\tAnna\tAnna\tPROPN\t_\t_\t2\tnsubj\t_\tEntity=(e1)|Secret=1\n"
    "2\tdorme\tdormire\tVERB\t_\t_\t0\troot\t_\t_\n"
    "2.1\t_\t_\t_\t_\t_\t_\t_\t2:nsubj\tEntity=(e1)\n\n";

std::string seen_by(const std::string& stage, const std::string& given) {
  const Scratch scratch;
  scratch.write("d.conllu", annotated);
  const std::string config =
      scratch.write("c.yaml", "data: {test: d.conllu, given: " + given +
                                  "}\npipeline: {preprocess: " + stage + "}\nscorer: conll\n");
  return run_rimando({"experiment", config, "--out", scratch.path("run")}, {}, {probe_path}).err;
}

TEST_CASE("the sample experiment learns, and its pipeline and predictions reproduce its score") {
  const Scratch scratch;
  const Json results = experiment("configs/sample.yaml", scratch);
  CHECK(conll(results) > 55);
  CHECK(Json::parse(read_bytes(scratch.path("run/results.json"))) == results);

  std::string key;
  for (const auto& file : fs::directory_iterator(source_path("configs/corpora/sample-it/test"))) {
    key += read_bytes(file.path()) + "\n";
  }
  scratch.write("key.txt", key);
  fs::rename(scratch.path("run/pipeline"), scratch.path("moved"));
  REQUIRE(run_rimando({"resolve", scratch.path("key.txt"), "--pipeline", scratch.path("moved"),
                       "-o", scratch.path("again.json")})
              .status == 0);
  for (const char* response : {"again.json", "run/predictions-1.json"}) {
    const Outcome scored =
        run_rimando({"score", scratch.path("key.txt"), scratch.path(response), "--json"});
    CHECK(std::abs(Json::parse(scored.out)["conll"].get<double>() - conll(results)) < 1e-9);
  }
}

TEST_CASE("training gives the same weights whatever the number of threads") {
  const Scratch scratch;
  for (const char* threads : {"1", "3"}) {
    REQUIRE(run_rimando({"experiment", source_path("configs/sample.yaml"), "--threads", threads,
                         "--out", scratch.path(threads), "--set", "pipeline.encoder=pairwise",
                         "--set", "data.train=sample-it/test"})
                .status == 0);
  }
  CHECK(read_bytes(scratch.path("1/pipeline/manifest.yaml")) ==
        read_bytes(scratch.path("3/pipeline/manifest.yaml")));
}

TEST_CASE("folds test every document once, and results name gold stages") {
  const Scratch scratch;
  const Json results = experiment("configs/sample.yaml", scratch,
                                  {"--set", "data={train: sample-it/test, folds: 2}", "--set",
                                   "pipeline.mentions=gold-mentions"});
  CHECK(results["tests"][0]["documents"] == 14);
  CHECK(results["gold_stages"] == Json{"gold-mentions"});
  CHECK(results["tests"][0]["scores"]["mentions"]["precision"] > 98);
  CHECK_FALSE(fs::exists(scratch.path("run/pipeline")));
}

TEST_CASE("a stage sees only the given layers, and gold only when it is named so") {
  CHECK_THAT(seen_by("probe", "[]"),
             ContainsSubstring("layers [] nodes 0 annotated 0 mentions 0 gold 0"));
  CHECK_THAT(seen_by("probe", "[words]"),
             ContainsSubstring("layers [words] nodes 2 annotated 0 mentions 0 gold 0"));
  CHECK_THAT(
      seen_by("probe", "[words, zeros, lemmas]"),
      ContainsSubstring("layers [lemmas words zeros] nodes 3 annotated 2 mentions 0 gold 0"));
  CHECK_THAT(seen_by("gold-probe", "[words, zeros]"), ContainsSubstring("mentions 0 gold 2"));
  CHECK_THAT(seen_by("probe", "[words, entities]"), ContainsSubstring("cannot be given"));
}

TEST_CASE("a plugin that throws costs only its own document") {
  const Scratch scratch;
  const Outcome outcome =
      run_rimando({"resolve", scratch.write("a.txt", "uno"), scratch.write("b.txt", "due"),
                   scratch.write("c.txt", "tre"), "--set",
                   "pipeline={mentions: null, encoder: null, decoder: null}", "--set",
                   "pipeline.preprocess=[{use: probe, fail_on: due}]"},
                  {}, {probe_path});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsSubstring("b.txt\": the probe was told to fail"));
  CHECK_THAT(outcome.out,
             ContainsSubstring("uno") && !ContainsSubstring("due") && ContainsSubstring("tre"));
}

TEST_CASE("a plugin for another ABI is refused with both versions") {
  const Outcome outcome =
      run_rimando({"plugins"}, {}, {"RIMANDO_PLUGIN_PATH=" RIMANDO_TEST_PLUGINS "/stale"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err,
             ContainsSubstring("stale-plugin.so") && ContainsSubstring("built for ABI 999"));
}

TEST_CASE("checking loads no plugin, and a pipeline only those that it names") {
  CHECK_THAT(run_rimando({"check", source_path("configs/sample.yaml"), "-v"}).err,
             !ContainsSubstring("loading"));
  CHECK_THAT(run_rimando({"resolve", "-v"}, "Ciao").err,
             ContainsSubstring("rimando-ranking.so") && !ContainsSubstring("rimando-pairwise.so"));
}

TEST_CASE("a damaged or newer pipeline is refused") {
  const Scratch scratch;
  fs::copy(source_path("pipelines/it-fast"), scratch.path("p"), fs::copy_options::recursive);
  const auto refusal = [&] {
    const Outcome outcome = run_rimando({"resolve", "--pipeline", scratch.path("p")}, "Ciao");
    CHECK(outcome.status == 1);
    return outcome.err;
  };
  const std::string weights = "p/weights/encoder/ranking/ranker.bin";
  std::string bytes = read_bytes(scratch.path(weights));
  ++bytes[bytes.size() / 2];
  scratch.write(weights, bytes);
  CHECK_THAT(refusal(), ContainsSubstring("ranker.bin: the model is damaged"));
  fs::remove(scratch.path(weights));
  CHECK_THAT(refusal(), ContainsSubstring("ranker.bin: the model is damaged"));
  scratch.write("p/manifest.yaml", "format: 2\n");
  CHECK_THAT(refusal(), ContainsSubstring("upgrade Rimando"));
  scratch.write("p/manifest.yaml", "");
  CHECK_THAT(refusal(), ContainsSubstring("manifest.yaml: the model is damaged"));
}

TEST_CASE("a folder that is no pipeline is never replaced") {
  const Scratch scratch;
  const std::string notes = scratch.write("pipeline/notes.txt", "mine");
  CHECK(run_rimando({"experiment", source_path("configs/sample.yaml"), "--out", scratch.path()})
            .status == 1);
  CHECK(read_bytes(notes) == "mine");
}

TEST_CASE("a run's config can be run again elsewhere, and no run mixes with an earlier one") {
  const Scratch scratch;
  scratch.write("d.conllu", annotated);
  const std::string config = scratch.write(
      "c.yaml", "extends: " + source_path("pipelines/it-fast/pipeline.yaml").string() +
                    "\ndata: {test: d.conllu, given: [words, zeros, speakers]}\nscorer: conll\n");
  const std::string run = scratch.path("run");
  const Outcome first = run_rimando({"experiment", config, "--out", run, "--json"});
  CHECK(Json::parse(first.out)["tests"][0]["given"] == Json{"words", "zeros"});
  const Outcome again =
      run_rimando({"experiment", run + "/config.yaml", "--out", scratch.path("again"), "--json"});
  CHECK(Json::parse(again.out)["tests"][0]["scores"] ==
        Json::parse(first.out)["tests"][0]["scores"]);
  CHECK(run_rimando({"experiment", run + "/config.yaml", "--out", run}).status == 2);

  REQUIRE(fs::exists(run + "/predictions-1.conllu"));
  REQUIRE(run_rimando({"experiment", config, "--out", run, "--set", "data.given=[]"}).status == 0);
  CHECK_FALSE(fs::exists(run + "/predictions-1.conllu"));
}

TEST_CASE("check reports every mistake with its line") {
  const Scratch scratch;
  const std::string config = scratch.write(
      "c.yaml",
      "langauge: italian\npipeline:\n  decoder: {use: best-first, treshold: 1}\ndata: {tset: x}\n");
  const Outcome outcome = run_rimando({"check", config});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsSubstring("c.yaml:1:1") && ContainsSubstring("\"language\"") &&
                              ContainsSubstring("c.yaml:3:30") &&
                              ContainsSubstring("\"threshold\"") &&
                              ContainsSubstring("c.yaml:4:8") && ContainsSubstring("\"test\""));
}

TEST_CASE("a missing corpus is reported with where to get it") {
  const Outcome outcome =
      run_rimando({"check", source_path("configs/it-pairwise.yaml")}, {}, {"RIMANDO_DATA="});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsSubstring("GOLEM-lab/GOLEMcoref") &&
                              ContainsSubstring("$RIMANDO_DATA/it/golemcoref"));
}

TEST_CASE("every shipped config passes the check") {
  data_path("it");
  // A copy, beside stand-ins for what other commands leave under runs/.
  const Scratch checkout;
  fs::copy(source_path("configs"), checkout.path("configs"), fs::copy_options::recursive);
  fs::create_directory_symlink(source_path("pipelines"), checkout.path("pipelines"));
  for (const char* file :
       {"pretrain-tiny-none/config.json", "pretrain-tiny-bert/config.json",
        "pretrain-tiny-electra/config.json", "project-golem-es/golem-es-train.conllu",
        "project-ancora/ancora-train.conllu", "novels/a.conllu"}) {
    checkout.write(std::string("runs/") + file, "");
  }
  for (const auto& file : fs::directory_iterator(checkout.path("configs"))) {
    const std::string name = file.path().stem();
    if (file.path().extension() == ".yaml" && name != "corpora") {
      std::vector<std::string> arguments{"check", file.path()};
      // Few hold OntoNotes; treebanks_test.cpp runs its configs on a miniature of it.
      if (name.starts_with("ontonotes-")) {
        arguments.insert(arguments.end(),
                         {"--set", "data={train: ontogum/train, test: ontogum/dev}"});
      } else if (name == "project-ontonotes") {
        arguments.insert(arguments.end(), {"--set", "corpus=ontogum/dev"});
      }
      const Outcome outcome = run_rimando(arguments);
      INFO(outcome.err);
      CHECK(outcome.status == 0);
    }
  }
}

TEST_CASE("experiment --pipeline puts trained stages in place of a config's, under --set") {
  const Scratch scratch;
  const auto score = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--set", "data.train=null"});
    return conll(experiment("configs/sample.yaml", scratch, std::move(arguments)));
  };
  const double shipped = score({"--pipeline", "it-fast"});
  CHECK(shipped ==
        conll(experiment("configs/it-dev.yaml", scratch, {"--set", "data.test=sample-it/test"})));
  CHECK(score({"--pipeline", "it-fast", "--set", "pipeline.encoder.link_bias=-100"}) < shipped / 2);

  // The config keeps its own schemes, and its own folder.
  scratch.write("own.yaml",
                "schemes: {mine: {singletons: true}}\nscorer: conll\n"
                "data: {test: {use: sample-it/test, scheme: mine}}\n");
  const Outcome own = run_program(
      "/usr/bin/env",
      {"-C", scratch.path(), rimando_path(), "experiment", "own.yaml", "--pipeline", "it-fast"});
  INFO(own.err);
  CHECK(fs::exists(scratch.path("runs/own-it-fast/results.json")));
  CHECK_FALSE(fs::exists(scratch.path("runs/own")));

  const Outcome slip =
      run_rimando({"experiment", source_path("configs/sample.yaml"), "--pipeline", "it-fats"});
  CHECK(slip.status == 2);
  CHECK_THAT(slip.err, ContainsSubstring("did you mean \"it-fast\""));
}

TEST_CASE("the reference page is what the plugins declare") {
  CHECK(run_rimando({"plugins", "--markdown"}).out == read_bytes(source_path("docs/reference.md")));
  CHECK_THAT(run_rimando({"plugins", "best-first"}).out, ContainsSubstring("threshold: 0"));
}

TEST_CASE("wrong usage ends with status 2 and a suggestion") {
  const Outcome outcome = run_rimando({"reslove"});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsSubstring("did you mean \"resolve\""));
  CHECK_THAT(run_rimando({"resolve", "--thread", "2"}).err,
             ContainsSubstring("did you mean \"--threads\""));
  CHECK(run_rimando({"experiment"}).status == 2);
}

}  // namespace
}  // namespace rimando::test
