#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>
#include <sys/resource.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "fixture.hpp"
#include "support/environment.hpp"
#include "support/tiny_transformer.hpp"

namespace rimando::test {
namespace {

using namespace neural;
using Catch::Matchers::ContainsSubstring;
namespace fs = std::filesystem;

/// Of several lengths, some with context.
std::vector<Segment> some_segments(std::uint64_t seed = 1) {
  Random random(seed);
  std::vector<Segment> segments;
  for (const std::uint32_t length : {9, 30, 3, 30, 17, 12}) {
    const std::uint32_t lead = length > 10 ? 4 : 1;
    Segment& segment =
        segments.emplace_back(Segment{.lead = lead, .pieces = {.end = length - lead - 1}});
    while (segment.ids.size() < length) {
      segment.ids.push_back(static_cast<pretrained::PieceId>(5 + random.below(200)));
    }
  }
  return segments;
}

/// Four layers, and a cache of their own.
struct Tiny {
  Tiny() { ::setenv("RIMANDO_CACHE", scratch.path("cache").c_str(), 1); }
  Tiny(const Tiny&) = delete;
  Tiny& operator=(const Tiny&) = delete;
  ~Tiny() { ::unsetenv("RIMANDO_CACHE"); }

  [[nodiscard]] std::vector<fs::path> cached_files() const {
    std::vector<fs::path> files;
    std::error_code absent;
    for (const auto& entry : fs::recursive_directory_iterator(scratch.path("cache"), absent)) {
      if (entry.is_regular_file()) {
        files.push_back(entry);
      }
    }
    return files;
  }

  void configure(const char* key, const nlohmann::json& value) const {
    const std::string file = scratch.path("model/config.json");
    auto config = nlohmann::json::parse(read_bytes(file));
    config[key] = value;
    write_file(file, config.dump());
  }

