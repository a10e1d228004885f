#include "common/neural/training/optimiser.hpp"

#include <ATen/ops/_foreach_add.h>
#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/stack.h>
#include <c10/core/GradMode.h>

#include <optional>

namespace rimando::neural {
namespace {

/// The tensors that one fused call updates.
struct Bundle {
  std::vector<Tensor> values;
  std::vector<Tensor> gradients;
  std::vector<Tensor> means;
  std::vector<Tensor> squares;
  std::vector<Tensor> steps;

  void apply(double rate, double decay, const std::optional<Tensor>& divisor) const {
    if (values.empty()) {
      return;
    }
    at::_foreach_add_(steps, 1);
    at::_fused_adamw_(values, gradients, means, squares, {}, steps, rate, /*beta1=*/0.9,
                      /*beta2=*/0.999, decay, /*eps=*/1e-6, /*amsgrad=*/false, /*maximize=*/false,
                      divisor);
  }
};

}  // namespace

Optimiser::Optimiser(const Parameters& parameters, const TrainerOptions& options)
    : options_(options), device_(parameters.device()) {
  for (const Parameter& parameter : parameters.all()) {
    if (parameter.group != Group::fixed) {
      const auto zeros = [&](at::IntArrayRef shape) { return at::zeros(shape, device_); };
      const at::IntArrayRef shape = parameter.value.sizes();
      slots_.push_back({parameter, zeros(shape), zeros(shape), zeros({})});
    }
  }
}

Tensor Optimiser::update(double done) {
  const c10::NoGradGuard no_gradients;
  return update_group(Group::head, options_.rate * rate_factor(done, options_.warmup),
                      options_.weight_decay)
      .add(update_group(Group::transformer,
                        options_.transformer_rate * rate_factor(done, options_.transformer_warmup),
                        options_.transformer_weight_decay));
}

Tensor Optimiser::update_group(Group group, double rate, double decay) {
  Bundle matrices;
  Bundle vectors;
  std::vector<Tensor> gradients;
  for (const Slot& slot : slots_) {
    const Tensor& value = slot.parameter.value;
    if (slot.parameter.group != group || !value.grad().defined()) {
      continue;
    }
    gradients.push_back(value.grad().contiguous());
    value.mutable_grad().reset();
    Bundle& bundle = value.dim() > 1 ? matrices : vectors;
    bundle.values.push_back(value);
    bundle.gradients.push_back(gradients.back());
    bundle.means.push_back(slot.mean);
    bundle.squares.push_back(slot.square);
    bundle.steps.push_back(slot.steps);
  }
  if (gradients.empty()) {
    return at::zeros({}, device_);
  }
  Tensor norm = at::stack(at::_foreach_norm(gradients)).norm();
  std::optional<Tensor> divisor;
  if (options_.clip > 0) {
    divisor = norm.div(options_.clip).clamp_min(1);
  }
  matrices.apply(rate, decay, divisor);
  vectors.apply(rate, 0, divisor);
  return norm;
}

std::vector<Parameter> Optimiser::state() const {
  std::vector<Parameter> tensors;
  for (const Slot& slot : slots_) {
    tensors.push_back({"mean/" + slot.parameter.name, slot.mean});
    tensors.push_back({"square/" + slot.parameter.name, slot.square});
    tensors.push_back({"steps/" + slot.parameter.name, slot.steps});
  }
  return tensors;
}

}  // namespace rimando::neural
