// What a config makes of a grid, and what the report says of it.
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "rimando/config.hpp"
#include "study.hpp"
#include "support/tiny_transformer.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

/// Each variant's config, as `check --show` spells it out.
Config variants_of(const std::string& yaml, const Words& more = {}) {
  const Scratch scratch;
  scratch.write("parent.yaml",
                "extends: " + source_path("configs/sample.yaml").string() +
                    "\ncompare: {a: {pipeline: {preprocess: {names: null}}}, b: {seed: 7}}");
  const std::string base = yaml.starts_with("extends")
                               ? ""
                               : "extends: " + source_path("configs/sample.yaml").string() + "\n";
  Words words{"check", scratch.write("grid.yaml", base + yaml), "--show"};
  words.insert(words.end(), more.begin(), more.end());
  const Outcome outcome = run_rimando(words);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return Config::parse(outcome.out)["compare"];
}

Words keys_of(const Config& map) {
  Words keys;
  std::ranges::transform(map.entries(), std::back_inserter(keys), &Config::Entry::key);
  return keys;
}

Words names_in(const Config& list) {
  Words names;
  std::ranges::transform(list.as_list(), std::back_inserter(names), plugin_name);
  return names;
}

TEST_CASE("named variants are crossed with the product of option values") {
  const Config variants = variants_of(
      "compare: {r: , p: {pipeline: {encoder: pairwise}}}\n"
      "vary: {pipeline.mentions.threshold: [0, 1], pipeline.decoder.threshold: [5]}",
      {"--set", "vary.pipeline.decoder.threshold=[-1]"});
  CHECK(keys_of(variants) == Words{"r, mentions.threshold=0, decoder.threshold=-1",
                                   "r, mentions.threshold=1, decoder.threshold=-1",
                                   "p, mentions.threshold=0, decoder.threshold=-1",
                                   "p, mentions.threshold=1, decoder.threshold=-1"});
  const Config& last = variants.entries().back().value["pipeline"];
  CHECK(plugin_name(last["encoder"]) == "pairwise");
  CHECK(last["mentions"]["threshold"].as_number() == 1);
  CHECK(last["decoder"]["threshold"].as_number() == -1);
}

TEST_CASE("an option varies under each plugin, in whichever order the two are written") {
  const std::string yaml =
      "vary: {pipeline.decoder.threshold: [2], pipeline.decoder: [closest-first]}";
  CHECK(variants_of(yaml)["threshold=2, decoder=closest-first"]["pipeline"]["decoder"].to_line() ==
        "{use: closest-first, threshold: 2}");
  CHECK(keys_of(variants_of(yaml, {"--set", "vary.pipeline.decoder.threshold=null"})) ==
        Words{"decoder=closest-first"});
}

TEST_CASE("a variant's deletions last through extends and --set") {
  const Config variants =
      variants_of("extends: parent.yaml\ncompare: {a: {seed: 3}, b: null, c: {}}",
                  {"--set", "compare.a.pipeline.decoder=closest-first"});
  CHECK(keys_of(variants) == Words{"a", "c"});
  CHECK(names_in(variants["a"]["pipeline"]["preprocess"]) ==
        Words{"tokenizer", "tagger", "parser"});
  CHECK(variants["a"]["seed"].as_integer() == 3);
  CHECK(plugin_name(variants["a"]["pipeline"]["decoder"]) == "closest-first");
  CHECK(names_in(variants["c"]["pipeline"]["preprocess"]).size() == 4);
}

TEST_CASE("leave_out drops each feature of a set, and each stage that can be spared") {
  const Config variants = variants_of(
      "pipeline: {encoder: pairwise}\nleave_out: [pipeline.encoder.features, pipeline.preprocess]");
  const Words all = names_in(variants["base"]["pipeline"]["encoder"]["features"]);
  REQUIRE(all.size() > 5);
  CHECK(variants.entries().size() == 1 + all.size() + 1);
  for (const std::string& feature : all) {
    Words rest = all;
    std::erase(rest, feature);
    CHECK(names_in(variants["without " + feature]["pipeline"]["encoder"]["features"]) == rest);
  }
  CHECK(names_in(variants["without names"]["pipeline"]["preprocess"]).back() == "parser");
}

