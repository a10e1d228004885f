#include "rimando/command.hpp"

#include <fmt/format.h>

#include <utility>

#include "common/neural/backend.hpp"
#include "options.hpp"
#include "rimando/corpora.hpp"
#include "rimando/registry.hpp"
#include "rimando/workers.hpp"

namespace rimando::pretrain {
namespace {

constexpr const char* command_name = "pretrain";

void declare_text(Schema<Options>& schema) {
  schema.option("text", &Options::text, "Files, folders and corpora of the catalogue");
  schema.option("catalogue", &Options::catalogue, "Files to lay over the corpus catalogue");
  schema
      .option("held_out", &Options::held_out,
              "The share of the text that is only measured on, up to 1,000 segments")
      .at_least(0)
      .at_most(0.5);
}

void declare_network(Schema<Options>& schema) {
  schema.option("start", &Options::start, "The transformer to go on from; without it, a fresh one")
      .type = "name or folder";
  schema.option("revision", &Options::revision, "Its branch, tag or commit");
  const auto size = [&](const char* name, int Options::* member, const char* help, int least,
                        int most) {
    schema.option(name, member, help).at_least(least).at_most(most);
  };
  size("layers", &Options::layers, "A fresh network's layers", 1, 128);
  size("width", &Options::width, "Its width", 2, 16384);
  size("heads", &Options::heads, "Its attention heads, which divide the width", 1, 256);
  size("inner_width", &Options::inner_width, "Its feed-forward width; 0 is four times the width", 0,
       65536);
  size("embedding_width", &Options::embedding_width, "Its embeddings' width; 0 is the width", 0,
       16384);
  size("positions", &Options::positions, "The longest segment that it can ever read", 8, 65536);
  size("vocabulary", &Options::vocabulary, "The most pieces to learn from the text", 16, 1000000);
  schema.option("lowercase", &Options::lowercase, "Whether those pieces ignore case");
  schema.option("tokenizer", &Options::tokenizer, "A transformer whose pieces to borrow instead")
      .type = "name or folder";
}

void declare_objective(Schema<Options>& schema) {
  schema.option("objective", &Options::objective, "ELECTRA's, or BERT's")
      .one_of({"replaced-tokens", "masked-tokens"});
  schema.option("masked", &Options::masked, "The share of a segment's pieces to be predicted")
      .at_least(0.01)
      .at_most(1);
  schema
      .option("generator", &Options::generator,
              "The transformer that replaces tokens; without it, a fresh one")
      .type = "name or folder";
  schema
      .option("generator_size", &Options::generator_size,
              "A fresh generator's width, as a share of the discriminator's")
      .at_least(0.01)
      .at_most(1);
  schema
      .option("discriminator_weight", &Options::discriminator_weight,
              "The weight of the discriminator's loss, against 1 for the generator's")
      .at_least(0);
}

void declare_training(Schema<Options>& schema) {
  schema.option("steps", &Options::steps, "Updates to make; 0 writes the network untrained")
      .at_least(0)
      .default_value = {};
  schema
      .option("operations", &Options::operations,
              "A budget of floating-point operations; with `steps` too, the shorter counts")
      .at_least(0)
      .default_value = {};
  schema.option("segment", &Options::segment, "Pieces that are read at once").at_least(8);
  schema.option("batch", &Options::batch, "Segments that run together").at_least(1).at_most(65536);
  schema.option("accumulate", &Options::accumulate, "Batches averaged into one update")
      .at_least(1)
      .at_most(65536);
  schema.option("rate", &Options::rate, "The peak learning rate").at_least(0);
  schema
      .option("warmup", &Options::warmup,
              "The share of steps in which the rate rises, before it falls to 0")
      .at_least(0)
      .at_most(1);
  schema.option("weight_decay", &Options::weight_decay, "AdamW's, on matrices").at_least(0);
  schema.option("clip", &Options::clip, "The largest gradient norm; 0 for no limit").at_least(0);
  schema.option("dropout", &Options::dropout, "In this run only, for states and attention")
      .at_least(0)
      .at_most(0.9);
  schema
      .option("report_every", &Options::report_every,
              "Steps between two checkpoints, each with its held-out losses")
      .at_least(1);
  schema.option("seed", &Options::seed, "Decides fresh weights, order, masks and dropout");
  schema.option<std::string>("device", &Options::device, "As for the neural encoders")
      .one_of({"auto", "cpu", "cuda", "cuda:N"});
  schema.option<std::string>("precision", &Options::precision, "As for the neural encoders")
      .one_of({"auto", "float32", "bf16"});
}

/// Where `key` is given, the `others` have no meaning: they are refused, and their defaults go.
void exclude(const Config& given, const char* key, std::initializer_list<const char*> others,
             Config& resolved, Problems& problems) {
  if (given[key].is_null() || given[key].as_string().empty()) {
    return;
  }
  for (const char* other : others) {
    if (!given[other].is_null()) {
      problems.add(given[other].location(),
                   fmt::format(R"("{}" does not go with "{}")", other, key),
                   fmt::format("remove one; \"{}: null\" removes an inherited key", other));
    }
    resolved.erase(other);
  }
}

void check_together(const Config& given, const Options& options, Problems& problems) {
  const auto place = [&](const char* key) {
    return given[key].is_null() ? given.location() : given[key].location();
  };
  if (options.text.empty()) {
    problems.add(place("text"), "there is no \"text\" to learn from",
                 "list files, folders or corpora of the catalogue");
  }
  if (options.steps < 0 && options.operations < 0) {
    problems.add(given.location(), "the length of training is not given",
                 R"(give "steps" or "operations")");
  }
  if (!options.generator.empty() && !options.detects_replacements()) {
    problems.add(place("generator"), "only the objective replaced-tokens has a generator",
                 "remove \"generator\"");
  }
  if (!options.start.empty()) {
    return;
  }
  if (!options.revision.empty()) {
    problems.add(place("revision"), R"("revision" is that of "start", which is not given)");
  }
  if (options.width % options.heads != 0) {
    problems.add(
        place("width"),
        fmt::format("a width of {} does not divide among {} heads", options.width, options.heads),
        R"(make "width" a multiple of "heads")");
  }
  if (options.segment > options.positions) {
    problems.add(place("segment"),
                 fmt::format("\"segment\" is {}, and the network has {} positions", options.segment,
                             options.positions),
                 "lower it, or raise \"positions\"");
  }
}

class Pretrain final : public Command {
 public:
  using Options = pretrain::Options;

