#include "common/neural/trainer.hpp"

#include <sys/resource.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <catch2/matchers/catch_matchers_vector.hpp>
#include <csignal>
#include <functional>
#include <limits>

#include "common/neural/training/optimiser.hpp"
#include "rimando/io.hpp"
#include "rimando/registry.hpp"
#include "support/environment.hpp"
#include "support/examples.hpp"

namespace rimando::neural {
namespace {

using Catch::Matchers::Approx;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Floats = std::vector<float>;

Tensor floats(const Floats& values) { return to_tensor(values, at::kCPU); }

void set_gradient(const Tensor& weight, const Floats& gradient) {
  weight.flatten().dot(floats(gradient)).backward();
}

Example two_mentions() {
  Example example;
  Document& document = example.document;
  document.text = "a b";
  document.nodes = {{.form = "a", .span = {0, 1}}, {.form = "b", .span = {2, 3}}};
  document.sentences = {{.nodes = {0, 2}}};
  document.add_layer(layer::words);
  example.gold = {{make_mention({0, 1}), make_mention({1, 2})}, {{.mentions = {0, 1}}}};
  return example;
}

/// Pulls a vector towards noisy targets, in epochs of uneven length. As an encoder it links its two
/// words after `good_epoch` alone.
class Toy final : public Course, public Encoder {
 public:
  TrainerOptions options{.epochs = 5, .rate = 0.1, .accumulate = 2};
  Hash identity = 1;
  int good_epoch = 0;
  std::function<Tensor(const Tensor& loss)> spoil;
  /// As each epoch of this run began.
  std::vector<Floats> seen;

  Floats train(test::ExampleTraining& training) {
    const Context context(Registry::standard());
    const Device device({.device = "cpu"});
    fit(*this,
        {options, &device, &parameters_, split_for(options, training), identity, "", this,
         &context},
        training);
    return to_floats(weight_);
  }

  std::size_t plan_epoch(Random& random) override {
    seen.push_back(to_floats(weight_));
    targets_.resize(3 + random.below(3));
    std::ranges::generate(targets_, [&] { return random.uniform(); });
    return targets_.size();
  }

  Tensor loss(std::size_t step, Noise& noise) override {
    const Tensor value = noise.drop(weight_, 0.3).sub(targets_[step]).square().sum();
    return spoil && seen.size() == 3 ? spoil(value) : value;
  }

  void process(Document& document, const Workers& /*workers*/) const override {
    document.mentions = two_mentions().gold.mentions;
    const float score = std::ssize(seen) == good_epoch ? 1 : -1;
    document.links.candidates = {{}, {{0, score}}};
  }

 private:
  using Encoder::train;

