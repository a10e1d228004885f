#include "higher_order.hpp"

#include <ATen/ops/arange.h>
#include <ATen/ops/linalg_solve_triangular.h>
#include <c10/core/GradMode.h>

#include <algorithm>

namespace rimando::c2f {
namespace {

/// [rows, 1 + K]: the span itself, which stands for "no antecedent", then its candidates.
Tensor with_self(const Tensor& antecedents) {
  return at::cat({at::arange(antecedents.size(0), antecedents.options()).unsqueeze(1), antecedents},
                 1);
}

/// Each span's best antecedent, or itself.
Tensor parents(const Ranking& ranking) {
  return with_self(ranking.antecedents)
      .gather(1, with_dummy(ranking.scores).argmax(1, /*keepdim=*/true))
      .squeeze(1);
}

}  // namespace

Tensor with_dummy(const Tensor& scores) {
  return at::cat({scores.new_zeros({scores.size(0), 1}), scores}, 1);
}

Tensor attended_antecedent(const Tensor& vectors, const Ranking& ranking) {
  const Tensor members = with_self(ranking.antecedents);
  return sum_rows(vectors, members.flatten(),
                  at::arange(0, members.numel(), members.size(1), members.options()),
                  with_dummy(ranking.scores).softmax(1).flatten());
}

Tensor max_antecedent(const Tensor& vectors, const Ranking& ranking) {
  return lookup(vectors, parents(ranking));
}

Tensor span_clustering(const Tensor& vectors, const Ranking& ranking, const Tensor& logits) {
  // Doubling the steps finds each entity's first span without leaving the device.
  Tensor roots = parents(ranking);
  for (std::int64_t steps = 1; steps < roots.size(0); steps *= 2) {
    roots = lookup(roots, roots);
  }
  const Tensor weights = softmax_by(logits, roots, roots.size(0)).unsqueeze(1);
  return lookup(vectors.new_zeros(vectors.sizes()).index_add_(0, roots, vectors.mul(weights)),
                roots);
}

Tensor entity_equalisation(const Tensor& vectors, const Ranking& ranking, std::int64_t block,
                           const Pass& pass) {
  const Tensor probabilities = with_dummy(ranking.scores).softmax(1).slice(1, 1);
  std::vector<Tensor> parts((vectors.size(0) + block - 1) / block);
  pass.for_each(parts.size(), [&](std::size_t index) {
    const std::int64_t begin = static_cast<std::int64_t>(index) * block;
    const std::int64_t from = std::max<std::int64_t>(0, begin - block);
    const std::int64_t size = std::min(begin + block, vectors.size(0)) - from;
    const Tensor columns = ranking.antecedents.narrow(0, from, size).sub(from);
    const Tensor links = vectors.new_zeros({size, size})
                             .scatter_add(1, columns.clamp(0, size - 1),
                                          probabilities.narrow(0, from, size).mul(columns.ge(0)));
    // members[i][j], that span i is in the entity that span j opens, solves
    // members = links · members + diag(no link).
    const Tensor members =
        at::linalg_solve_triangular(links.neg(), links.sum(1).neg().add(1).diag(), /*upper=*/false,
                                    /*left=*/true, /*unitriangular=*/true);
    const Tensor together = members.slice(0, begin - from).mm(members.t()).tril(begin - from);
    parts[index] = together.mm(vectors.narrow(0, from, size)).to(at::kFloat);
  });
  return at::cat(parts);
}

/// A cluster at some moment is named by the span that joined it last.
struct ClusterMerging::History {
  /// [spans]: the first span of each one's cluster, and the cluster's size once it has joined.
  Tensor roots;
  Tensor sizes;
  /// [spans, K]: each candidate's cluster when the span is reached, and the final scores.
  Tensor clusters;
  Tensor scores;
};

ClusterMerging::ClusterMerging(const Options& options, std::int64_t width, Parameters& parameters)
    : sizes_(parameters.normal("cluster.sizes", {bucket_count, options.feature_size}, deviation)),
      pairs_(parameters, "cluster", width, options.feature_size, options.hidden) {}

Tensor ClusterMerging::operator()(const Tensor& vectors, const Ranking& ranking,
                                  const Pass& pass) const {
  if (!pass.learns()) {
    return decide(vectors, ranking, pass).scores;
  }
  const History history = [&] {
    const c10::NoGradGuard no_gradients;
    neural::Noise none;
    return decide(vectors, ranking, Pass(pass.device(), none, 0));
  }();
  // Once the decisions are known, all rows can be scored again at once, with gradients.
  const Tensor members = history.roots.unsqueeze(1).eq(history.roots).to(at::kFloat).tril();
  const Tensor means = members.mm(vectors).to(at::kFloat).div(history.sizes.unsqueeze(1));
  return ranking.scores.add(cluster_scores({vectors, pairs_.left_share(vectors)},
                                           {means, pairs_.right_share(means)}, history.sizes,
                                           history.clusters, pass));
}

ClusterMerging::History ClusterMerging::decide(const Tensor& vectors, const Ranking& ranking,
                                               const Pass& pass) const {
  const std::int64_t count = vectors.size(0);
  const Tensor left =
      pass.map(vectors, [&](const Tensor& rows) { return pairs_.left_share(rows); });
  const PairNetwork::Side means{vectors.clone(), pass.map(vectors, [&](const Tensor& rows) {
                                  return pairs_.right_share(rows);
                                })};
  History history{.roots = at::arange(count, ranking.antecedents.options()),
                  .sizes = ranking.antecedents.new_ones({count}),
                  .clusters = ranking.antecedents.clone(),
                  .scores = ranking.scores.clone()};
  const Tensor latest = history.roots.clone();
  // Every choice stays in a tensor, so a GPU is not waited for.
  for (std::int64_t span = 1; span < count; ++span) {
    const auto row = [&](const Tensor& tensor) { return tensor.narrow(0, span, 1); };
    const Tensor clusters = row(history.clusters);
    clusters.copy_(lookup(latest, lookup(history.roots, row(ranking.antecedents))));
    const auto [best, column] =
        row(history.scores)
            .add_(cluster_scores({row(vectors), row(left)}, means, history.sizes, clusters, pass))
            .max(1);
    const Tensor joins = best.gt(0);
    const Tensor joined = lookup(clusters[0], column);
    const Tensor others = lookup(history.sizes, joined).mul(joins);
    row(history.sizes).add_(others);
    for (const Tensor& table : {means.vectors, means.shares}) {
      row(table).copy_(lookup(table, joined).mul(others).add(row(table)).div(others.add(1)));
    }
    row(history.roots).copy_(lookup(history.roots, joined).where(joins, row(history.roots)));
    latest.index_fill_(0, row(history.roots), span);
  }
  return history;
}

Tensor ClusterMerging::cluster_scores(const PairNetwork::Side& spans,
                                      const PairNetwork::Side& clusters, const Tensor& sizes,
                                      const Tensor& chosen, const Pass& pass) const {
  const Tensor size = lookup(sizes, chosen);
  return pairs_(spans, clusters, chosen, lookup(sizes_, bucket(size)), pass).mul(size.gt(1));
}

Linker::Linker(const Options& options, std::int64_t width, std::int64_t genres,
               Parameters& parameters)
    : variant_(options.higher_order), scorer_(options, width, genres, parameters) {
  if (variant_ == "cluster-merging") {
    merging_.emplace(options, width, parameters);
  } else if (variant_ != "none") {
    rounds_ = options.rounds;
    gate_ = parameters.linear("gate", 2 * width, width, deviation);
  }
  if (variant_ == "span-clustering") {
    attention_ = parameters.linear("entity.attention", width, 1, deviation);
  }
}

Ranking Linker::operator()(Kept kept, std::int64_t first, const Pass& pass) const {
  // A higher order needs the links of the earlier spans too.
  const std::int64_t start = variant_ == "none" ? first : 0;
  const Ranking coarse = scorer_.coarse(kept, start, pass);
  Ranking ranking = scorer_.fine(kept, start, coarse, pass);
  for (int round = 0; round < rounds_; ++round) {
    kept.vectors = refine(kept.vectors, ranking, pass);
    ranking = scorer_.fine(kept, start, coarse, pass);
  }
  if (merging_) {
    ranking.scores = (*merging_)(kept.vectors, ranking, pass);
  }
  return {ranking.antecedents.slice(0, first - start), ranking.scores.slice(0, first - start)};
}

Tensor Linker::refine(const Tensor& vectors, const Ranking& ranking, const Pass& pass) const {
  Tensor linked;
  if (variant_ == "attended-antecedent") {
    linked = attended_antecedent(vectors, ranking);
  } else if (variant_ == "max-antecedent") {
    linked = max_antecedent(vectors, ranking);
  } else if (variant_ == "span-clustering") {
    linked = span_clustering(vectors, ranking, attention_(vectors).squeeze(1).to(at::kFloat));
  } else {
    linked = entity_equalisation(vectors, ranking, 512, pass);
  }
  const auto rows = [&](std::int64_t begin, std::int64_t end) {
    const Tensor own = vectors.slice(0, begin, end);
    const Tensor other = linked.slice(0, begin, end);
    const Tensor share = gate_(at::cat({own, other}, 1)).to(at::kFloat).sigmoid();
    return std::vector{own.lerp(other, share)};
  };
  return pass.by_rows(0, vectors.size(0), 256, rows).front();
}

}  // namespace rimando::c2f
