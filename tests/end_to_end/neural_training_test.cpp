#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstdlib>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "rimando/io.hpp"
#include "support/environment.hpp"
#include "support/tiny_corpus.hpp"
#include "support/tiny_transformer.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Json = nlohmann::json;
using Settings = std::vector<std::string>;

constexpr std::array higher_orders{"none",
                                   "attended-antecedent",
                                   "max-antecedent",
                                   "span-clustering",
                                   "entity-equalisation",
                                   "cluster-merging"};

/// An experiment that trains `c2f` on the tiny corpus, and tests it there.
struct Experiment {
  Scratch scratch;

  Experiment() {
    if constexpr (RIMANDO_HAS_TORCH == 0) {
      SKIP("needs LibTorch");
    }
    scratch.write("corpus.conll", tiny_corpus());
    scratch.write(
        "config.yaml",
        fmt::format("data: {{train: corpus.conll, test: corpus.conll, given: [words, zeros]}}\n"
                    "pipeline:\n  mentions: spans\n  decoder: best-first\n"
                    "  encoder: {{{}, device: cpu, epochs: 3, transformer: {}}}\n"
                    "scorer: conll\n",
                    tiny_c2f, write_tiny_transformer(scratch.path("transformer"))));
  }

  [[nodiscard]] std::vector<std::string> arguments(std::string_view out,
                                                   const Settings& settings) const {
    std::vector<std::string> words{
        "experiment",     scratch.path("config.yaml"), "--json", "--threads", "1", "--out",
        scratch.path(out)};
    for (const std::string& setting : settings) {
      words.insert(words.end(), {"--set", setting});
    }
    return words;
  }

  Outcome run(std::string_view out, const Settings& settings) const {  // NOLINT(*-nodiscard)
    Outcome outcome = run_rimando(arguments(out, settings));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome;
  }

  [[nodiscard]] std::string file(const std::string& out, const std::string& name) const {
    return read_bytes(scratch.path(out + "/" + name));
  }
  [[nodiscard]] std::string weights(const std::string& out) const {
    return file(out, "pipeline/weights/encoder/c2f/weights.safetensors");
  }
  [[nodiscard]] std::string borrow(std::string_view out) const {
    return fmt::format("pipeline.encoder.model={}/pipeline", scratch.path(out));
  }
};

double conll(const Outcome& outcome) {
  return Json::parse(outcome.out)["tests"][0]["scores"]["conll"];
}

/// In bytes, from the header's length.
std::size_t tensor_bytes(const std::string& safetensors) {
  std::size_t header = 0;
  for (std::size_t index = 8; index-- > 0;) {
    header = 256 * header + static_cast<unsigned char>(safetensors[index]);
  }
  return safetensors.size() - 8 - header;
}

TEST_CASE("each way of tuning stores only what it trained, and reloads to the same predictions") {
  const Experiment experiment;
  std::map<std::string, std::size_t> sizes;
  for (const std::string tuning : {"frozen", "adapters", "top", "full"}) {
    CAPTURE(tuning);
    Settings settings{
        fmt::format("pipeline.encoder={{tuning: {}, tuned_layers: 1, adapter_rank: 2, "
                    "transformer_rate: 0.01, dropout: 0, epochs: 25}}",
                    tuning)};
    CHECK(conll(experiment.run(tuning, settings)) > 0);
    settings.push_back(experiment.borrow(tuning));
    CHECK_THAT(experiment.run("again", settings).err, !ContainsSubstring("epoch"));
    CHECK(experiment.file(tuning, "predictions-1.conll") ==
          experiment.file("again", "predictions-1.conll"));
    sizes[tuning] = tensor_bytes(experiment.weights(tuning)) / sizeof(float);
  }
  // A layer has four square maps, two wide ones and two norms.
  constexpr std::size_t layer = 4 * (32 * 32 + 32) + (2 * 32 * 64 + 64 + 32) + 2 * 2 * 32;
  CHECK(sizes["adapters"] > sizes["frozen"]);
  CHECK(sizes["adapters"] < sizes["frozen"] + layer / 4);
  CHECK(sizes["top"] == sizes["frozen"] + layer);
  CHECK(sizes["full"] >= sizes["frozen"] + 2 * layer + TinyTransformer::vocabulary().size() * 32);
}

TEST_CASE("int8 trains and reloads, on a oneDNN that is bound to nothing of LibTorch's copy") {
  const Experiment experiment;
  Settings settings{"pipeline.encoder={precision: int8, tuning: frozen, dropout: 0, epochs: 25}"};
  CHECK(conll(experiment.run("trained", settings)) > 0);

  settings.insert(settings.end(),
                  {experiment.borrow("trained"), "pipeline.encoder.batch_pieces=1"});
  const Outcome again = run_rimando(experiment.arguments("again", settings), {},
                                    {"LD_DEBUG=bindings", "RIMANDO_CACHE_LIMIT=0"});
  REQUIRE(again.status == 0);
  CHECK(experiment.file("trained", "predictions-1.conll") ==
        experiment.file("again", "predictions-1.conll"));
  // The loader writes "binding file A [0] to B [0]: normal symbol `S'".
  std::size_t bindings = 0;
  std::size_t strays = 0;
  std::istringstream lines(again.err);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t target = line.find(" to ");
    if (target != std::string::npos && line.find("/libdnnl") < target) {
      ++bindings;
      strays += line.find("dnnl4impl", line.find("/libtorch", target)) != std::string::npos ? 1 : 0;
    }
  }
  CHECK(bindings > 0);
  CHECK(strays == 0);
}

