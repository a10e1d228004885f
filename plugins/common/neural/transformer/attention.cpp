#include "common/neural/transformer/attention.hpp"

#include <ATen/ops/scaled_dot_product_attention.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace rimando::neural {

SegmentBatch::SegmentBatch(std::span<const Segment* const> segments, Attention attention,
                           at::Device device) {
  Indices all_ids;
  Indices all_positions;
  for (const Segment* segment : segments) {
    lengths.push_back(std::ssize(segment->ids));
    all_ids.insert(all_ids.end(), segment->ids.begin(), segment->ids.end());
    for (std::int64_t position = 0; position < lengths.back(); ++position) {
      all_positions.push_back(position);
    }
  }
  ids = to_tensor(all_ids, device);
  positions = to_tensor(all_positions, device);

  const auto [shortest, longest] = std::ranges::minmax(lengths);
  is_block = shortest == longest || attention == Attention::padded;
  if (shortest == longest || !is_block) {
    return;
  }
  Indices rows;
  Indices cells;
  Indices present;
  for (const std::int64_t length : lengths) {
    for (std::int64_t position = 0; position < longest; ++position) {
      if (position < length) {
        cells.push_back(std::ssize(rows));
      }
      // Padding repeats the segment's last row.
      rows.push_back(std::ssize(cells) - 1);
      present.push_back(position < length ? 1 : 0);
    }
  }
  row_of_cell = to_tensor(rows, device);
  cell_of_row = to_tensor(cells, device);
  mask = to_tensor(present, device).to(at::kBool).view({-1, 1, 1, longest});
}

Tensor SelfAttention::operator()(const Tensor& query, const Tensor& key, const Tensor& value,
                                 const SegmentBatch& batch) const {
  const std::int64_t count = std::ssize(batch.lengths);
  if (batch.mask.defined()) {
    const auto pad = [&](const Tensor& rows) { return rows.index_select(0, batch.row_of_cell); };
    return block(pad(query), pad(key), pad(value), count, batch.mask)
        .index_select(0, batch.cell_of_row);
  }
  if (batch.is_block) {
    return block(query, key, value, count, std::nullopt);
  }
  const std::vector<Tensor> queries = query.split_with_sizes(batch.lengths);
  const std::vector<Tensor> keys = key.split_with_sizes(batch.lengths);
  const std::vector<Tensor> values = value.split_with_sizes(batch.lengths);
  std::vector<Tensor> results;
  results.reserve(queries.size());
  for (std::size_t index = 0; index < queries.size(); ++index) {
    results.push_back(block(queries[index], keys[index], values[index], 1, std::nullopt));
  }
  return at::cat(results);
}

Tensor SelfAttention::block(const Tensor& query, const Tensor& key, const Tensor& value,
                            std::int64_t count, const std::optional<Tensor>& mask) const {
  const std::int64_t head_width = query.size(1) / heads;
  const auto by_head = [&](const Tensor& rows) {
    return rows.view({count, -1, heads, head_width}).transpose(1, 2);
  };
  Tensor mixed;  // [count, heads, length, head width]
  // The fused kernels would draw their own masks, which no seed of ours decides. The CPU's does
  // its bf16 products in float32, and slowly.
  if ((noise->active() && dropout > 0) ||
      (query.is_cpu() && query.scalar_type() == at::kBFloat16)) {
    const Tensor scaled = query.mul(1 / std::sqrt(static_cast<double>(head_width)));
    Tensor scores = by_head(scaled).matmul(by_head(key).transpose(2, 3));
    if (mask) {
      scores = scores.masked_fill(mask->logical_not(), -std::numeric_limits<double>::infinity());
    }
    mixed = noise->drop(scores.softmax(-1), dropout).matmul(by_head(value));
  } else {
    mixed = at::scaled_dot_product_attention(by_head(query), by_head(key), by_head(value), mask);
  }
  return mixed.transpose(1, 2).reshape(query.sizes());
}

}  // namespace rimando::neural
