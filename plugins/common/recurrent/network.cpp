#include "common/recurrent/network.hpp"

#include <algorithm>

namespace rimando::recurrent {

Network::Network(Shape shape, const FeatureCounts& counts, std::uint32_t least_count,
                 Random& random)
    : shape_(shape), embedding_(counts, least_count, shape.embedding, random) {
  for (std::size_t index = 0; index < 2 * shape_.layers; ++index) {
    lstms_.emplace_back(input_width(index / 2), shape_.state, index % 2 == 1, random);
  }
  last_ = Linear(input_width(shape_.layers), shape_.output, random);
}

Network::Network(BinaryReader& reader) : shape_(reader.read<Shape>()) {
  for (const std::uint32_t width : {shape_.embedding, shape_.state, shape_.output}) {
    reader.require(width > 0 && width <= 4096 && width % panel == 0, "a layer's width");
  }
  reader.require(shape_.layers < 1U << 8U, "the number of layers");
  embedding_ = Embedding(reader, shape_.embedding);
  for (std::size_t index = 0; index < 2 * shape_.layers; ++index) {
    lstms_.emplace_back(reader, input_width(index / 2), shape_.state, index % 2 == 1);
  }
  last_ = Linear(reader, input_width(shape_.layers), shape_.output);
}

void Network::save(BinaryWriter& writer) const {
  writer.write(shape_);
  embedding_.save(writer);
  for (const Lstm& lstm : lstms_) {
    lstm.save(writer);
  }
  last_.save(writer);
}

std::size_t Network::input_width(std::size_t layer) const {
  return layer == 0 ? shape_.embedding : 2 * shape_.state;
}

void Network::prepare(std::span<const Sequence> batch, Trace& trace) const {
  std::vector<std::size_t> lengths(batch.size());
  std::ranges::transform(batch, lengths.begin(), &Sequence::size);
  trace.packing = Packing(lengths);
  trace.levels.resize(shape_.layers + 2);
  trace.dropouts.resize(shape_.layers + 2);
  trace.lstms.resize(lstms_.size());
  trace.levels[0].reset(trace.packing.rows(), shape_.embedding);
  for (std::size_t layer = 1; layer <= shape_.layers; ++layer) {
    trace.levels[layer].reshape(trace.packing.rows(), input_width(layer));
  }
}

void Network::run_lstm(std::size_t index, Trace& trace) const {
  Lstm::Trace& own = trace.lstms[index];
  lstms_[index].forward(trace.packing, trace.levels[index / 2].view(), own);
  const View half =
      trace.levels[index / 2 + 1].view().column_range(index % 2 * shape_.state, shape_.state);
  for (std::size_t row = 0; row < half.rows; ++row) {
    std::ranges::copy(own.states[row], half[row].begin());
  }
}

void Network::run_last_layer(Trace& trace) const {
  last_.forward(trace.levels[shape_.layers].view(), trace.levels.back());
  rectify(trace.levels.back().view());
}

void Network::forward(std::span<const Sequence> batch, Trace& trace) const {
  prepare(batch, trace);
  for (std::size_t sequence = 0; sequence < batch.size(); ++sequence) {
    for (std::size_t item = 0; item < batch[sequence].size(); ++item) {
      embedding_.forward(batch[sequence][item], trace.levels[0][trace.packing.row(sequence, item)]);
    }
  }
  for (std::size_t index = 0; index < lstms_.size(); ++index) {
    run_lstm(index, trace);
  }
  run_last_layer(trace);
}

void Network::forward_noisily(std::span<const Sequence> batch, Trace& trace, float dropout,
                              Random& random, const Workers& workers) {
  const auto drop = [&](std::size_t level) {
    trace.dropouts[level].draw(trace.levels[level].view(), dropout, random);
    trace.dropouts[level].apply(trace.levels[level].view());
  };
  prepare(batch, trace);
  for (std::size_t sequence = 0; sequence < batch.size(); ++sequence) {
    for (std::size_t item = 0; item < batch[sequence].size(); ++item) {
      const std::size_t row = trace.packing.row(sequence, item);
      embedding_.forward_noisily(batch[sequence][item], trace.levels[0][row], row, random);
    }
  }
  drop(0);
  for (std::size_t layer = 0; layer < shape_.layers; ++layer) {
    workers.for_each(2, [&](std::size_t side) { run_lstm(2 * layer + side, trace); });
    drop(layer + 1);
  }
  run_last_layer(trace);
  drop(shape_.layers + 1);
}

void Network::learn(Trace& trace, View output_gradient, float rate, const Workers& workers) {
  trace.dropouts.back().apply(output_gradient);
  rectify_backward(trace.output(), output_gradient);
  Matrix& gradient = trace.gradient;
  gradient.reset(output_gradient.rows, input_width(shape_.layers));
  last_.backward(trace.levels[shape_.layers].view(), output_gradient, gradient.view());
  last_.update(rate);
  for (std::size_t layer = shape_.layers; layer-- > 0;) {
    trace.dropouts[layer + 1].apply(gradient.view());
    workers.for_each(2, [&](std::size_t side) {
      Lstm& lstm = lstms_[2 * layer + side];
      lstm.backward(trace.packing, trace.levels[layer].view(),
                    gradient.view().column_range(side * shape_.state, shape_.state),
                    trace.lstms[2 * layer + side]);
      lstm.update(rate);
    });
    std::swap(gradient, trace.lstms[2 * layer].input_gradient);
    for (std::size_t row = 0; row < gradient.rows(); ++row) {
      add(trace.lstms[2 * layer + 1].input_gradient[row], gradient[row]);
    }
  }
  trace.dropouts[0].apply(gradient.view());
  // An embedding is met in few batches, so it takes longer steps.
  embedding_.update(gradient.view(), 2 * rate);
}

void Network::freeze() {
  embedding_.freeze();
  for (Lstm& lstm : lstms_) {
    lstm.freeze();
  }
  last_.freeze();
}

}  // namespace rimando::recurrent
