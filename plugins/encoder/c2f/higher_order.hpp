#pragma once

// The variants that Xu and Choi 2020 compare. Each `ranking` here has a row for every span.

#include <optional>

#include "antecedents.hpp"

namespace rimando::c2f {

/// [rows, 1 + K]: a column of 0 for "no antecedent", then the scores.
Tensor with_dummy(const Tensor& scores);

/// For each span, what its links say of it: [spans, width].
Tensor attended_antecedent(const Tensor& vectors, const Ranking& ranking);
Tensor max_antecedent(const Tensor& vectors, const Ranking& ranking);
/// `logits` weigh the spans of an entity.
Tensor span_clustering(const Tensor& vectors, const Ranking& ranking, const Tensor& logits);
/// Kantor and Globerson 2019. Its cost is cubic, so each `block` of rows sees only itself and the
/// block before, and takes a link beyond them for none.
Tensor entity_equalisation(const Tensor& vectors, const Ranking& ranking, std::int64_t block,
                           const Pass& pass);

/// Goes from left to right, and adds to each score one for the antecedent's cluster so far.
class ClusterMerging {
 public:
  ClusterMerging(const Options& options, std::int64_t width, Parameters& parameters);

  [[nodiscard]] Tensor operator()(const Tensor& vectors, const Ranking& ranking,
                                  const Pass& pass) const;

 private:
  struct History;

  [[nodiscard]] History decide(const Tensor& vectors, const Ranking& ranking,
                               const Pass& pass) const;
  [[nodiscard]] Tensor cluster_scores(const PairNetwork::Side& spans,
                                      const PairNetwork::Side& clusters, const Tensor& sizes,
                                      const Tensor& chosen, const Pass& pass) const;

  Tensor sizes_;
  PairNetwork pairs_;
};

/// All that leads from kept spans to scored antecedents.
class Linker {
 public:
  Linker(const Options& options, std::int64_t width, std::int64_t genres, Parameters& parameters);

  /// For the spans from `first` on, of which there is at least one.
  [[nodiscard]] Ranking operator()(Kept kept, std::int64_t first, const Pass& pass) const;

 private:
  [[nodiscard]] Tensor refine(const Tensor& vectors, const Ranking& ranking,
                              const Pass& pass) const;

  std::string variant_;
  int rounds_ = 0;
  AntecedentScorer scorer_;
  Linear gate_;
  Linear attention_;
  std::optional<ClusterMerging> merging_;
};

}  // namespace rimando::c2f
