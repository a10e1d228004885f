#pragma once

#include <span>
#include <vector>

#include "linker.hpp"

namespace rimando::fast {

/// `Linker::answer` for one question at a time, in plain loops on the CPU. At prediction each
/// answer shapes the next question, so a GPU would be waited for at every mention, and LibTorch's
/// calls would cost more than their arithmetic. It takes what `Linker::on_host` gives, and must
/// not run under autocast.
class Answerer {
 public:
  Answerer(Linker::Weights weights, Linker::Table table, float anchor_weight);

  /// For each option of the one question: `by_all` mixed with `by_anchors`, less a new entity's.
  [[nodiscard]] std::vector<float> answer(const Questions& question);

 private:
  using Row = std::span<const float>;

  /// `PairScorer::score` of one left side with each of `rights`.
  [[nodiscard]] std::vector<float> score(const PairScorer::Weights& weights, Row left,
                                         std::span<const Row> rights, const Bags& codes);
  [[nodiscard]] std::vector<Row> means_of(const Bags& members);

  Linker::Weights weights_;
  Linker::Table table_;
  float anchor_weight_;
  std::vector<float> means_;
  /// Tensors, since their alignment is always the same, and so then is a product's rounding.
  Tensor products_;
  Tensor hidden_;
};

}  // namespace rimando::fast
