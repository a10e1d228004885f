#include "common/classic/ranker.hpp"

#include <algorithm>
#include <cmath>

#include "common/classic/ranker_math.hpp"
#include "common/recurrent/wide.hpp"
#include "rimando/weights.hpp"

namespace rimando::classic {
namespace {

struct ScaledRow {
  const std::int8_t* weights;
  float scale;
};

/// Keeps the sums of `size` columns in registers.
template <std::size_t size>
[[gnu::always_inline]] inline void sum_blocks(std::span<const ScaledRow> rows,
                                              std::span<float> sums) {
  for (std::size_t next = 0; next < sums.size(); next += size) {
    // The last block overlaps the one before it.
    const std::size_t first = std::min(next, sums.size() - size);
    std::array<float, size> block{};
    for (const auto [weights, scale] : rows) {
      for (std::size_t column = 0; column < size; ++column) {
        block[column] += scale * static_cast<float>(weights[first + column]);
      }
    }
    std::ranges::copy(block, sums.subspan(first).begin());
  }
}

RIMANDO_WIDE void sum_columns(std::span<const ScaledRow> rows, std::span<float> sums) {
  constexpr std::size_t wide = 32;
  if (sums.size() >= wide) {
    sum_blocks<wide>(rows, sums);
  } else {
    sum_blocks<1>(rows, sums);
  }
}

}  // namespace

void Question::clear() {
  shared.clear();
  used_ = 0;
}

FeatureVector& Question::add_option() {
  if (used_ == options_.size()) {
    options_.emplace_back();
  }
  options_[used_].clear();
  return options_[used_++];
}

void Ranker::sum_rows(const FeatureVector& features, std::span<float> sums) const {
  thread_local std::vector<ScaledRow> kept;
  std::vector<ScaledRow>& rows = kept;
  rows.clear();
  for (const FeatureVector::Item& item : features.items()) {
    if (const std::uint32_t row = index_.find(item.key); row != KeyIndex::absent) {
      rows.push_back({&weights_[row * sums.size()], scales_[row] * item.value});
    }
  }
  sum_columns(rows, sums);
}

void Ranker::score(const Question& question, std::vector<float>& scores) const {
  std::array<float, widest_row> shared_buffer{};
  std::array<float, widest_row> own_buffer{};
  const std::span shared = std::span(shared_buffer).first(width());
  const std::span own = std::span(own_buffer).first(width());
  sum_rows(question.shared, shared);
  const float none = score_of(shared, {}, question.views, none_output_);
  scores.clear();
  for (const FeatureVector& option : question.options()) {
    sum_rows(option, own);
    scores.push_back(score_of(own, shared, question.views, output_) - none);
  }
}

float Ranker::score(const FeatureVector& option) const {
  std::array<float, widest_row> buffer{};
  const std::span sums = std::span(buffer).first(width());
  sum_rows(option, sums);
  return score_of(sums, {}, {}, output_);
}

void Ranker::write(BinaryWriter& writer) const {
  writer.write<std::uint64_t>(views_);
  writer.write_vector(index_.keys());
  writer.write_vector(weights_);
  writer.write_vector(scales_);
  writer.write_vector(output_);
  writer.write_vector(none_output_);
}

Ranker Ranker::read(BinaryReader& reader) {
  Ranker ranker;
  ranker.views_ = reader.read<std::uint64_t>();
  for (const Hash key : reader.read_vector<Hash>()) {
    ranker.index_.insert(key);
  }
  ranker.weights_ = reader.read_vector<std::int8_t>();
  ranker.scales_ = read_weights(reader);
  ranker.output_ = read_weights(reader);
  ranker.none_output_ = read_weights(reader);
  const std::size_t rows = ranker.index_.keys().size();
  reader.require(ranker.views_ > 0 && ranker.views_ <= widest_row && ranker.width() <= widest_row &&
                     ranker.scales_.size() == rows &&
                     ranker.weights_.size() == rows * ranker.width() &&
                     ranker.none_output_.size() == ranker.output_.size(),
                 "the sizes of its tables disagree");
  return ranker;
}

float log_sum_exp(std::span<const float> scores) {
  const float top = *std::ranges::max_element(scores);
  float sum = 0;
  for (const float score : scores) {
    sum += std::exp(score - top);
  }
  return top + std::log(sum);
}

}  // namespace rimando::classic
