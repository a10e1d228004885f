#include <fmt/format.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>

#include "common/neural/transformer/network.hpp"
#include "fixture.hpp"
#include "support/jobs.hpp"
#include "support/models.hpp"

namespace rimando::test {
namespace {

using namespace neural;
namespace fs = std::filesystem;

constexpr double tolerance = 1e-4;

/// What tests/reference/hidden_states.py found for one model.
class Expected {
 public:
  explicit Expected(const fs::path& folder) {
    const auto stored = pretrained::map_tensors(folder / "expected.safetensors");
    for (const auto& [name, tensor] : stored.tensors) {
      tensors_[name] = at::zeros(tensor.shape, at::kFloat);
      std::ranges::copy(tensor.bytes, static_cast<std::byte*>(tensors_[name].data_ptr()));
    }
    for (int index = 0; index < 3; ++index) {
      Segment& segment = segments.emplace_back(Segment{.lead = 0});
      for (const float id : to_floats(tensors_.at(fmt::format("ids.{}", index)))) {
        segment.ids.push_back(static_cast<pretrained::PieceId>(id));
        ++segment.pieces.end;
      }
    }
  }

  [[nodiscard]] Tensor states(int layer) const {
    const auto of = [&](int segment) {
      return tensors_.at(fmt::format("states.{}.{}", segment, layer));
    };
    return at::cat({of(0), of(1), of(2)});
  }
  [[nodiscard]] Tensor gradient(const std::string& parameter) const {
    return tensors_.at("gradient" + parameter.substr(parameter.find('.')));
  }
  [[nodiscard]] std::size_t gradient_count() const {
    return std::ranges::count_if(
        tensors_, [](const auto& entry) { return entry.first.starts_with("gradient."); });
  }

  std::vector<Segment> segments;

