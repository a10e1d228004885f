#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/neural/segments.hpp"
#include "common/neural/tensor.hpp"

namespace rimando::neural {

/// How attention takes the segments of a batch.
enum class Attention : std::uint8_t {
  separate,  ///< one after another, with no work wasted
  padded,    ///< all at once under a mask, in few kernels
};

/// Segments that run together. Their states lie end to end as [rows, width], so that nothing but
/// attention ever sees padding.
struct SegmentBatch {
  SegmentBatch(std::span<const Segment* const> segments, Attention attention, at::Device device);

  Indices lengths;
  /// [rows]
  Tensor ids;
  Tensor positions;
  /// Whether attention can take all the segments as [segments, longest, width].
  bool is_block = false;
  /// The rest is defined only when that takes padding. [segments × longest]: each cell's row.
  Tensor row_of_cell;
  /// [rows]
  Tensor cell_of_row;
  /// [segments, 1, 1, longest], false at padding.
  Tensor mask;
};

/// Self-attention within each segment of a batch.
struct SelfAttention {
  std::int64_t heads;
  double dropout;
  Noise* noise;

  /// All are [rows, width].
  [[nodiscard]] Tensor operator()(const Tensor& query, const Tensor& key, const Tensor& value,
                                  const SegmentBatch& batch) const;
  /// All are [count × length, width].
  [[nodiscard]] Tensor block(const Tensor& query, const Tensor& key, const Tensor& value,
                             std::int64_t count, const std::optional<Tensor>& mask) const;
};

}  // namespace rimando::neural