  /// Its options are the keys of the config that it is given.
  static void declare(Schema<Options>& schema) {
    schema.summary("Pre-train a transformer on plain text");
    declare_text(schema);
    declare_network(schema);
    declare_objective(schema);
    declare_training(schema);
  }

  Pretrain(const Options& /*defaults*/, Context context) : context_(std::move(context)) {}

  [[nodiscard]] Usage usage() const override {
    return {.operands = "CONFIG",
            .fewest_operands = 1,
            .most_operands = 1,
            .flags = {{"out", "DIR", "The model's folder (default: runs/ and the config's name)"},
                      set_flag,
                      threads_flag}};
  }

  [[nodiscard]] int run(const Arguments& arguments) const override {
    const Options options = read(arguments.config());
    const std::size_t threads = Workers(arguments.threads()).size();
    const auto pretraining =
        Context::downcast<Pretraining>(neural::make_in_backend(command_name, options, context_));
    print(pretraining->run(arguments.out_folder(), threads));
    return 0;
  }

  [[nodiscard]] std::optional<Config> check(const Config& config) const override {
    const bool is_ours = config["pipeline"].is_null() &&
                         !(config["text"].is_null() && config["objective"].is_null());
    return is_ours ? std::optional(read(config).config) : std::nullopt;
  }

 private:
  [[nodiscard]] Options read(const Config& given) const {
    if (!given["use"].is_null()) {
      throw ConfigError(given["use"].location(), "pre-training has no option \"use\"",
                        R"(choose with "objective" and "start")");
    }
    Config choice = given;
    choice.set("use", Config::scalar(command_name));
    Config resolved = context_.registry().resolve(kind, choice);
    resolved.erase("use");

    Schema<Options> schema;
    declare(schema);
    Options options = schema.read(resolved);
    Problems problems;
    exclude(given, "start",
            {"layers", "width", "heads", "inner_width", "embedding_width", "positions",
             "vocabulary", "lowercase", "tokenizer"},
            resolved, problems);
    exclude(given, "tokenizer", {"vocabulary", "lowercase"}, resolved, problems);
    exclude(given, "generator", {"generator_size"}, resolved, problems);
    check_together(given, options, problems);
    problems.throw_if_any();
    for (const DataName& name : options.text) {
      problems.attempt([&] { check_corpus(name.config, resolved["catalogue"]); });
    }
    problems.throw_if_any();
    options.config = std::move(resolved);
    return options;
  }

  Context context_;
};

}  // namespace
}  // namespace rimando::pretrain

RIMANDO_LIBRARY(library) { library.add<rimando::pretrain::Pretrain>("pretrain"); }
