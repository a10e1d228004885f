#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "common/neural/int8/layer.hpp"
#include "common/neural/parameters.hpp"
#include "common/neural/transformer/architecture.hpp"
#include "common/neural/transformer/attention.hpp"
#include "common/neural/transformer/checkpoint.hpp"

namespace rimando::neural {

/// How much of a transformer runs, and how much of that learns.
struct Extent {
  int layers = 0;
  /// The layers above these learn.
  int frozen_layers = 0;
  bool tunes_embeddings = false;
  /// When above 0, layers learn through adapters alone (LoRA: Hu et al. 2021).
  int adapter_rank = 0;
  /// Of the layers' matrices that do not learn. Autocast would cast them at every product.
  at::ScalarType frozen_type = at::kFloat;
  /// If not empty, the frozen layers are int8, and are cached under this name of the checkpoint.
  std::string int8_name{};
};

/// [rows, width]. May overwrite `values`.
Tensor activate(Tensor values, Activation activation);

struct Norm {
  Tensor scale;
  Tensor shift;
  double epsilon = 0;

  [[nodiscard]] Tensor operator()(const Tensor& input) const;
};

/// Gives the tensor that has a name in the bare model, in the shape that is asked for.
using TensorSource = std::function<Tensor(const std::string& name, at::IntArrayRef shape)>;

/// The encoder of BERT and its kin, on the device of `parameters`, to which it adds what learns.
class Network {
 public:
  Network(const Architecture& architecture, const Checkpoint& checkpoint, const Extent& extent,
          Parameters& parameters);
  /// All its layers, on tensors that the caller owns, and may share with another network.
  Network(const Architecture& architecture, const TensorSource& source);

  /// [rows, width] in float32: what enters the first layer.
  [[nodiscard]] Tensor embed(const SegmentBatch& batch, Noise& noise) const;
  /// The output of layer `number`, counted from 1, given that of the one below.
  [[nodiscard]] Tensor run_layer(int number, const Tensor& states, const SegmentBatch& batch,
                                 Noise& noise) const;

 private:
  struct Projection {
    Linear base;
    /// An adapter, if defined: [rank, inputs] and [outputs, rank].
    Tensor down{};
    Tensor up{};

    [[nodiscard]] Tensor operator()(const Tensor& input) const;
  };

  struct Layer {
    Projection query;
    Projection key;
    Projection value;
    Projection merge;
    Norm attention_norm;
    Projection expand;
    Projection contract;
    Norm output_norm;
  };

  class Loader;

  /// All that lies below the layers, but for the words.
  void load_embeddings(const Loader& load);
  void load_int8_layers(const Checkpoint& checkpoint, const Extent& extent);

  Architecture architecture_;
  Table words_;
  Tensor positions_;
  Tensor token_types_;
  Norm embedding_norm_;
  /// Defined when the embeddings have a width of their own.
  Projection widen_;
  /// The lowest layers, if they are quantised; `layers_` has the rest.
  std::vector<int8::Layer> int8_layers_;
  std::vector<Layer> layers_;
};

}  // namespace rimando::neural
