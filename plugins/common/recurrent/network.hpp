#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/recurrent/embedding.hpp"
#include "common/recurrent/lstm.hpp"
#include "rimando/workers.hpp"

namespace rimando::recurrent {

/// Widths are multiples of `panel`.
struct Shape {
  std::uint32_t embedding = 0;
  std::uint32_t state = 0;
  std::uint32_t layers = 0;
  std::uint32_t output = 0;
};

/// Gives each item of a sequence a vector that depends on the whole of it: summed embeddings,
/// bidirectional LSTMs, and a rectified layer. Batches come longest sequence first, and no
/// sequence's result depends on the rest of its batch.
class Network {
 public:
  /// The memory of one batch, to be used again for the next.
  struct Trace {
    Packing packing;
    /// The input of each layer of LSTMs, then that of the last layer, then its output.
    std::vector<Matrix> levels;
    std::vector<Dropout> dropouts;
    std::vector<Lstm::Trace> lstms;
    Matrix gradient;

    /// [packing.rows(), Shape::output]
    [[nodiscard]] ConstView output() const { return levels.back().view(); }
  };

  Network() = default;
  Network(Shape shape, const FeatureCounts& counts, std::uint32_t least_count, Random& random);
  explicit Network(BinaryReader& reader);
  void save(BinaryWriter& writer) const;

  [[nodiscard]] const Shape& shape() const { return shape_; }

  void forward(std::span<const Sequence> batch, Trace& trace) const;
  void forward_noisily(std::span<const Sequence> batch, Trace& trace, float dropout, Random& random,
                       const Workers& workers);
  /// One step against the gradient of the last noisy output, which it uses up.
  void learn(Trace& trace, View output_gradient, float rate, const Workers& workers);
  void freeze();

 private:
  void prepare(std::span<const Sequence> batch, Trace& trace) const;
  [[nodiscard]] std::size_t input_width(std::size_t layer) const;
  void run_lstm(std::size_t index, Trace& trace) const;
  void run_last_layer(Trace& trace) const;

  Shape shape_;
  Embedding embedding_;
  /// Two a layer: rightwards, then leftwards.
  std::vector<Lstm> lstms_;
  Linear last_;
};

}  // namespace rimando::recurrent