TEST_CASE_METHOD(Study, "a faulty grid is refused before anything runs") {
  const std::string digits = "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]";
  scratch.write("stranger.conll", stories("x", 1));
  scratch.write("half.conll", stories("d", 4));
  for (const auto& [yaml, status, message] : std::vector<std::tuple<std::string, int, std::string>>{
           {"compare: {a: {}, b: {pipeline: {decoder: bets-first}}}", 2, "grid.yaml:2:42"},
           {"compare: {a: {}, b: {pipeline: {decoder: bets-first}}}", 2, "in the variant \"b\""},
           {"compare: {a: {}, b: {data: {test: train.conll}}}", 2, "differ in their test corpora"},
           {"compare: {a: {}, b: {data: {folds: 9}}}", 1, "too few for 9 folds"},
           {"compare: {a: 3}", 2, "a variant is a name with the keys"},
           {"vary: {pipeline.decoder.threshold: 1}", 2, "needs a list of values"},
           {"vary: {pipeline.decoder.threshold: [1, 1]}", 2, "two variants are named"},
           {"leave_out: pipeline.encoder.bias", 2, "neither a list nor an item"},
           {"seeds: [1, 2]\nvary: {seed: [3]}", 2, "sets this for every variant"},
           {"curve: [1]\ncompare: {a: {data: {share: 0.5}}}", 2, "sets this for every variant"},
           {"report: {tagger: it-fats}", 2, "\"it-fast\""},
           {"seeds: [1, 1]", 2, "distinct"},
           {"seeds: [1]\ncurve: [50]", 2, "at most 1"},
           {"seeds: [1]\ncomapre: {}", 2, "\"compare\""},
           {"report: {baseline: bsae}", 2, "\"base\""},
           {"report: {metric: f1}", 2, "no metric \"f1\""},
           {"cache: {limit: lots}", 2, "a size such as"},
           {"executor: {use: slurm, time: soon}", 2, "soon"},
           {"systems: {other: absent.conll}", 2, "there is no file"},
           {"systems: {other: stranger.conll}", 1, "has no document of a test corpus"},
           {"systems: {other: half.conll}", 1, "\"d4\""},
           {fmt::format("seeds: {0}\ndata: {{folds: 2}}\nvary: {{pipeline.encoder.bias: {0}, "
                        "pipeline.encoder.reach: {0}, pipeline.decoder.threshold: {0}}}",
                        digits),
            2, "has 20000 runs, and the limit is 10000"}}) {
    INFO(yaml);
    const Outcome outcome = attempt(yaml);
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.err, ContainsSubstring(message));
    CHECK(diary().empty());
  }
  CHECK_THAT(attempt("compare: {one: {}}", {"--set", "compare.oen=null"}).err,
             ContainsSubstring("no \"oen\" to remove"));
  CHECK_THAT(run_rimando({"experiment", scratch.write("g.yaml", "extends: base.yaml\nseeds: [1]")},
                         {}, environment)
                 .err,
             ContainsSubstring("rimando ablate"));
}