  Scratch scratch;
  BackboneOptions options{.transformer = write_tiny_transformer(scratch.path("model"), 1, 4),
                          .layers = {1, 2, 4},
                          .tuned_layers = 2};
  std::vector<Segment> segments = some_segments();
};

void require_cuda() {
  if (at::getNumGPUs() == 0) {
    REQUIRE(std::getenv("RIMANDO_REQUIRE_CUDA") == nullptr);
    SKIP("needs a GPU");
  }
}

}  // namespace

TEST_CASE_METHOD(Tiny, "Every tuning starts as the average of the layers' own rows") {
  Tensor average = at::zeros({}, at::kFloat);
  for (const int layer : options.layers) {
    const Model single({.transformer = options.transformer, .layers = {layer}, .tuning = "full"});
    std::vector<Tensor> own;
    for (const Segment& segment : segments) {
      const auto length = static_cast<std::uint32_t>(segment.ids.size());
      own.push_back(single.read({{.ids = segment.ids, .lead = 0, .pieces = {.end = length}}})
                        .slice(0, segment.lead, -1));
    }
    average = average.add(at::cat(own).div(3));
  }
  options.tuning = GENERATE("frozen", "top", "adapters", "full");
  options.tuned_layers = GENERATE(1, 2, 3, 9);
  options.batch_pieces = 70;
  CAPTURE(options.tuning, options.tuned_layers);
  const Model model(options);
  const Tensor states = model.read(segments);
  CHECK(largest_difference(states, average) < 3e-3);
  CHECK(largest_difference(model.read(segments, 3), states) == 0);
  CHECK(largest_difference(model.learn(segments), states) < 1e-5);
  // A difference in the last bit of a float32 can move a float16 by a step.
  CHECK(largest_difference(at::cat(model.backbone.read_batched(pointers(segments))), states) <
        (options.tuning == "full" ? 1e-5 : 3e-3));
  CHECK(model.backbone.read({}, Workers()).empty());
  CHECK(model.learn({}).size(0) == 0);
}

TEST_CASE_METHOD(Tiny, "int8 stays near float32, on any number of threads and under any tuning") {
  options.tuning = GENERATE("frozen", "top", "adapters");
  const Model model(options, {.precision = "int8"});
  const Tensor states = model.read(segments);
  const double difference = largest_difference(states, Model(options).read(segments));
  CHECK(difference > 0);
  CHECK(difference < 0.2);
  CHECK(largest_difference(model.read(segments, 3), states) == 0);
  CHECK(largest_difference(model.learn(segments), states) < 1e-5);
  CHECK_THROWS_WITH(Device({.device = "cuda", .precision = "int8"}),
                    ContainsSubstring("is for the CPU"));
}

TEST_CASE_METHOD(Tiny, "int8 weights are made once, and again when their cache fails") {
  const auto read = [&] { return Model(options, {.precision = "int8"}).read(segments); };
  const Tensor first = read();
  const std::vector<fs::path> files = cached_files();
  REQUIRE(files.size() == 4);
  // An entry that is stored again replaces the file, and leaves this link to the old one.
  fs::create_hard_link(files[0], scratch.path("link"));
  const std::string whole = read_bytes(files[1]);
  write_file(files[1], whole.substr(0, whole.size() / 2));
  CHECK(largest_difference(read(), first) == 0);
  CHECK(fs::hard_link_count(files[0]) == 2);
  CHECK((read_bytes(files[1]) == whole));

  fs::remove_all(scratch.path("cache"));
  write_file(scratch.path("cache"), "not a folder");
  CHECK(largest_difference(read(), first) == 0);
}

TEST_CASE_METHOD(Tiny, "The cache tells int8 from float32, and one transformer from another") {
  options.cache = "always";
  const Tensor exact = Model(options).read(segments);
  const Tensor rounded = Model(options, {.precision = "int8"}).read(segments);
  CHECK(largest_difference(rounded, exact) > 0);
  options.transformer = write_tiny_transformer(scratch.path("other"), 2, 4);
  CHECK(largest_difference(Model(options, {.precision = "int8"}).read(segments),
                           Model(options).read(segments)) < 0.2);
}

TEST_CASE_METHOD(Tiny, "Only what is tuned, in the layers that run, becomes a parameter") {
  options.layers = {3};
  const auto count = [&](const char* tuning, std::string_view part) {
    options.tuning = tuning;
    return std::ranges::count_if(Model(options).parameters.all(), [&](const Parameter& parameter) {
      return parameter.group == Group::transformer &&
             parameter.name.find(part) != std::string::npos;
    });
  };
  CHECK(count("frozen", "") == 0);
  CHECK(count("top", "") == 32);
  CHECK(count("top", "layer.1.") == 16);
  CHECK(count("top", "layer.2.") == 16);
  CHECK(count("adapters", "") == 24);
  CHECK(count("full", "") == 5 + 3 * 16);
}

TEST_CASE_METHOD(Tiny, "Adapters start as the identity") {
  options.tuning = "top";
  const Tensor plain = Model(options).read(segments);
  options.tuning = "adapters";
  CHECK(largest_difference(Model(options).read(segments), plain) < 1e-6);
}

TEST_CASE_METHOD(Tiny, "Trained tensors take effect when they are loaded") {
  options.tuning = GENERATE("top", "adapters", "full");
  const Model trained(options);
  const Tensor before = trained.read(segments);
  trained.learn(segments);
  for (const Parameter& parameter : trained.parameters.all()) {
    parameter.value.detach().sub_(parameter.value.grad(), 1e-2);
  }
  CHECK(largest_difference(trained.read(segments), before) > 0.05);
  trained.backbone.save(scratch.path());
  trained.parameters.save(scratch.path("weights"));

  Model loaded(options, {.device = "cpu"}, scratch.path());
  loaded.parameters.load(scratch.path("weights"));
  CHECK(largest_difference(loaded.read(segments), trained.read(segments)) == 0);
}

TEST_CASE_METHOD(Tiny, "Dropout follows the seed, and spares frozen layers") {
  const Model frozen(options);
  CHECK(largest_difference(frozen.learn(segments, Noise(1)), frozen.read(segments)) == 0);
  options.tuning = "top";
  const Model top(options);
  CHECK(largest_difference(top.learn(segments, Noise(1)), top.learn(segments, Noise(1))) == 0);
  CHECK(largest_difference(top.learn(segments, Noise(1)), top.learn(segments, Noise(2))) > 0.1);

  // Attention is spelled out for dropout. This rate is too low to drop anything.
  configure("hidden_dropout_prob", 0);
  configure("attention_probs_dropout_prob", 1e-9);
  const Model calm(options);
  CHECK(largest_difference(calm.learn(segments, Noise(1)), calm.read(segments)) < 1e-5);
}

TEST_CASE_METHOD(Tiny, "A cache hit gives exactly what a miss does, without running the layers") {
  options.tuning = GENERATE("frozen", "top", "adapters");
  options.layers = GENERATE(std::vector{4}, std::vector{1, 2, 4});
  Model model(options);
  const Tensor read = model.read(segments);
  const Tensor learnt = model.learn(segments);
  const Tensor other = model.read(some_segments(2));
  CHECK(cached_files().empty());
  model.backbone.prepare(pointers(segments), Workers(2));
  CHECK(cached_files().size() == segments.size());

  // The weights are mapped, so this spoils the word embeddings under the model.
  std::fstream file(scratch.path("model/model.safetensors"));
  std::uint64_t header = 0;
  file.read(reinterpret_cast<char*>(&header), sizeof header);
  file.seekp(static_cast<std::streamoff>(sizeof header + header));
  file << std::string(200 * TinyTransformer::width * sizeof(float), '\0') << std::flush;
  REQUIRE(largest_difference(model.read(some_segments(2)), other) > 0.1);
  CHECK(largest_difference(model.read(segments), read) == 0);
  CHECK(largest_difference(model.learn(segments), learnt) == 0);
  CHECK(cached_files().size() == segments.size());
}

TEST_CASE_METHOD(Tiny, "Damaged cache entries are computed again") {
  options.cache = "always";
  const Model model(options);
  const Tensor states = model.read(segments);
  const std::vector<fs::path> files = cached_files();
  REQUIRE(files.size() == segments.size());
  const std::string whole = read_bytes(files[0]);
  std::string flipped = whole;
  flipped[11] = static_cast<char>(~flipped[11]);
  write_file(files[0], flipped);
  fs::resize_file(files[1], fs::file_size(files[1]) - 1);
  fs::resize_file(files[2], 0);
  write_file(files[3], read_bytes(files[4]));
  CHECK(largest_difference(model.read(segments), states) == 0);
  CHECK(read_bytes(files[0]) == whole);
}

TEST_CASE_METHOD(Tiny, "The cache keeps apart all that changes the outputs") {
  options.cache = "always";
  const auto new_files = [&](const char* precision = "float32") {
    const std::size_t before = cached_files().size();
    Model(options, {.device = "cpu", .precision = precision}).learn({segments.front()});
    return cached_files().size() - before;
  };
  CHECK(new_files() == 1);
  CHECK(new_files() == 0);
  CHECK(new_files("bf16") == 1);
  options.layers = {1, 4};
  CHECK(new_files() == 1);
  options.tuning = "top";
  CHECK(new_files() == 1);
  options.tuning = "adapters";
  CHECK(new_files() == 0);
  options.tuned_layers = 1;
  CHECK(new_files() == 1);
  write_tiny_transformer(options.transformer, 2, 4);
  CHECK(new_files() == 1);
  options.transformer = write_tiny_transformer(scratch.path("copy"), 2, 4);
  CHECK(new_files() == 0);
}

TEST_CASE_METHOD(Tiny, "Training without a cache writes nothing, and gets the same states") {
  Model cached(options);
  options.cache = "never";
  Model uncached(options);
  uncached.backbone.prepare(pointers(segments), Workers(2));
  const Tensor states = uncached.learn(segments);
  CHECK(cached_files().empty());
  cached.backbone.prepare(pointers(segments), Workers());
  CHECK(largest_difference(cached.learn(segments), states) == 0);
}

TEST_CASE_METHOD(Tiny, "A cache that cannot be written is an error, and stays usable") {
  Model model(options);
  const Tensor states = model.read(segments);
  rlimit usual{};
  ::getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{.rlim_cur = 700, .rlim_max = usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &tight);
  std::string message;
  try {
    model.backbone.prepare(pointers(segments), Workers());
  } catch (const Error& error) {
    message = error.what();
  }
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  CHECK_THAT(message, ContainsSubstring("cannot write") && ContainsSubstring("RIMANDO_CACHE"));
  CHECK(cached_files().empty());
  model.backbone.prepare(pointers(segments), Workers());
  CHECK(largest_difference(model.read(segments), states) == 0);

  ::setenv("RIMANDO_CACHE", scratch.write("file", "").c_str(), 1);
  CHECK_THROWS_WITH(model.backbone.prepare(pointers(segments), Workers()),
                    ContainsSubstring("cannot make the cache"));
}

TEST_CASE_METHOD(Tiny, "A pipeline refuses a folder that has changed since its training") {
  const std::string folder = options.transformer;
  options.transformer = fs::relative(folder);
  Model(options).backbone.save(scratch.path());
  options.transformer = "elsewhere";
  const auto load = [&] {
    return Model(options, {.device = "cpu"}, scratch.path()).read(segments);
  };
  scratch.write("model/README.md", "A tiny model.");
  CHECK_NOTHROW(load());
  write_tiny_transformer(folder, 2, 4);
  CHECK_THROWS_WITH(load(), ContainsSubstring("has changed"));
  fs::remove_all(folder);
  CHECK_THROWS_WITH(load(), ContainsSubstring("is no longer there"));
}

TEST_CASE_METHOD(Tiny, "A model that cannot be run says why") {
  const auto [key, value, words] = GENERATE(table<const char*, const char*, const char*>({
      {"model_type", R"("deberta-v2")", R"(architecture "deberta-v2" is not supported)"},
      {"position_embedding_type", R"("relative_key")", R"("relative_key" is not supported)"},
      {"hidden_act", R"("mish")", R"(activation "mish" is not supported)"},
      {"is_decoder", "true", "is_decoder"},
      {"hidden_size", "null", R"(config.json: "hidden_size" is missing)"},
      {"hidden_size", R"("wide")", "wrong type"},
      {"num_attention_heads", "0", "cannot be 0"},
      {"num_attention_heads", "5", "does not divide"},
      {"intermediate_size", "65", "has the shape [64, 32], and config.json calls for [65, 32]"},
      {"num_hidden_layers", "5", R"("encoder.layer.4.attention.self.query.weight" is missing)"},
      {"vocab_size", "100", "the embedding table only 100"},
      {"max_position_embeddings", "128", R"("segment" is 256)"},
  }));
  configure(key, nlohmann::json::parse(value));
  options.layers = {};
  CHECK_THROWS_WITH(Model(options), ContainsSubstring(words));
}

TEST_CASE_METHOD(Tiny, "Options are checked against the model") {
  options.layers = {2, 5};
  CHECK_THROWS_WITH(Model(options), ContainsSubstring("1 to 4"));
  CHECK_THROWS_AS(Model(BackboneOptions()), ConfigError);

  // The file lacks a fifth layer, which nobody reads.
  configure("num_hidden_layers", 5);
  options.layers = {4};
  options.segment = 512;
  CHECK_NOTHROW(Model(options));
  configure("model_type", "roberta");
  CHECK_THROWS_WITH(Model(options), ContainsSubstring("510 positions"));
  scratch.write("model/config.json", "{");
  CHECK_THROWS_WITH(Model(options), ContainsSubstring("not a JSON object"));
}

TEST_CASE("A device is named exactly, and a GPU must be there") {
  for (const char* name : {"gpu", "cuda:", "cuda:-1", "cuda:0x", ""}) {
    CHECK_THROWS_AS(Device({.device = name}), ConfigError);
  }
  CHECK_THROWS_WITH(Device({.device = "cuda:300"}),
                    ContainsSubstring("no GPU") && ContainsSubstring("this LibTorch"));
  CHECK(Device({}).is_cpu() == (at::getNumGPUs() == 0));
}

TEST_CASE("Prediction has one thread and no gradients, also inside training") {
  const Device device({.device = "cpu"});
  const auto runs_on = [](int threads) {
    const std::string info = at::get_parallel_info();
    const std::string mkl = "mkl_get_max_threads() : ";
    const std::size_t found = info.find(mkl);
    return at::get_num_threads() == threads &&
           (found == std::string::npos || std::stoi(info.substr(found + mkl.size())) == threads);
  };
  const Tensor weight = at::zeros({1}, at::kFloat).set_requires_grad(true);
  device.learn("nothing", 3, [&] {
    device.predict("nothing", [&] {
      CHECK(runs_on(1));
      CHECK_FALSE(weight.exp().requires_grad());
    });
    CHECK(runs_on(3));
    bool alone = false;
    std::thread([&] { device.predict("nothing", [&] { alone = runs_on(1); }); }).join();
    CHECK(alone);
    CHECK(runs_on(3));
    CHECK(weight.exp().requires_grad());
  });
}

TEST_CASE("LibTorch's failures become errors, and lack of memory names the options") {
  const Device device({.device = "cpu"});
  CHECK_THROWS_WITH(device.predict("the width", [] { at::empty({1LL << 55}, at::kFloat); }),
                    ContainsSubstring("out of memory") && ContainsSubstring("lower the width"));
  CHECK_THROWS_AS(device.learn("nothing", 1, [] { at::zeros({2}).view({3}); }), Error);
}

TEST_CASE_METHOD(Tiny, "bf16 holds inside a pass alone, and stays near float32") {
  options.tuning = GENERATE("frozen", "top", "adapters", "full");
  const Model model(options, {.device = "cpu", .precision = "bf16"});
  const Tensor square = at::zeros({2, 2}, at::kFloat);
  model.device.predict("nothing", [&] {
    model.device.in_float32([&] { CHECK(square.mm(square).scalar_type() == at::kFloat); });
    CHECK(square.mm(square).scalar_type() == at::kBFloat16);
  });
  CHECK(square.mm(square).scalar_type() == at::kFloat);

  const Tensor exact = Model(options).read(segments);
  for (const Tensor& states : {model.read(segments), model.learn(segments),
                               at::cat(model.backbone.read_batched(pointers(segments)))}) {
    CHECK(states.scalar_type() == at::kFloat);
    CHECK(largest_difference(states, exact) > 1e-3);
    CHECK(largest_difference(states, exact) < 0.1);
  }
  CHECK(model.learn(segments, Noise(1)).isfinite().all().item<bool>());
}

TEST_CASE_METHOD(Tiny, "On cuda, states and gradients are those of the CPU", "[cuda]") {
  require_cuda();
  options.tuning = GENERATE("frozen", "top", "adapters", "full");
  options.batch_pieces = 70;
  const auto [precision, tolerance] =
      GENERATE(table<const char*, double>({{"float32", 5e-3}, {"bf16", 0.1}}));
  CAPTURE(options.tuning, precision);
  const Model cpu(options);
  Model gpu(options, {.device = "cuda", .precision = precision});
  const Tensor missed = gpu.read(segments);
  CHECK(missed.is_cuda());
  CHECK(largest_difference(missed, cpu.read(segments)) < tolerance);
  gpu.backbone.prepare(pointers(segments), Workers(2));
  CHECK(largest_difference(gpu.read(segments), missed) == 0);
  CHECK(largest_difference(gpu.learn(segments), cpu.learn(segments)) < tolerance);
  for (std::size_t index = 0; index < cpu.parameters.all().size(); ++index) {
    const Tensor expected = cpu.parameters.all()[index].value.grad();
    CHECK(largest_difference(gpu.parameters.all()[index].value.grad(), expected) <
          tolerance * (1 + expected.abs().max().item<double>()));
  }
  CHECK(largest_difference(gpu.learn(segments, Noise(1)), gpu.learn(segments, Noise(1))) < 1e-5);
}

TEST_CASE("On cuda, lack of memory names the options", "[cuda]") {
  require_cuda();
  const Device device({.device = "cuda:0"});
  const auto options = at::TensorOptions(at::kFloat).device(device.where());
  CHECK_THROWS_WITH(device.predict("the width", [&] { at::empty({1LL << 42}, options); }),
                    ContainsSubstring("the GPU ran out") && ContainsSubstring("lower the width"));
}

}  // namespace rimando::test
