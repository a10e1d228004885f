#include "common/recurrent/lstm.hpp"

#include <algorithm>

namespace rimando::recurrent {
namespace {

/// A Padé approximant of tanh, which meets ±1 with no slope at ±3.
[[gnu::always_inline]] inline float squash(float value) {
  const float x = std::min(std::max(value, -3.0F), 3.0F);
  return x * (27 + x * x) / (27 + 9 * x * x);
}

[[gnu::always_inline]] inline float gate(float value) { return 0.5F + 0.5F * squash(0.5F * value); }

RIMANDO_WIDE void advance(std::size_t size, float* __restrict gates,
                          const float* __restrict previous, float* __restrict cell,
                          float* __restrict state) {
  for (std::size_t index = 0; index < 3 * size; ++index) {
    gates[index] = gate(gates[index]);
  }
  for (std::size_t index = 3 * size; index < 4 * size; ++index) {
    gates[index] = squash(gates[index]);
  }
  for (std::size_t unit = 0; unit < size; ++unit) {
    cell[unit] = gates[unit] * gates[3 * size + unit] + gates[size + unit] * previous[unit];
    state[unit] = gates[2 * size + unit] * squash(cell[unit]);
  }
}

/// Replaces each gate with the gradient of its sum. The slopes are those of the true tanh.
RIMANDO_WIDE void retreat(std::size_t size, float* __restrict input, float* __restrict forget,
                          float* __restrict output, float* __restrict candidate,
                          const float* __restrict previous, const float* __restrict cell,
                          const float* __restrict state_gradient, float* __restrict carried) {
  for (std::size_t unit = 0; unit < size; ++unit) {
    const float shown = squash(cell[unit]);
    const float slope = carried[unit] + state_gradient[unit] * output[unit] * (1 - shown * shown);
    const float admitted = input[unit];
    carried[unit] = slope * forget[unit];
    input[unit] = slope * candidate[unit] * admitted * (1 - admitted);
    forget[unit] = slope * previous[unit] * forget[unit] * (1 - forget[unit]);
    output[unit] = state_gradient[unit] * shown * output[unit] * (1 - output[unit]);
    candidate[unit] = slope * admitted * (1 - candidate[unit] * candidate[unit]);
  }
}

}  // namespace

Packing::Packing(std::span<const std::size_t> lengths) {
  std::size_t width = lengths.size();
  for (std::size_t step = 1; width > 0; ++step) {
    starts_.push_back(starts_.back() + width);
    while (width > 0 && lengths[width - 1] <= step) {
      --width;
    }
  }
}

Lstm::Lstm(std::size_t inputs, std::size_t size, bool reversed, Random& random)
    : size_(size),
      reversed_(reversed),
      input_(inputs, 4 * size, random),
      recurrence_(size, 4 * size, random),
      zeros_(size) {}

Lstm::Lstm(BinaryReader& reader, std::size_t inputs, std::size_t size, bool reversed)
    : size_(size),
      reversed_(reversed),
      input_(reader, inputs, 4 * size),
      recurrence_(reader, size, 4 * size),
      zeros_(size) {}

void Lstm::save(BinaryWriter& writer) const {
  input_.save(writer);
  recurrence_.save(writer);
}

Lstm::Step Lstm::step(const Packing& packing, std::size_t time) const {
  const std::size_t now = reversed_ ? packing.steps() - 1 - time : time;
  Step result{.first = packing.row(0, now), .width = packing.width(now)};
  if (time > 0) {
    const std::size_t before = reversed_ ? now + 1 : now - 1;
    result.previous_first = packing.row(0, before);
    result.continued = std::min(result.width, packing.width(before));
  }
  return result;
}

void Lstm::forward(const Packing& packing, ConstView input, Trace& trace) const {
  input_.forward(input, trace.gates);
  trace.cells.reshape(input.rows, size_);
  trace.states.reshape(input.rows, size_);
  for (std::size_t time = 0; time < packing.steps(); ++time) {
    const auto [first, width, previous_first, continued] = step(packing, time);
    recurrence_.add_product(trace.states.view().row_range(previous_first, continued),
                            trace.gates.view().row_range(first, continued));
    for (std::size_t index = 0; index < width; ++index) {
      advance(size_, trace.gates[first + index].data(),
              index < continued ? trace.cells[previous_first + index].data() : zeros_.data(),
              trace.cells[first + index].data(), trace.states[first + index].data());
    }
  }
}

void Lstm::backward(const Packing& packing, ConstView input, View gradient, Trace& trace) {
  trace.carried.reset(packing.width(0), size_);
  trace.previous.reset(input.rows, size_);
  for (std::size_t time = packing.steps(); time-- > 0;) {
    const auto [first, width, previous_first, continued] = step(packing, time);
    for (std::size_t index = 0; index < width; ++index) {
      float* const gates = trace.gates[first + index].data();
      retreat(size_, gates, gates + size_, gates + 2 * size_, gates + 3 * size_,
              index < continued ? trace.cells[previous_first + index].data() : zeros_.data(),
              trace.cells[first + index].data(), gradient[first + index].data(),
              trace.carried[index].data());
    }
    for (std::size_t index = 0; index < continued; ++index) {
      std::ranges::copy(trace.states[previous_first + index],
                        trace.previous[first + index].begin());
    }
    add_product(trace.gates.view().row_range(first, continued), recurrence_.transposed(),
                gradient.row_range(previous_first, continued));
  }
  recurrence_.learn(trace.previous.view(), trace.gates.view());
  trace.input_gradient.reset(input.rows, input.columns);
  input_.backward(input, trace.gates.view(), trace.input_gradient.view());
}

void Lstm::update(float rate) {
  input_.update(rate);
  recurrence_.update(rate);
}

void Lstm::freeze() {
  input_.freeze();
  recurrence_.freeze();
}

}  // namespace rimando::recurrent
