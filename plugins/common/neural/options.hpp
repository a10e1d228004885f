#pragma once

// What the neural encoders share, declared without LibTorch so that a config is checked without it.

#include <string>
#include <vector>

#include "rimando/schema.hpp"

namespace rimando::neural {

struct DeviceOptions {
  std::string device = "auto";
  std::string precision = "auto";
};

struct BackboneOptions {
  std::string transformer{};
  std::string revision{};
  std::vector<int> layers{};
  int segment = 256;
  int context = 0;
  std::string tuning = "frozen";
  int tuned_layers = 4;
  int adapter_rank = 8;
  std::string cache = "training";
  int batch_pieces = 16384;
};

struct TrainerOptions {
  int epochs = 24;
  int patience = 0;
  double rate = 2e-4;
  double transformer_rate = 1e-5;
  double warmup = 0;
  double transformer_warmup = 0.1;
  double weight_decay = 0;
  double transformer_weight_decay = 0.01;
  double clip = 1;
  int accumulate = 1;
};

/// An encoder's own options derive from this, and set their defaults in a constructor.
struct NeuralOptions : DeviceOptions, BackboneOptions, TrainerOptions {};  // NOLINT(*-inheritance)

/// Declares an option that cannot be changed under trained weights.
template <class Options, class Value, class Base>
OptionInfo& learning_option(Schema<Options>& schema, std::string_view name, Value Base::* member,
                            std::string_view help) {
  return schema.template option<Value>(name, member, help).affects(Affects::training);
}

/// Declares an option that reaches training only through the dev score that stops it early.
template <class Options, class Value>
OptionInfo& prediction_option(Schema<Options>& schema, std::string_view name,
                              Value Options::* member, std::string_view help) {
  return schema.option(name, member, help).only_after_training("patience");
}

template <class Options>
void declare_backbone(Schema<Options>& schema) {
  learning_option(schema, "transformer", &Options::transformer, "A Hugging Face name, or a folder")
      .type = "name or folder";
  learning_option(schema, "revision", &Options::revision,
                  "Its branch, tag or commit; trained weights pin the commit");
  learning_option(schema, "layers", &Options::layers,
                  "The layers whose outputs are averaged; those above them are not run")
      .at_least(1);
  learning_option(schema, "segment", &Options::segment, "Pieces that are read at once").at_least(8);
  learning_option(schema, "context", &Options::context,
                  "Pieces of a segment that repeat the end of the one before")
      .at_least(0);
  learning_option(schema, "tuning", &Options::tuning, "What is trained of the transformer")
      .one_of({"frozen", "top", "adapters", "full"});
  learning_option(schema, "tuned_layers", &Options::tuned_layers,
                  "How many of the top layers `top` and `adapters` train")
      .at_least(1);
  learning_option(schema, "adapter_rank", &Options::adapter_rank, "The rank of the adapters")
      .at_least(1)
      .at_most(256);
  schema
      .template option<std::string>("cache", &Options::cache,
                                    "When the outputs of frozen layers are kept on disk")
      .one_of({"training", "always", "never"})
      .affects(Affects::nothing);
  schema
      .template option<int>("batch_pieces", &Options::batch_pieces, "Pieces in one batch on a GPU")
      .at_least(1)
      .affects(Affects::nothing);
  schema.template option<std::string>("device", &Options::device, "`auto` is a GPU if there is one")
      .one_of({"auto", "cpu", "cuda", "cuda:N"});
  schema
      .template option<std::string>(
          "precision", &Options::precision,
          "`auto` is bf16 on a GPU that has it, and else float32; `fastest` on a CPU is int8 for "
          "frozen layers, and bf16 for the rest if the processor has it")
      .one_of({"auto", "fastest", "float32", "bf16", "int8"});
}

template <class Options>
void declare_trainer(Schema<Options>& schema) {
  learning_option(schema, "epochs", &Options::epochs, "Passes over the corpus").at_least(1);
  learning_option(schema, "patience", &Options::patience,
                  "Stop after so many epochs with no gain on dev, and keep the best; 0 keeps the "
                  "last, and holds no document out")
      .at_least(0);
  learning_option(schema, "rate", &Options::rate, "The head's peak learning rate").at_least(0);
  learning_option(schema, "transformer_rate", &Options::transformer_rate,
                  "The transformer's peak learning rate")
      .at_least(0);
  learning_option(schema, "warmup", &Options::warmup,
                  "The share of steps in which the head's rate rises, before it falls to 0")
      .at_least(0)
      .at_most(1);
  learning_option(schema, "transformer_warmup", &Options::transformer_warmup,
                  "The same for the transformer")
      .at_least(0)
      .at_most(1);
  learning_option(schema, "weight_decay", &Options::weight_decay, "AdamW's, on the head's matrices")
      .at_least(0);
  learning_option(schema, "transformer_weight_decay", &Options::transformer_weight_decay,
                  "The same for the transformer")
      .at_least(0);
  learning_option(schema, "clip", &Options::clip,
                  "The largest gradient norm, for head and transformer each; 0 for no limit")
      .at_least(0);
  learning_option(schema, "accumulate", &Options::accumulate, "Examples summed into one update")
      .at_least(1);
}

}  // namespace rimando::neural
