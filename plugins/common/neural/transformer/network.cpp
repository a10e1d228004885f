#include "common/neural/transformer/network.hpp"

#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/silu.h>
#include <fmt/format.h>

#include <cmath>
#include <string>
#include <utility>

#include "common/neural/int8/store.hpp"

namespace rimando::neural {
namespace {

/// An adapter's output is scaled by this over its rank, so that one learning rate suits any rank.
constexpr double adapter_alpha = 16;

struct LayerNames {
  const char* stem;
  const char* query;
  const char* key;
  const char* value;
  const char* merge;
  const char* attention_norm;
  const char* expand;
  const char* contract;
  const char* output_norm;
};

constexpr LayerNames bert_names{.stem = "encoder.layer",
                                .query = "attention.self.query",
                                .key = "attention.self.key",
                                .value = "attention.self.value",
                                .merge = "attention.output.dense",
                                .attention_norm = "attention.output.LayerNorm",
                                .expand = "intermediate.dense",
                                .contract = "output.dense",
                                .output_norm = "output.LayerNorm"};

constexpr LayerNames distilbert_names{.stem = "transformer.layer",
                                      .query = "attention.q_lin",
                                      .key = "attention.k_lin",
                                      .value = "attention.v_lin",
                                      .merge = "attention.out_lin",
                                      .attention_norm = "sa_layer_norm",
                                      .expand = "ffn.lin1",
                                      .contract = "ffn.lin2",
                                      .output_norm = "output_layer_norm"};

/// May overwrite `update`. Under autocast that is bf16, and the sum must stay float32.
Tensor add_residual(const Tensor& update, const Tensor& states) {
  return update.scalar_type() == states.scalar_type() ? update.add_(states) : states.add(update);
}

std::span<float> floats_in(const Tensor& contiguous) {
  return {contiguous.data_ptr<float>(), static_cast<std::size_t>(contiguous.numel())};
}

int8::Layer::Affine affine(const Tensor& factors, const Tensor& terms) {
  return {floats_in(factors), floats_in(terms)};
}

constexpr const char* words_name = "embeddings.word_embeddings.weight";

/// A checkpoint's tensors as they are, or as parameters.
TensorSource source_of(const Checkpoint& checkpoint, Parameters& parameters, bool tuned,
                       at::ScalarType matrix_type = at::kFloat) {
  return [&checkpoint, &parameters, tuned, matrix_type](const std::string& name,
                                                        at::IntArrayRef shape) {
    const Tensor values = checkpoint.tensor(name, shape);
    return tuned ? parameters.add("transformer." + name, values.contiguous(), Group::transformer)
                 : values.to(parameters.device(), shape.size() > 1 ? matrix_type : at::kFloat);
  };
}

}  // namespace

Tensor activate(Tensor values, Activation activation) {
  const bool in_place = !values.requires_grad();
  if (activation == Activation::relu) {
    return values.relu_();
  }
  if (activation == Activation::silu) {
    return in_place ? at::silu_(values) : at::silu(values);
  }
  const char* const approximation = activation == Activation::gelu_tanh ? "tanh" : "none";
  // A contiguous tensor would go to oneDNN, which builds and keeps a kernel for each length of
  // segment; those fragment the heap, and memory creeps up over a long document.
  Tensor turned = values.t();
  return (in_place ? at::gelu_(turned, approximation) : at::gelu(turned, approximation)).t();
}

Tensor Network::Projection::operator()(const Tensor& input) const {
  if (!down.defined()) {
    return base(input);
  }
  const double scale = adapter_alpha / static_cast<double>(down.size(0));
  return base(input).addmm(at::linear(input, down), up.t(), 1, scale);
}

Tensor Norm::operator()(const Tensor& input) const {
  return at::layer_norm(input, scale.sizes(), scale, shift, epsilon);
}

/// Takes the tensors of one part of the network, and adds adapters to `parameters` if asked to.
class Network::Loader {
 public:
  Loader(const Architecture& architecture, TensorSource source, Parameters* parameters = nullptr,
         int adapter_rank = 0)
      : architecture_(architecture),
        source_(std::move(source)),
        parameters_(parameters),
        adapter_rank_(adapter_rank) {}

  [[nodiscard]] Tensor tensor(const std::string& name, at::IntArrayRef shape) const {
    return source_(name, shape);
  }

  [[nodiscard]] Projection projection(const std::string& name, int inputs, int outputs) const {
    Projection result{.base = {.weight = tensor(name + ".weight", {outputs, inputs}),
                               .bias = tensor(name + ".bias", {outputs})}};
    if (adapter_rank_ > 0) {
      const std::string adapter = "transformer." + name + ".adapter";
      result.down = parameters_->normal(adapter + ".down", {adapter_rank_, inputs},
                                        1 / std::sqrt(3.0 * inputs), Group::transformer);
      result.up =
          parameters_->normal(adapter + ".up", {outputs, adapter_rank_}, 0, Group::transformer);
    }
    return result;
  }

  [[nodiscard]] Norm norm(const std::string& name, int width) const {
    return {.scale = tensor(name + ".weight", {width}),
            .shift = tensor(name + ".bias", {width}),
            .epsilon = architecture_.epsilon};
  }

