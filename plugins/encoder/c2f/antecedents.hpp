#pragma once

#include "layers.hpp"
#include "options.hpp"

namespace rimando::c2f {

/// The spans that pruning kept, in reading order.
struct Kept {
  /// [spans, width]
  Tensor vectors;
  /// [spans]
  Tensor scores;
  /// [spans, trait_count]
  Tensor traits;
  /// From `Habits::genre_of`.
  std::int64_t genre = 0;

  [[nodiscard]] std::int64_t size() const { return scores.defined() ? scores.size(0) : 0; }
};

/// Both are [rows, K]. A place that no earlier span fills has any index, and scores -infinity.
struct Ranking {
  Tensor antecedents;
  Tensor scores;
};

/// Scores pairs of spans, for the rows from `first` on; the spans before are only antecedents.
class AntecedentScorer {
 public:
  AntecedentScorer(const Options& options, std::int64_t width, std::int64_t genres,
                   Parameters& parameters);

  /// Each span's best antecedents by mention scores, a bilinear form and distance.
  [[nodiscard]] Ranking coarse(const Kept& kept, std::int64_t first, const Pass& pass) const;
  /// Adds the pair network's scores to those of `coarse`.
  [[nodiscard]] Ranking fine(const Kept& kept, std::int64_t first, const Ranking& coarse,
                             const Pass& pass) const;

 private:
  /// [rows, K, features * feature_size]
  [[nodiscard]] Tensor features(const Kept& kept, std::int64_t first, const Tensor& chosen) const;

  std::int64_t candidates_;
  std::int64_t reach_;
  double scale_;
  Linear bilinear_;
  Tensor prior_distances_;
  Linear prior_output_;
  Tensor speakers_;
  Tensor genres_;
  Tensor segments_;
  Tensor distances_;
  /// Undefined without `same_words`.
  Tensor matches_;
  Tensor match_prior_;
  PairNetwork pairs_;
};

}  // namespace rimando::c2f
