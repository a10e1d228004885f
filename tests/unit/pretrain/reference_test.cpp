// Both objectives and the folders that they write, against `transformers`.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "command/pretrain/models.hpp"
#include "common/neural/transformer/network.hpp"
#include "support/models.hpp"
#include "support/torch_checks.hpp"

namespace rimando::pretrain {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr std::string_view prose =
    "Perché l'àncora è già giù? Perché Anna, che è più giovane, l'ha calata: w7 w12 [MASKS].";

struct Case {
  std::string name;
  std::string objective;
  /// Folders that the script has written.
  std::string start{};
  std::string generator{};
  std::string tokenizer{};
  /// Whether `start` has the objective's head, and so must come back as it was.
  bool has_head = false;
  /// How many of the generator's tensors are the discriminator's.
  int shared = 0;
};

const std::vector<Case> cases{
    {.name = "fresh-mlm", .objective = "masked-tokens"},
    {.name = "fresh-rtd", .objective = "replaced-tokens", .shared = 5},
    {.name = "borrowed", .objective = "masked-tokens", .tokenizer = "bert"},
    {.name = "bert", .objective = "masked-tokens", .start = "bert", .has_head = true},
    {.name = "bert-legacy", .objective = "masked-tokens", .start = "bert-legacy", .has_head = true},
    {.name = "roberta", .objective = "masked-tokens", .start = "roberta", .has_head = true},
    {.name = "xlm-r", .objective = "masked-tokens", .start = "xlm-roberta", .has_head = true},
    {.name = "distilbert", .objective = "masked-tokens", .start = "distilbert", .has_head = true},
    {.name = "generator", .objective = "masked-tokens", .start = "generator", .has_head = true},
    {.name = "new-head", .objective = "masked-tokens", .start = "electra"},
    {.name = "pair",
     .objective = "replaced-tokens",
     .start = "electra",
     .generator = "generator",
     .has_head = true,
     .shared = 3},
    {.name = "strangers",
     .objective = "replaced-tokens",
     .start = "electra",
     .generator = "distilbert",
     .has_head = true},
    {.name = "bert-rtd", .objective = "replaced-tokens", .start = "bert-legacy", .shared = 5},
    {.name = "roberta-rtd", .objective = "replaced-tokens", .start = "roberta", .shared = 4},
};

/// One batch through our networks, forward and backward.
struct Trial {
  neural::Parameters parameters{at::kCPU, 1};
  Batch batch;
  Outcome outcome;
  /// What the script needs to do the same.
  Json request;

  Trial(const Case& given, const test::Scratch& scratch) {
    const auto folder = [&](const std::string& name) {
      return name.empty() ? name : scratch.path(name);
    };
    Options options;
    options.text = {{Config::scalar(scratch.write("text.txt", prose))}};
    options.objective = given.objective;
    options.start = folder(given.start);
    options.generator = folder(given.generator);
    options.tokenizer = folder(given.tokenizer);
    options.lowercase = options.detects_replacements();
    options.layers = 2;
    options.width = 32;
    options.embedding_width = 24;
    options.segment = 22;
    options.batch = 3;
    options.masked = 0.3;

    const std::string out = scratch.path("out/" + given.name);
    fs::create_directories(out);
    const Blueprint blueprint(options, out);
    std::vector<PieceId> pieces(200);
    Random random(5);
    std::ranges::generate(pieces, [&] { return static_cast<PieceId>(5 + random.below(9)); });
    Examples examples(pieces, blueprint.alphabet(), options);
    const Models models(blueprint, options,
                        examples.log_frequencies(blueprint.network().architecture.vocabulary),
                        parameters);
    batch = examples.training_batch(0);
    neural::Noise none;
    outcome = models.run(batch, none);
    outcome.loss.backward();
    models.save();

    request = {{"folder", out},          {"start", given.has_head ? options.start : ""},
               {"chosen", batch.chosen}, {"answers", batch.answers},
               {"draws", batch.draws},   {"text", given.start.empty() ? prose : ""}};
    for (const neural::Segment& segment : batch.segments) {
      request["shown"].push_back(segment.ids);
    }
  }
};

/// The last layer, read back as the encoders read it.
Tensor hidden_states(const pretrained::ModelFiles& model, const neural::Segment* segment) {
  const neural::Architecture architecture = neural::read_architecture(model);
  neural::Parameters unused(at::kCPU, 0);
  const neural::Network network(
      architecture, neural::Checkpoint(model),
      {.layers = architecture.layers, .frozen_layers = architecture.layers}, unused);
  const neural::SegmentBatch batch({&segment, 1}, neural::Attention::separate, at::kCPU);
  neural::Noise none;
  Tensor states = network.embed(batch, none);
  for (int layer = 1; layer <= architecture.layers; ++layer) {
    states = network.run_layer(layer, states, batch, none);
  }
  return states;
}

/// The largest difference, as a share of the largest value or of 1.
double distance(const Tensor& ours, const neural::Checkpoint& expected, const std::string& name) {
  const Tensor theirs = expected.tensor(name, ours.sizes());
  return ours.detach().sub(theirs).abs().max().item<double>() /
         std::max(1.0, theirs.abs().max().item<double>());
}

TEST_CASE("losses, gradients, states and pieces are those that transformers gets from the folder") {
  const test::Scratch scratch;
  test::run_reference("pretraining.py", {"write", scratch.path()});
  std::vector<Trial> trials;
  Json requests;
  for (const Case& given : cases) {
    CAPTURE(given.name);
    requests.push_back(trials.emplace_back(given, scratch).request);
  }
  const Json answers =
      Json::parse(test::run_reference("pretraining.py", {"read"}, requests.dump()));

  for (std::size_t index = 0; index < cases.size(); ++index) {
    CAPTURE(cases[index].name);
    const Trial& trial = trials[index];
    const Json& answer = answers[index];
    CHECK(answer["missing"] == Json::array());
    CHECK(answer["changed"] == Json::array());
    CHECK(answer["shared"] == cases[index].shared);

    const std::string folder = trial.request["folder"];
    const auto model = pretrained::ModelFiles::open(folder, {});
    const neural::Checkpoint expected =
        neural::Checkpoint(*pretrained::ModelFiles::open(folder + "/expected", {})).with_heads();
    CHECK(distance(trial.outcome.masked_losses.mean(), expected, "masked") < 1e-5);
    CHECK(distance(trial.outcome.loss, expected, "loss") < 1e-5);
    if (cases[index].objective == "replaced-tokens") {
      CHECK(distance(trial.outcome.corrupted, expected, "corrupted") == 0);
      CHECK(distance(trial.outcome.replaced_losses.mean(), expected, "replaced") < 1e-5);
    }
    for (const neural::Parameter& parameter : trial.parameters.all()) {
      CAPTURE(parameter.name);
      CHECK(distance(parameter.value.grad(), expected, parameter.name) < 1e-4);
    }
    CHECK(distance(hidden_states(*model, trial.batch.segments.data()), expected, "states") < 1e-5);

    if (cases[index].start.empty()) {
      Json ids;
      for (const pretrained::Piece& piece : pretrained::Subwords(*model).encode(prose)) {
        ids.push_back(piece.id);
      }
      CHECK(answer["ids"] == ids);
      CHECK(answer["mask"] == 4);
    }
  }
}

}  // namespace
}  // namespace rimando::pretrain
