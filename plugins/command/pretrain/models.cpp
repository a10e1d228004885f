#include "models.hpp"

#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/searchsorted.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "common/neural/transformer/network.hpp"
#include "neighbours.hpp"
#include "rimando/log.hpp"

namespace rimando::pretrain {
namespace {

using neural::Activation;
using neural::Architecture;
using neural::Family;
using neural::Linear;
using neural::Noise;
using neural::SegmentBatch;

/// Where `transformers` keeps the bare model, and the parts of the head that fills masks.
struct Names {
  std::string body;
  std::string dense;
  std::string norm;
  std::string bias;
};

Names names_of(Family family) {
  switch (family) {
    case Family::bert:
      return {"bert.", "cls.predictions.transform.dense", "cls.predictions.transform.LayerNorm",
              "cls.predictions.bias"};
    case Family::roberta:
      return {"roberta.", "lm_head.dense", "lm_head.layer_norm", "lm_head.bias"};
    case Family::distilbert:
      return {"distilbert.", "vocab_transform", "vocab_layer_norm", "vocab_projector.bias"};
    default:
      return {"electra.", "generator_predictions.dense", "generator_predictions.LayerNorm",
              "generator_lm_head.bias"};
  }
}

/// A fresh head starts at the base rates and says little else. A loud one is wrong at first, and
/// the quickest cure for that is to make all states alike, from which a network hardly recovers.
constexpr double head_volume = 0.2;

double fresh_deviation(std::string_view name, std::int64_t inputs) {
  // BERT's 0.02 at its width of 768.
  const double usual = 0.55 / std::sqrt(static_cast<double>(inputs));
  if (name.ends_with("value.weight") || name.ends_with("attention.output.dense.weight")) {
    // What attention brings must be heard beside the mask's own embedding.
    return 2 * usual;
  }
  if (name.ends_with("dense_prediction.weight")) {
    return head_volume * usual;
  }
  return name.ends_with("token_type_embeddings.weight") ? 0 : usual;
}

/// One network's tensors, by their names in its file.
class Weights {
 public:
  /// `lender` is the network whose embeddings this one shares, as far as they are alike.
  Weights(const Draft& draft, std::string role, neural::Parameters& parameters,
          const Weights* lender)
      : draft_(draft),
        role_(std::move(role)),
        prefix_(names_of(draft.architecture.family).body),
        parameters_(&parameters),
        lender_(lender) {
    if (draft.start != nullptr) {
      body_.emplace(*draft.start);
      heads_ = body_->with_heads();
      carry_over();
    }
  }

  [[nodiscard]] const Architecture& architecture() const { return draft_.architecture; }

  /// Undefined when the bare model has no such tensor.
  [[nodiscard]] Tensor find(const std::string& name) const {
    const auto found = std::ranges::find(all_, prefix_ + name, &neural::Parameter::name);
    return found == all_.end() ? Tensor() : found->value;
  }

  Tensor body(const std::string& name, at::IntArrayRef shape) {
    const Tensor stored = body_ ? body_->tensor(name, shape) : Tensor();
    Tensor value =
        lender_ != nullptr && name.starts_with("embeddings.") ? lender_->find(name) : Tensor();
    const bool shared =
        value.defined() && value.sizes() == shape && (!body_ || stored.equal(value.detach().cpu()));
    if (!shared) {
      value = body_ ? parameters_->add(role_ + name, stored) : fresh(name, shape);
    }
    all_.push_back({prefix_ + name, value});
    return value;
  }

  /// The head that has this layer comes from the checkpoint if it is there, and is else fresh.
  Linear open_head(const std::string& name, std::int64_t inputs, std::int64_t outputs) {
    if (heads_ && !heads_->has(name + ".weight")) {
      log::info(fmt::format("{} has no head for this objective, so it gets a fresh one",
                            draft_.start->name()));
      heads_.reset();
    }
    return {head(name + ".weight", {outputs, inputs}), head(name + ".bias", {outputs})};
  }