  [[nodiscard]] Layer layer(int index) const {
    const LayerNames& names =
        architecture_.family == Family::distilbert ? distilbert_names : bert_names;
    const std::string stem = fmt::format("{}.{}.", names.stem, index);
    const int width = architecture_.width;
    const int inner = architecture_.inner_width;
    return {.query = projection(stem + names.query, width, width),
            .key = projection(stem + names.key, width, width),
            .value = projection(stem + names.value, width, width),
            .merge = projection(stem + names.merge, width, width),
            .attention_norm = norm(stem + names.attention_norm, width),
            .expand = projection(stem + names.expand, width, inner),
            .contract = projection(stem + names.contract, inner, width),
            .output_norm = norm(stem + names.output_norm, width)};
  }

 private:
  const Architecture& architecture_;
  TensorSource source_;
  Parameters* parameters_;
  int adapter_rank_;
};

Network::Network(const Architecture& architecture, const Checkpoint& checkpoint,
                 const Extent& extent, Parameters& parameters)
    : architecture_(architecture) {
  const Loader load(architecture, source_of(checkpoint, parameters, extent.tunes_embeddings));
  const Indices shape{architecture.vocabulary, architecture.embedding_width};
  words_ = extent.tunes_embeddings || !parameters.device().is_cpu()
               ? Table{.values = load.tensor(words_name, shape)}
               : checkpoint.table(words_name, shape);
  load_embeddings(load);
  if (!extent.int8_name.empty()) {
    load_int8_layers(checkpoint, extent);
  }
  for (auto index = static_cast<int>(int8_layers_.size()); index < extent.layers; ++index) {
    const bool learns = index >= extent.frozen_layers;
    const int rank = learns ? extent.adapter_rank : 0;
    layers_.push_back(
        Loader(architecture,
               source_of(checkpoint, parameters, learns && rank == 0, extent.frozen_type),
               &parameters, rank)
            .layer(index));
  }
}

Network::Network(const Architecture& architecture, const TensorSource& source)
    : architecture_(architecture),
      words_{.values =
                 source(words_name, {architecture.vocabulary, architecture.embedding_width})} {
  const Loader load(architecture, source);
  load_embeddings(load);
  for (int index = 0; index < architecture.layers; ++index) {
    layers_.push_back(load.layer(index));
  }
}

void Network::load_embeddings(const Loader& load) {
  const int width = architecture_.embedding_width;
  positions_ =
      load.tensor("embeddings.position_embeddings.weight", {architecture_.positions, width});
  if (architecture_.token_types > 0) {
    token_types_ =
        load.tensor("embeddings.token_type_embeddings.weight", {architecture_.token_types, width});
  }
  embedding_norm_ = load.norm("embeddings.LayerNorm", width);
  if (width != architecture_.width) {
    widen_ = load.projection("embeddings_project", width, architecture_.width);
  }
}

void Network::load_int8_layers(const Checkpoint& checkpoint, const Extent& extent) {
  const Loader load(architecture_, [&](const std::string& name, at::IntArrayRef shape) {
    return checkpoint.tensor(name, shape).contiguous();
  });
  int8::Store store(architecture_, extent.int8_name);
  for (int index = 0; index < extent.frozen_layers; ++index) {
    int8_layers_.push_back(store.layer(index, [&] {
      const Layer layer = load.layer(index);
      const auto matrix = [](const Projection& projection) {
        return affine(projection.base.weight, projection.base.bias);
      };
      const auto norm = [](const Norm& part) { return affine(part.scale, part.shift); };
      std::string bytes =
          int8::Layer::quantise({matrix(layer.query), matrix(layer.key), matrix(layer.value),
                                 matrix(layer.merge), matrix(layer.expand), matrix(layer.contract)},
                                {norm(layer.attention_norm), norm(layer.output_norm)});
      checkpoint.drop_pages();
      return bytes;
    }));
  }
}

Tensor Network::embed(const SegmentBatch& batch, Noise& noise) const {
  Tensor sum = words_.pick(batch.ids);
  if (token_types_.defined()) {
    sum = sum.add(token_types_.select(0, 0));
  }
  sum = sum.add(positions_.slice(0, architecture_.first_position).index_select(0, batch.positions));
  const Tensor states = noise.drop(embedding_norm_(sum), architecture_.dropout);
  return widen_.base.weight.defined() ? widen_(states).to(at::kFloat) : states;
}

Tensor Network::run_layer(int number, const Tensor& states, const SegmentBatch& batch,
                          Noise& noise) const {
  if (std::cmp_less_equal(number, int8_layers_.size())) {
    Tensor result = states.clone(at::MemoryFormat::Contiguous);
    for (const Tensor& segment : result.split_with_sizes(batch.lengths)) {
      int8_layers_[number - 1].run(floats_in(segment));
    }
    return result;
  }
  const Layer& layer = layers_.at(number - 1 - int8_layers_.size());
  const SelfAttention attend{
      .heads = architecture_.heads, .dropout = architecture_.attention_dropout, .noise = &noise};
  // Autocast would round them anew for each of the three.
  const Tensor input =
      states.requires_grad() ? states : states.to(layer.query.base.weight.scalar_type());
  // Named in turn: autograd sums their gradients in the order in which they were made.
  const Tensor query = layer.query(input);
  const Tensor key = layer.key(input);
  const Tensor value = layer.value(input);
  const Tensor merged = layer.merge(attend(query, key, value, batch));
  const double merge_dropout =
      architecture_.family == Family::distilbert ? 0 : architecture_.dropout;
  const Tensor attended =
      layer.attention_norm(add_residual(noise.drop(merged, merge_dropout), states));
  const Tensor update = layer.contract(activate(layer.expand(attended), architecture_.activation));
  return layer.output_norm(add_residual(noise.drop(update, architecture_.dropout), attended));
}

}  // namespace rimando::neural