  Parameters parameters_{at::kCPU, 1};
  Tensor weight_ = parameters_.normal("weight", {8}, 1);
  Floats targets_;
};

TEST_CASE("AdamW takes the steps that its equations give") {
  Parameters parameters(at::kCPU, 1);
  const Tensor matrix = parameters.add("matrix", floats({2}).view({1, 1}));
  const Tensor vector = parameters.add("vector", floats({2}));
  const Tensor late = parameters.add("late", floats({2}));
  const Tensor lower = parameters.add("lower", floats({2, 2}), Group::transformer);
  Optimiser optimiser(parameters, {.rate = 0.1,
                                   .transformer_rate = 0.01,
                                   .transformer_warmup = 0,
                                   .weight_decay = 0.5,
                                   .clip = 1});

  // The head's norm of 5 is clipped to 1. The transformer's is not, and its second gradient is as
  // large as epsilon. A first step is the rate times g / (|g| + epsilon).
  set_gradient(matrix, {3});
  set_gradient(vector, {-4});
  set_gradient(lower, {0.5F, 1e-6F});
  CHECK_THAT(to_floats(optimiser.update(0))[0], WithinAbs(5.5, 1e-5));
  CHECK_THAT(to_floats(matrix)[0], WithinAbs(2 * 0.95 - 0.1, 1e-5));
  CHECK_THAT(to_floats(vector)[0], WithinAbs(2.1, 1e-5));
  CHECK_THAT(to_floats(lower), Approx(Floats{1.99F, 1.995F}).margin(1e-5F).epsilon(0));
  CHECK(to_floats(late)[0] == 2);

  // At half the rate, gradients of 0.6 and then 0.2 give a mean of 0.074 / 0.19 and a square of
  // 0.00039964 / 0.001999, so a step of 0.87106.
  set_gradient(matrix, {0.2F});
  set_gradient(late, {0.1F});
  optimiser.update(0.5);
  CHECK_THAT(to_floats(matrix)[0], WithinAbs(1.8 * 0.975 - 0.05 * 0.87106, 1e-5));
  CHECK_THAT(to_floats(vector)[0], WithinAbs(2.1, 1e-5));
  CHECK_THAT(to_floats(late)[0], WithinAbs(1.95, 1e-5));
}

TEST_CASE("the rate rises through the warm-up, and then falls to nothing") {
  CHECK(rate_factor(0.125, 0.25) == 0.5);
  CHECK(rate_factor(0.25, 0.25) == 1);
  CHECK(rate_factor(0.625, 0.25) == 0.5);
  CHECK(rate_factor(0, 0) == 1);
}

TEST_CASE("first weights follow from the seed and the name, and only a fitting file is loaded") {
  const test::Scratch scratch;
  Parameters saved(at::kCPU, 1);
  saved.normal("other", {3}, 1);
  const Tensor drawn = saved.normal("weight", {101, 99}, 0.5);
  CHECK(drawn.equal(Parameters(at::kCPU, 1).normal("weight", {101, 99}, 0.5)));
  CHECK_THAT(to_floats(drawn.std())[0], WithinAbs(0.5, 0.02));
  CHECK_THAT(to_floats(drawn.mean())[0], WithinAbs(0, 0.02));
  saved.save(scratch.path("file"));

  Parameters loaded(at::kCPU, 2);
  const Tensor weight = loaded.normal("weight", {101, 99}, 0.5);
  CHECK_THROWS_WITH(loaded.load(scratch.path("file")), ContainsSubstring("no use for"));
  CHECK_FALSE(weight.equal(drawn));
  SECTION("fitting") {
    loaded.normal("other", {3}, 1);
    loaded.load(scratch.path("file"));
    CHECK(weight.equal(drawn));
  }
  SECTION("misshapen") {
    loaded.normal("other", {4}, 1);
    CHECK_THROWS_WITH(loaded.load(scratch.path("file")), ContainsSubstring("[3], where [4]"));
  }
  SECTION("missing") {
    loaded.normal("third", {4}, 1);
    CHECK_THROWS_WITH(loaded.load(scratch.path("file")), ContainsSubstring("\"third\" is missing"));
  }
}

TEST_CASE("a run that fails in its third epoch says why, and resumes to the same weights") {
  const test::Scratch scratch;
  test::ExampleTraining unbroken({two_mentions()});
  const Floats expected = Toy().train(unbroken);

  test::ExampleTraining training({two_mentions()}, scratch.path("checkpoints"));
  Toy failing;
  SECTION("a loss that is no number") {
    failing.spoil = [](const Tensor& loss) {
      return loss.mul(std::numeric_limits<float>::quiet_NaN());
    };
    CHECK_THROWS_WITH(failing.train(training),
                      ContainsSubstring("the loss is no longer") && ContainsSubstring("\"rate\""));
  }
  SECTION("a finite loss with an infinite gradient") {
    failing.spoil = [](const Tensor& loss) { return loss.sub(loss.detach()).sqrt(); };
    CHECK_THROWS_WITH(failing.train(training), ContainsSubstring("the gradient is no longer"));
  }
  SECTION("no room for the checkpoint") {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    failing.spoil = [&](const Tensor& loss) {
      const rlimit small{100, usual.rlim_max};
      setrlimit(RLIMIT_FSIZE, &small);
      return loss;
    };
    std::string message;
    try {
      failing.train(training);
    } catch (const Error& error) {
      message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK_THAT(message,
               ContainsSubstring("epoch 3") && ContainsSubstring("checkpoint.safetensors"));
  }

  Toy resumed;
  CHECK(resumed.train(training) == expected);
  CHECK(resumed.seen.size() == 3);
  Toy finished;
  CHECK(finished.train(training) == expected);
  CHECK(finished.seen.empty());
}

TEST_CASE("a checkpoint that is damaged or another run's is not used") {
  const test::Scratch scratch;
  test::ExampleTraining first({two_mentions()}, scratch.path());
  Toy().train(first);
  const std::string file = scratch.path("checkpoint.safetensors");
  std::string bytes = read_bytes(file);

  Toy toy;
  Example example = two_mentions();
  std::uint64_t seed = 1;
  SECTION("an option") { toy.options.clip = 2; }
  SECTION("the model") { toy.identity = 2; }
  SECTION("the seed") { seed = 2; }
  SECTION("a word") { example.document.nodes[0].form = "c"; }
  SECTION("the gold") { example.gold.mentions[0] = make_mention({0, 2}); }
  SECTION("one bit") { bytes.back() ^= 1; }
  SECTION("its end") { bytes.resize(bytes.size() / 2); }
  write_file(file, bytes);
  test::ExampleTraining second({example}, scratch.path(), seed);
  toy.train(second);
  CHECK(toy.seen.size() == 5);
}

TEST_CASE("early stopping keeps the best weights, across a resumption too") {
  const test::Scratch scratch;
  test::ExampleTraining training({two_mentions()}, scratch.path());
  training.dev = {two_mentions()};
  const auto patient = [](Toy& toy) {
    toy.options.epochs = 9;
    toy.options.patience = 3;
  };
  Toy toy;
  patient(toy);
  toy.good_epoch = 2;
  SECTION("in one run") {
    const Floats kept = toy.train(training);
    REQUIRE(toy.seen.size() == 5);
    CHECK(kept == toy.seen[2]);
  }
  SECTION("in two") {
    toy.spoil = [](const Tensor& /*loss*/) -> Tensor { throw Error("stopped"); };
    CHECK_THROWS(toy.train(training));
    Toy resumed;
    patient(resumed);
    CHECK(resumed.train(training) == toy.seen.at(2));
    CHECK(resumed.seen.size() == 3);
  }
}

TEST_CASE("a corpus with no link is refused") {
  Example example = two_mentions();
  example.gold.entities = {{.mentions = {0}}, {.mentions = {1}}};
  test::ExampleTraining training({example});
  CHECK_THROWS_WITH(split_for({}, training), ContainsSubstring("no training document has two"));
}

}  // namespace
}  // namespace rimando::neural