  /// `first` replaces the usual values of a fresh one.
  Tensor head(const std::string& name, at::IntArrayRef shape, const Tensor& first = {}) {
    const Tensor values = heads_ ? heads_->tensor(name, shape) : first;
    all_.push_back(
        {name, values.defined() ? parameters_->add(role_ + name, values) : fresh(name, shape)});
    return all_.back().value;
  }

  void save() const {
    pretrained::StoredTensors stored = neural::to_stored(all_);
    stored.metadata = {{"format", "pt"}};
    pretrained::write_safetensors(draft_.folder / "model.safetensors", stored);
  }

 private:
  /// What neither objective trains, but `transformers` would miss.
  void carry_over() {
    const std::int64_t width = architecture().width;
    const auto keep = [&](const neural::Checkpoint& from, const std::string& prefix,
                          const std::string& name, std::int64_t outputs) {
      if (from.has(name + ".weight")) {
        all_.push_back(
            {prefix + name + ".weight", from.tensor(name + ".weight", {outputs, width})});
        all_.push_back({prefix + name + ".bias", from.tensor(name + ".bias", {outputs})});
      }
    };
    keep(*body_, prefix_, "pooler.dense", width);
    keep(*heads_, "", "cls.seq_relationship", 2);
  }

  Tensor fresh(const std::string& name, at::IntArrayRef shape) {
    if (shape.size() == 1) {
      return parameters_->add(role_ + name,
                              name.ends_with(".bias") ? at::zeros(shape) : at::ones(shape));
    }
    const double deviation = fresh_deviation(name, shape[1]);
    Tensor value = parameters_->normal(role_ + name, shape, deviation);
    // Positions that come from a checkpoint are no waves.
    if (lender_ == nullptr || !lender_->body_) {
      std::vector<float> values = neural::to_floats(value);
      look_at_neighbours(name, architecture(), deviation, values);
      value.detach().copy_(neural::to_tensor(values, at::kCPU).view(shape));
    }
    return value;
  }

  Draft draft_;
  /// Starts the names of its parameters, and so decides fresh values.
  std::string role_;
  std::string prefix_;
  neural::Parameters* parameters_;
  const Weights* lender_;
  std::optional<neural::Checkpoint> body_;
  std::optional<neural::Checkpoint> heads_;
  std::vector<neural::Parameter> all_;
};

/// A transformer without its head.
struct Body {
  Body(const Draft& draft, std::string role, neural::Parameters& parameters, const Weights* lender)
      : weights(draft, std::move(role), parameters, lender),
        network(draft.architecture, [&](const std::string& name, at::IntArrayRef shape) {
          return weights.body(name, shape);
        }) {}

  /// [rows, width]
  [[nodiscard]] Tensor operator()(const SegmentBatch& batch, Noise& noise) const {
    Tensor states = network.embed(batch, noise);
    for (int number = 1; number <= weights.architecture().layers; ++number) {
      states = network.run_layer(number, states, batch, noise);
    }
    return states;
  }

  Weights weights;
  neural::Network network;
};

/// For each row, the piece at which the probabilities sum to more than its draw.
Tensor sample(const Tensor& log_probabilities, const Tensor& draws) {
  const Tensor sums = log_probabilities.detach().exp().cumsum(1);
  const Tensor bounds = draws.mul(sums.select(1, -1)).unsqueeze(1);
  return at::searchsorted(sums, bounds, /*out_int32=*/false, /*right=*/true)
      .squeeze(1)
      .clamp_max(sums.size(1) - 1);
}

}  // namespace

/// Predicts the chosen pieces, with its embeddings as output weights.
class Models::Filler {
 public:
  Filler(const Draft& draft, const Tensor& log_frequencies, neural::Parameters& parameters,
         const Weights* lender)
      : body(draft, lender == nullptr ? "network." : "generator.", parameters, lender) {
    const Architecture& size = draft.architecture;
    const Names names = names_of(size.family);
    Weights& weights = body.weights;
    dense_ = weights.open_head(names.dense, size.width, size.embedding_width);
    if (size.family == Family::bert || size.family == Family::distilbert) {
      activation_ = size.activation;
    }
    norm_ = {.scale = weights.head(names.norm + ".weight", {size.embedding_width},
                                   at::ones({size.embedding_width}).mul(head_volume)),
             .shift = weights.head(names.norm + ".bias", {size.embedding_width}),
             .epsilon = size.epsilon};
    output_ = {.weight = weights.find("embeddings.word_embeddings.weight"),
               .bias = weights.head(names.bias, {size.vocabulary}, log_frequencies)};
  }