 private:
  std::map<std::string, Tensor> tensors_;
};

/// Over all layers, and both ways to attend.
double difference_in_states(const pretrained::ModelFiles& model, const Expected& expected) {
  const Architecture architecture = read_architecture(model);
  Parameters parameters(at::kCPU, 1);
  std::vector<Tensor> ours;
  std::vector<Tensor> theirs;
  Device({.device = "cpu"}).predict("nothing", [&] {
    const Network network(architecture, Checkpoint(model),
                          {.layers = architecture.layers, .frozen_layers = architecture.layers},
                          parameters);
    for (const Attention attention : {Attention::separate, Attention::padded}) {
      const SegmentBatch batch(pointers(expected.segments), attention, at::kCPU);
      Noise none;
      for (int layer = 0; layer <= architecture.layers; ++layer) {
        ours.push_back(layer == 0 ? network.embed(batch, none)
                                  : network.run_layer(layer, ours.back(), batch, none));
        theirs.push_back(expected.states(layer));
      }
    }
  });
  return largest_difference(at::cat(ours), at::cat(theirs));
}

/// The error of the last layer in int8, as a share of how much its values vary from piece to piece.
double int8_error(const std::string& transformer, const Expected& expected, int layers) {
  const Scratch cache;
  const Variable own_cache("RIMANDO_CACHE=" + cache.path());
  const Model model({.transformer = transformer, .layers = {layers}, .segment = 40},
                    {.precision = "int8"});
  const Tensor exact = expected.states(layers);
  const Tensor errors = model.read(expected.segments).sub(exact).square().mean(0);
  return errors.div(exact.sub(exact.mean(0)).square().mean(0)).mean().sqrt().item<double>();
}

void check_gradient(const Tensor& ours, const Tensor& theirs, double share) {
  CHECK(largest_difference(ours, theirs) <= share * (1 + theirs.abs().max().item<double>()));
}

void check_tuning(const std::string& folder, const Expected& expected) {
  BackboneOptions options{.transformer = folder, .segment = 40, .tuning = "full"};
  const Model full(options);
  CHECK(largest_difference(full.learn(expected.segments), expected.states(3)) < tolerance);
  CHECK(full.parameters.all().size() == expected.gradient_count());
  for (const Parameter& parameter : full.parameters.all()) {
    CAPTURE(parameter.name);
    check_gradient(parameter.value.grad(), expected.gradient(parameter.name), tolerance);
  }

  // From here on, what enters the tuned layers is float16.
  constexpr double rounded = 1e-2;
  options.tuning = "top";
  options.tuned_layers = 2;
  const Model top(options);
  top.learn(expected.segments);
  CHECK(top.parameters.all().size() == 32);
  for (const Parameter& parameter : top.parameters.all()) {
    CAPTURE(parameter.name);
    check_gradient(parameter.value.grad(), expected.gradient(parameter.name), rounded);
  }

  // An adapter adds 16 / rank × up × down to a weight, and the chain rule gives the rest.
  options.tuning = "adapters";
  options.adapter_rank = 4;
  const Model adapted(options);
  adapted.learn(expected.segments);
  const std::vector<Parameter>& adapters = adapted.parameters.all();
  REQUIRE(adapters.size() == 24);
  for (std::size_t index = 0; index < adapters.size(); index += 2) {
    const auto& [name, down, group] = adapters[index];
    CAPTURE(name);
    const Tensor weight = expected.gradient(name.substr(0, name.find("adapter")) + "weight");
    check_gradient(adapters[index + 1].value.grad(), weight.mm(down.detach().t()).mul(4), rounded);
  }
}

void check_real_models(const std::vector<std::string>& names) {
  const Scratch scratch;
  std::vector<std::unique_ptr<pretrained::ModelFiles>> models;
  std::vector<std::string> arguments{"stored", scratch.path()};
  for (const std::string& name : names) {
    const auto& model = models.emplace_back(hub_model(name));
    REQUIRE(model->find("model.safetensors"));
    arguments.push_back(model->find("config.json")->parent_path());
  }
  run_reference("hidden_states.py", arguments);
  for (std::size_t index = 0; index < names.size(); ++index) {
    CAPTURE(names[index]);
    const Expected expected(scratch.path(std::to_string(index)));
    CHECK(difference_in_states(*models[index], expected) < tolerance);
    CHECK(int8_error(names[index], expected, read_architecture(*models[index]).layers * 3 / 4) <
          0.15);
  }
}

constexpr auto minilm = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

}  // namespace

TEST_CASE("Every architecture and file layout gives the states and gradients of transformers") {
  const Scratch scratch;
  run_reference("hidden_states.py", {"small", scratch.path()});
  int models = 0;
  for (const fs::path& folder : fs::directory_iterator(scratch.path())) {
    CAPTURE(folder.filename());
    const Expected expected(folder);
    CHECK(difference_in_states(*pretrained::ModelFiles::open(folder, ""), expected) < tolerance);
    CHECK(int8_error(folder, expected, 3) < 0.1);
    check_tuning(folder, expected);
    ++models;
  }
  CHECK(models == 13);
}

TEST_CASE("MiniLM gives the states of transformers") { check_real_models({minilm}); }

TEST_CASE("A pipeline pins the commit of a model from the hub") {
  const std::string commit = hub_model(minilm)->commit();
  const Scratch saved;
  const Model trained({.transformer = minilm, .layers = {1}});
  trained.backbone.save(saved.path());
  CHECK(trained.backbone.identity() == hash(commit));
  const Model loaded({.transformer = minilm, .revision = "since-deleted", .layers = {1}},
                     {.device = "cpu"}, saved.path());
  CHECK(loaded.backbone.identity() == hash(commit));
}

// Gigabytes of weights. To see the differences: test-unit-transformer "[large]" --success
TEST_CASE("The large models give the states of transformers", "[.large]") {
  check_real_models({minilm, "FacebookAI/xlm-roberta-base", "FacebookAI/roberta-base",
                     "google-bert/bert-base-multilingual-cased",
                     "distilbert/distilbert-base-multilingual-cased"});
}

TEST_CASE("The paper's architectures give the states of transformers at full size", "[.large]") {
  const Scratch scratch;
  run_reference("hidden_states.py", {"paper", scratch.path()});
  for (const char* name : {"electra", "bert"}) {
    CAPTURE(name);
    const std::string folder = scratch.path(name);
    const Expected expected(folder);
    CHECK(difference_in_states(*pretrained::ModelFiles::open(folder, ""), expected) < tolerance);
    CHECK(largest_difference(Model({.transformer = folder}).read(expected.segments),
                             expected.states(12)) < 1e-2);
  }
}

}  // namespace rimando::test