TEST_CASE_METHOD(Study,
                 "a grid gives the scores of its experiments, with folds and dev beside them") {
  scratch.write("grid-base.yaml",
                "extends: " + source_path("configs/sample.yaml").string() +
                    "\npipeline: {encoder: pairwise}\n"
                    "data: {train: sample-it/test, folds: 2, given: [words],\n"
                    "  test: [sample-it/test, {use: test.conll, folds: false}]}\n");
  const std::string grid =
      scratch.write("real.yaml", "extends: grid-base.yaml\nseeds: [4]\ncurve: [0.5]");
  const Outcome ablated =
      run_rimando({"ablate", grid, "--out", scratch.path("out"), "--json"}, {}, environment);
  INFO(ablated.err);
  const Json results = Json::parse(ablated.out);
  CHECK(results["runs"].size() == 3);
  // The config that a run keeps is an experiment's.
  const Json expected = Json::parse(
      run_rimando({"experiment", scratch.path("out/runs/base/seed-4-share-0.5-fold-2/config.yaml"),
                   "--json", "--out", scratch.path("plain")})
          .out);
  for (const std::size_t test : {0, 1}) {
    const Json& system = results["tests"][test]["systems"][0];
    CHECK(system["folds"] == (test == 0 ? 2 : 0));
    CHECK(results["tests"][test]["documents"] == (test == 0 ? 14 : 8));
    CHECK(system["mean"] > 10);
    CHECK_THAT(system["mean"].get<double>(),
               WithinAbs(expected["tests"][test]["scores"]["conll"], 1e-9));
  }
  const Json record = Json::parse(file("out/runs/base/seed-4-share-0.5/run.json"));
  CHECK(record["plugins"]["learner/maxent"]["version"] == 1);
  CHECK(record["data"].contains(fs::canonical(scratch.path("test.conll")).string()));
  CHECK(record["peak_megabytes"] > 5);
  CHECK(record["training_seconds"] > 0);
}

TEST_CASE_METHOD(Study, "folds never train on what they test, and a curve's samples are nested") {
  run("data: {train: test.conll, folds: 2}\nseeds: [1]");
  CHECK(diary("train") == Words{"train seed 1 on d1 d3 d5 d7", "train seed 1 on d0 d2 d4 d6"});

  const Json results = run("data: {train: test.conll}\ncurve: [0.5, 0.25, 1]", {}, "curve");
  std::vector<std::set<std::string>> samples;
  for (const std::string& line : diary("train")) {
    std::istringstream ids(line.substr(line.find(" on ") + 4));
    samples.emplace_back(std::istream_iterator<std::string>(ids),
                         std::istream_iterator<std::string>());
  }
  REQUIRE(samples.size() == 3);
  CHECK(std::vector{samples[0].size(), samples[1].size(), samples[2].size()} ==
        std::vector<std::size_t>{2, 4, 8});
  CHECK(std::ranges::includes(samples[1], samples[0]));
  const Json& system = results["tests"][0]["systems"][0];
  CHECK(system["curve"][2]["mean"] == system["mean"]);
  CHECK(system["curve"][0]["mean"] != system["mean"]);
}

TEST_CASE_METHOD(Study,
                 "another system's file joins the comparison, and eight documents can tell") {
  const std::string yaml = "seeds: [1, 2]\nsystems: {perfect: test.conll}\n";
  const Json test = run(yaml)["tests"][0];
  const Json& base = test["systems"][0];
  const double first = base["repeats"][0]["scores"]["conll"];
  const double second = base["repeats"][1]["scores"]["conll"];
  CHECK_THAT(base["mean"].get<double>(), WithinAbs((first + second) / 2, 1e-9));
  CHECK_THAT(base["deviation"].get<double>(),
             WithinAbs(std::abs(first - second) / std::sqrt(2.0), 1e-9));
  CHECK(test["systems"][1]["mean"] == 100);
  // Better on every document: of the 2⁸ ways to swap, only none and all are as far apart.
  const Json& difference = test["differences"][0];
  CHECK(difference["p"] == 2.0 / 256);
  CHECK(difference["verdict"] == "better");
  CHECK(difference["interval"][0] > 0);
  CHECK_FALSE(test["analysis"].empty());

  scratch.write("test.conll", stories("d", 20));
  CHECK(run(yaml + "report: {samples: 100, level: 0.999}", {},
            "coarse")["tests"][0]["differences"][0]["verdict"] == "raise report.samples to tell");
  scratch.write("test.conll", stories("d", 5));
  CHECK(run(yaml, {}, "few")["tests"][0]["differences"][0]["verdict"] ==
        "too few documents to tell");
}