  /// [chosen, vocabulary]
  [[nodiscard]] Tensor log_probabilities(const SegmentBatch& batch, const Tensor& chosen,
                                         Noise& noise) const {
    const Tensor states = body(batch, noise).index_select(0, chosen);
    const Tensor hidden = neural::activate(dense_(states), activation_).to(at::kFloat);
    return output_(norm_(hidden)).to(at::kFloat).log_softmax(1);
  }

  Body body;

 private:
  Linear dense_;
  Activation activation_ = Activation::gelu;
  neural::Norm norm_;
  Linear output_;
};

/// Tells of each piece whether it was replaced.
class Models::Judge {
 public:
  Judge(const Draft& draft, double masked, neural::Parameters& parameters)
      : body(draft, "network.", parameters, nullptr) {
    const int width = draft.architecture.width;
    const std::string stem = "discriminator_predictions.dense";
    dense_ = body.weights.open_head(stem, width, width);
    output_ = {.weight = body.weights.head(stem + "_prediction.weight", {1, width}),
               .bias = body.weights.head(stem + "_prediction.bias", {1},
                                         at::ones({1}).mul(masked).logit(0.01))};
  }

  /// [rows]
  [[nodiscard]] Tensor log_odds(const SegmentBatch& batch, Noise& noise) const {
    const Activation activation = body.weights.architecture().activation;
    return output_(neural::activate(dense_(body(batch, noise)), activation))
        .squeeze(1)
        .to(at::kFloat);
  }

  Body body;

 private:
  Linear dense_;
  Linear output_;
};

Models::Models(const Blueprint& blueprint, const Options& options,
               const std::vector<float>& log_frequencies, neural::Parameters& parameters)
    : device_(parameters.device()), discriminator_weight_(options.discriminator_weight) {
  if (blueprint.generator()) {
    judge_ = std::make_unique<Judge>(blueprint.network(), options.masked, parameters);
  }
  filler_ = std::make_unique<Filler>(blueprint.generator().value_or(blueprint.network()),
                                     neural::to_tensor(log_frequencies, at::kCPU), parameters,
                                     judge_ ? &judge_->body.weights : nullptr);
}

Models::~Models() = default;

Outcome Models::run(const Batch& batch, Noise& noise) const {
  std::vector<const neural::Segment*> list(batch.segments.size());
  std::ranges::transform(batch.segments, list.begin(), [](const auto& one) { return &one; });
  SegmentBatch segments(list, neural::Attention::padded, device_);
  const Tensor chosen = neural::to_tensor(batch.chosen, device_);
  const Tensor answers = neural::to_tensor(batch.answers, device_);

  Outcome outcome{.log_probabilities = filler_->log_probabilities(segments, chosen, noise)};
  outcome.masked_losses =
      outcome.log_probabilities.gather(1, answers.unsqueeze(1)).squeeze(1).neg();
  outcome.loss = outcome.masked_losses.mean();
  if (!judge_) {
    return outcome;
  }
  const Tensor samples = sample(outcome.log_probabilities, neural::to_tensor(batch.draws, device_));
  outcome.corrupted = segments.ids.scatter(0, chosen, samples);
  outcome.replaced = outcome.corrupted.ne(segments.ids.scatter(0, chosen, answers)).to(at::kFloat);
  segments.ids = outcome.corrupted;
  outcome.log_odds = judge_->log_odds(segments, noise);
  outcome.replaced_losses = at::binary_cross_entropy_with_logits(outcome.log_odds, outcome.replaced,
                                                                 {}, {}, at::Reduction::None);
  outcome.loss = outcome.loss.add(outcome.replaced_losses.mean(), discriminator_weight_);
  return outcome;
}

void Models::save() const {
  filler_->body.weights.save();
  if (judge_) {
    judge_->body.weights.save();
  }
}

}  // namespace rimando::pretrain