TEST_CASE("a run that is killed resumes, and ends with the same weights") {
  const Experiment experiment;
  const Settings settings{"pipeline.encoder={epochs: 60, window: 1, segment: 24}"};
  experiment.run("whole", settings);

  // Kills the run when it has logged its second epoch.
  constexpr const char* script =
      R"(coproc { exec "$@" 2>&1; }; run=$COPROC_PID
         while read -r line <&"${COPROC[0]}" && [[ $line != "epoch 2 of"* ]]; do :; done
         kill -9 "$run"; wait "$run")";
  std::vector<std::string> words{"-c", script, "bash", rimando_path()};
  std::ranges::copy(experiment.arguments("killed", settings), std::back_inserter(words));
  REQUIRE(run_program("bash", words).status == 128 + 9);
  const std::string leftover = experiment.scratch.write(
      "killed/checkpoints/1/encoder/c2f/.rimando-1-0.tmp", "half a checkpoint");

  CHECK_THAT(experiment.run("killed", settings).err,
             ContainsSubstring("resuming after epoch") && !ContainsSubstring("epoch 1 of"));
  CHECK((experiment.weights("killed") == experiment.weights("whole")));
  CHECK_FALSE(std::filesystem::exists(leftover));
}

TEST_CASE("a finished run is not trained again, unless an option has changed") {
  const Experiment experiment;
  const Settings settings{"data.dev=" + experiment.scratch.path("corpus.conll")};
  CHECK_THAT(experiment.run("run", settings).err,
             ContainsSubstring("epoch 3 of 3: loss") && ContainsSubstring("dev CoNLL"));
  CHECK_THAT(experiment.run("run", settings).err,
             ContainsSubstring("finished run") && !ContainsSubstring("epoch 1 of"));
  CHECK_THAT(experiment.run("run", {"pipeline.encoder.dropout=0.1"}).err,
             ContainsSubstring("made with other options") && ContainsSubstring("epoch 1 of"));
}

TEST_CASE("a rate that ruins the weights is an error that names it") {
  const Experiment experiment;
  const Outcome outcome = run_rimando(experiment.arguments("run", {"pipeline.encoder.rate=1e30"}));
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsSubstring("no longer a finite number") &&
                              ContainsSubstring(R"("rate" or "transformer_rate")"));
  CHECK_FALSE(std::filesystem::exists(experiment.scratch.path("run/pipeline")));
}

TEST_CASE("c2f scores the mentions of any factory, for either decoder") {
  const Experiment experiment;
  Settings settings{"pipeline.encoder={epochs: 80, tuning: frozen, dropout: 0}"};
  SECTION("gold mentions") {
    settings.emplace_back("pipeline.mentions=gold-mentions");
    CHECK(conll(experiment.run("run", settings)) > 99);
    settings.emplace_back("pipeline.decoder=closest-first");
    // The loss lets a wrong candidate score above 0, and this decoder takes it if it is nearer.
    CHECK(conll(experiment.run("run", settings)) > 50);
  }
  SECTION("rules on a parse") {
    settings.insert(settings.end(),
                    {"language=italian", "pipeline.mentions=dependency-rules",
                     "pipeline.preprocess=[{use: tokenizer, model: it-fast}, {use: tagger, model: "
                     "it-fast}, {use: parser, model: it-fast}, {use: names, model: it-fast}]"});
    CHECK(conll(experiment.run("run", settings)) > 70);
  }
}

TEST_CASE("every higher order runs in bf16, as it would on a GPU") {
  const Experiment experiment;
  const std::string variant = GENERATE(from_range(higher_orders));
  CAPTURE(variant);
  const Outcome outcome = experiment.run(
      "run", {fmt::format("pipeline.encoder={{precision: bf16, higher_order: {}}}", variant)});
  CHECK_THAT(outcome.err, ContainsSubstring("epoch 3 of 3"));
}

TEST_CASE("c2f trains on cuda, and its weights resolve on the CPU") {
  const Experiment experiment;
  skip_without_gpu(run_rimando(experiment.arguments("probe", {"pipeline.encoder.device=cuda"})));
  const std::string variant = GENERATE(from_range(higher_orders));
  CAPTURE(variant);
  Settings settings{fmt::format(
      "pipeline.encoder={{device: cuda, epochs: 150, dropout: 0.05, higher_order: {}}}", variant)};
  CHECK(conll(experiment.run("gpu", settings)) > 85);
  settings.insert(settings.end(), {experiment.borrow("gpu"), "pipeline.encoder.device=cpu"});
  CHECK(conll(experiment.run("cpu", settings)) > 85);
}

}  // namespace
}  // namespace rimando::test
