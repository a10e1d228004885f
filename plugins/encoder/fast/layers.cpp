#include "layers.hpp"

#include <ATen/autocast_mode.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/embedding_bag.h>
#include <ATen/ops/lstm.h>

#include <bit>
#include <cmath>

#include "common/neural/transformer/network.hpp"

namespace rimando::fast {
namespace {

using neural::to_tensor;

double deviation_for(std::int64_t inputs) { return 1 / std::sqrt(static_cast<double>(inputs)); }

Tensor pool_rows(const Tensor& table, const Bags& bags, std::int64_t mode) {
  return std::get<0>(at::embedding_bag(table, to_tensor(bags.items, table.device()),
                                       to_tensor(bags.starts, table.device()), false, mode));
}

std::int64_t run_length(const Indices& starts, std::size_t run, std::int64_t total) {
  return (run + 1 < starts.size() ? starts[run + 1] : total) - starts[run];
}

std::int64_t longest_run(const Indices& starts, std::int64_t total) {
  std::int64_t longest = 1;
  for (std::size_t run = 0; run < starts.size(); ++run) {
    longest = std::max(longest, run_length(starts, run, total));
  }
  return longest;
}

/// The next of eight sizes to an octave, and of at least 32 apart.
std::int64_t common_size(std::int64_t size) {
  const auto octave = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(size)));
  const std::int64_t step = std::max<std::int64_t>(32, octave / 8);
  return (size + step - 1) / step * step;
}

}  // namespace

Tensor Linear::operator()(const Tensor& input) const {
  if (!input.is_cpu() || !at::autocast::is_autocast_enabled(at::kCPU)) {
    return at::linear(input, weight, bias);
  }
  const std::int64_t rows = input.size(0);
  const Tensor padded =
      at::constant_pad_nd(input.to(at::kBFloat16), {0, 0, 0, common_size(rows) - rows});
  return at::linear(padded, weight, bias).narrow(0, 0, rows);
}

Tensor gelu(Tensor values) { return neural::activate(std::move(values), neural::Activation::gelu); }

Linear make_linear(Parameters& parameters, const std::string& name, std::int64_t inputs,
                   std::int64_t outputs, double gain) {
  const neural::Linear drawn =
      parameters.linear(name, inputs, outputs, gain * deviation_for(inputs));
  return {drawn.weight, drawn.bias};
}

Tensor select_rows(const Tensor& table, const Indices& rows) {
  return table.index_select(0, to_tensor(rows, table.device()));
}

Tensor sum_rows(const Tensor& table, const Bags& bags) { return pool_rows(table, bags, 0); }

Tensor mean_rows(const Tensor& table, const Bags& bags) { return pool_rows(table, bags, 1); }

Tensor pad_runs(const Tensor& values, const Indices& starts) {
  // Finite, so that a row of nothing else has no NaN for a gradient.
  constexpr double impossible = -1e4;
  const std::int64_t total = values.size(0);
  const std::int64_t width = longest_run(starts, total);
  Indices places(starts.size() * width, total);
  for (std::size_t run = 0; run < starts.size(); ++run) {
    for (std::int64_t item = 0; item < run_length(starts, run, total); ++item) {
      places[run * width + item] = starts[run] + item;
    }
  }
  return select_rows(at::cat({values, values.new_full({1}, impossible)}), places)
      .view({std::ssize(starts), width});
}

PairScorer::PairScorer(Parameters& parameters, const std::string& name, std::int64_t inputs,
                       std::int64_t hidden, std::int64_t outputs)
    : left_(make_linear(parameters, name + ".left", inputs, 2 * hidden)),
      right_(make_linear(parameters, name + ".right", inputs, 2 * hidden)),
      product_(make_linear(parameters, name + ".product", hidden, hidden)),
      codes_(parameters.normal(name + ".codes", {Codes::rows, hidden}, 0.15)),
      output_(make_linear(parameters, name + ".output", hidden, outputs)) {}

Tensor PairScorer::score(const Tensor& left, const Tensor& right, const Bags& codes, Noise& noise,
                         double dropout) const {
  // One half of each side is added to the hidden layer, and the other half is multiplied.
  const std::vector<Tensor> lefts = left.chunk(2, 1);
  const std::vector<Tensor> rights = right.chunk(2, 1);
  const Tensor product = lefts[1].mul(rights[1]);
  const Tensor hidden =
      sum_rows(codes_, codes).add(product_(product)).add_(lefts[0]).add_(rights[0]).relu_();
  return output_(noise.drop(hidden, dropout))
      .to(at::kFloat)
      .add(product.sum(1, true, at::kFloat), deviation_for(product.size(1)));
}

PairScorer PairScorer::on_host() const {
  PairScorer copy = *this;
  for (Linear* part : {&copy.left_, &copy.right_, &copy.product_, &copy.output_}) {
    *part = part->on_host();
  }
  copy.codes_ = neural::on_host(codes_);
  return copy;
}

PairScorer::Weights PairScorer::weights() const {
  return {product_.weight.t().contiguous(), product_.bias, codes_, output_.weight, output_.bias};
}

Recurrence::Recurrence(Parameters& parameters, const std::string& name, std::int64_t inputs,
                       std::int64_t hidden)
    : inputs_(inputs),
      hidden_(hidden),
      weights_(parameters.normal(name, {4 * hidden * (inputs + hidden + 2)},
                                 deviation_for(inputs + hidden))) {}

Tensor Recurrence::read(const Tensor& rows, const Indices& starts, bool backwards,
                        bool learning) const {
  // Padding comes last in either direction, so it changes nothing before it.
  const std::int64_t runs = std::ssize(starts);
  const std::int64_t steps = common_size(longest_run(starts, rows.size(0)));
  Indices row_at(steps * runs);
  Indices place_of(rows.size(0));
  for (std::int64_t run = 0; run < runs; ++run) {
    const std::int64_t length = run_length(starts, run, rows.size(0));
    for (std::int64_t step = 0; step < length; ++step) {
      const std::int64_t row = starts[run] + (backwards ? length - 1 - step : step);
      row_at[step * runs + run] = row;
      place_of[row] = step * runs + run;
    }
  }
  const std::int64_t gates = 4 * hidden_;
  std::vector<Tensor> weights =
      weights_.split_with_sizes({gates * inputs_, gates * hidden_, gates, gates});
  weights[0] = weights[0].view({gates, inputs_});
  weights[1] = weights[1].view({gates, hidden_});
  const Tensor start = rows.new_zeros({1, runs, hidden_});
  const Tensor states =
      std::get<0>(at::lstm(select_rows(rows, row_at).view({steps, runs, inputs_}), {start, start},
                           weights, /*has_biases=*/true, /*num_layers=*/1, /*dropout=*/0, learning,
                           /*bidirectional=*/false, /*batch_first=*/false));
  return select_rows(states.reshape({steps * runs, hidden_}), place_of);
}

}  // namespace rimando::fast