TEST_CASE_METHOD(Study, "a variant's name stays text in every report and path") {
  const std::string name = R"(=1+1,"x" <script>$(touch pwned)</script> \input{a}_% ../..|)";
  CHECK(system_names(run("compare: {'" + name + "': {}, '..': {}}")) == Words{name, ".."});
  CHECK_THAT(file("out/results.csv"), ContainsSubstring(R"(,"'=1+1,""x"" <script>)"));
  CHECK_THAT(file("out/results.tex"),
             !ContainsSubstring(R"(\input)") && ContainsSubstring(R"(input\{a\}\_\%)"));
  CHECK_THAT(file("out/results.md"),
             !ContainsSubstring(" <script>") && ContainsSubstring(R"(..\|)"));
  CHECK_THAT(file("out/report.html"),
             !ContainsSubstring("<script>$(") && ContainsSubstring("&lt;script&gt;$("));
  CHECK(std::ranges::distance(fs::directory_iterator(scratch.path("out/runs"))) == 2);
}

TEST_CASE_METHOD(Study, "the sample ablation runs as shipped") {
  const Outcome outcome = run_rimando(
      {"ablate", source_path("configs/sample-ablation.yaml"), "--out", scratch.path("out")}, {},
      environment);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  CHECK_THAT(outcome.out, ContainsSubstring("sample-it/test: 14 documents, from raw text"));
  const Json test = Json::parse(file("out/results.json"))["tests"][0];
  CHECK(test["differences"][0]["system"] == "ranking");
  CHECK(test["differences"][0]["verdict"] == "better");
  CHECK(test["systems"][0]["words_per_second"] > 0);
  CHECK_THAT(file("out/report.html"), ContainsSubstring("Accuracy against speed") &&
                                          ContainsSubstring("Learning curves") &&
                                          ContainsSubstring("VERB"));
}

TEST_CASE_METHOD(Study, "the paper's config gives its table with stand-in transformers") {
  if constexpr (RIMANDO_HAS_TORCH == 0) {
    SKIP("needs LibTorch");
  }
  const std::string corpus = scratch.write("tiny.conll", tiny_corpus());
  Words words{"ablate", source_path("configs/paper-electra-vs-bert.yaml"),
              "--out",  scratch.path("out"),
              "--jobs", "2"};
  for (const std::string& setting :
       {fmt::format("data={{train: {0}, test: {0}}}", corpus),
        fmt::format("pipeline.encoder={{{}, device: cpu, epochs: 25, transformer: {}}}", tiny_c2f,
                    write_tiny_transformer(scratch.path("electra"), 2, 1)),
        "compare.BERT.pipeline.encoder.transformer=" +
            write_tiny_transformer(scratch.path("bert"), 2, 2)}) {
    words.insert(words.end(), {"--set", setting});
  }
  const Outcome outcome = run_rimando(words, {}, environment);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  const Json results = Json::parse(file("out/results.json"));
  CHECK(system_names(results) == Words{"ELECTRA", "BERT"});
  for (const Json& system : results["tests"][0]["systems"]) {
    CHECK(system["repeats"].size() == 5);
    CHECK(system["setting"] == "given words");
    CHECK(system["scores"]["muc"]["f1"] > 20);
  }
  CHECK_THAT(file("out/results.md"),
             ContainsSubstring(
                 "| Mentions R | Mentions P | Mentions F1 | MUC R | MUC P | MUC F1 | B³ R | B³ P | "
                 "B³ F1 | CEAF-e R | CEAF-e P | CEAF-e F1 | CoNLL F1 |"));
}

}  // namespace
}  // namespace rimando::test
