#include "antecedents.hpp"

#include <ATen/ops/arange.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "spans.hpp"

namespace rimando::c2f {
namespace {

constexpr float impossible = -std::numeric_limits<float>::infinity();

/// 2 for the same words; 1 for the same last word, or one word that begins the other span.
Tensor match_level(const Tensor& left, const Tensor& right) {
  const auto same = [&](Trait one, Trait other) {
    return left.select(-1, one).eq(right.select(-1, other));
  };
  return same(last_word, last_word)
      .logical_or(same(wording, first_word))
      .logical_or(same(first_word, wording))
      .to(at::kLong)
      .add(same(wording, wording))
      .mul(left.select(-1, wording).ne(0));
}

}  // namespace

AntecedentScorer::AntecedentScorer(const Options& options, std::int64_t width, std::int64_t genres,
                                   Parameters& parameters)
    : candidates_(options.antecedents),
      reach_(options.reach),
      scale_(options.scale_bilinear ? 1 / std::sqrt(width) : 1),
      bilinear_(parameters.linear("coarse.bilinear", width, width, deviation)),
      prior_output_(parameters.linear("coarse.distance", options.feature_size, 1, deviation)),
      pairs_(parameters, "fine", width, (options.same_words ? 5 : 4) * options.feature_size,
             options.hidden) {
  const auto embedding = [&](const std::string& name, std::int64_t rows) {
    return parameters.normal(name, {rows, options.feature_size}, deviation);
  };
  prior_distances_ = embedding("coarse.distances", bucket_count);
  speakers_ = embedding("fine.speakers", 2);
  genres_ = embedding("fine.genres", genres);
  segments_ = embedding("fine.segments", options.window);
  distances_ = embedding("fine.distances", bucket_count);
  if (options.same_words) {
    matches_ = embedding("fine.matches", 3);
    match_prior_ = embedding("coarse.matches", 3);
  }
}

Ranking AntecedentScorer::coarse(const Kept& kept, std::int64_t first, const Pass& pass) const {
  const std::int64_t count = std::min({candidates_, reach_, kept.size()});
  const Tensor targets = pass.drop(kept.vectors);
  const auto prior = [&](const Tensor& table) {
    return prior_output_(pass.drop(table)).squeeze(1).to(at::kFloat);
  };
  const auto rows = [&](std::int64_t begin, std::int64_t end) {
    const std::int64_t to = std::max(end, count);
    const std::int64_t from = std::max<std::int64_t>(0, begin - reach_);
    const at::TensorOptions indices = kept.traits.options();
    const Tensor distances =
        at::arange(begin, end, indices).unsqueeze(1).sub(at::arange(from, to, indices));
    Tensor scores = at::linear(pass.drop(bilinear_(kept.vectors.slice(0, begin, end))).mul(scale_),
                               targets.slice(0, from, to))
                        .to(at::kFloat)
                        .add(kept.scores.slice(0, begin, end).unsqueeze(1))
                        .add(kept.scores.slice(0, from, to))
                        .add(lookup(prior(prior_distances_), bucket(distances)));
    if (match_prior_.defined()) {
      const Tensor levels = match_level(kept.traits.slice(0, begin, end).unsqueeze(1),
                                        kept.traits.slice(0, from, to));
      scores = scores.add(lookup(prior(match_prior_), levels));
    }
    const auto [best, columns] =
        scores.masked_fill(distances.lt(1).logical_or(distances.gt(reach_)), impossible)
            .topk(count, 1);
    return std::vector{columns.add(from), best};
  };
  const std::vector<Tensor> result = pass.by_rows(first, kept.size(), 128, rows);
  return {result[0], result[1]};
}

Ranking AntecedentScorer::fine(const Kept& kept, std::int64_t first, const Ranking& coarse,
                               const Pass& pass) const {
  const PairNetwork::Side right{kept.vectors, pass.map(kept.vectors, [&](const Tensor& rows) {
                                  return pairs_.right_share(rows);
                                })};
  const Tensor anaphors = kept.vectors.slice(0, first);
  const Tensor left =
      pass.map(anaphors, [&](const Tensor& rows) { return pairs_.left_share(rows); });
  const auto rows = [&](std::int64_t begin, std::int64_t end) {
    const Tensor chosen = coarse.antecedents.slice(0, begin, end);
    return std::vector{pairs_({anaphors.slice(0, begin, end), left.slice(0, begin, end)}, right,
                              chosen, features(kept, first + begin, chosen), pass)};
  };
  const std::int64_t chunk = std::max<std::int64_t>(1, 1000 / coarse.scores.size(1));
  return {coarse.antecedents,
          coarse.scores.add(pass.by_rows(0, anaphors.size(0), chunk, rows).front())};
}

Tensor AntecedentScorer::features(const Kept& kept, std::int64_t first,
                                  const Tensor& chosen) const {
  const std::int64_t end = first + chosen.size(0);
  const Tensor own = kept.traits.slice(0, first, end).unsqueeze(1);
  const Tensor other = lookup(kept.traits, chosen);
  // A genre that training never met is the mean of those that it did.
  const Tensor genre = kept.genre < genres_.size(0) ? genres_[kept.genre] : genres_.mean(0);
  std::vector parts{
      lookup(speakers_, own.select(2, speaker).eq(other.select(2, speaker)).to(at::kLong)),
      genre.expand({chosen.size(0), chosen.size(1), -1}),
      lookup(segments_,
             own.select(2, segment).sub(other.select(2, segment)).clamp(0, segments_.size(0) - 1)),
      lookup(distances_,
             bucket(at::arange(first, end, chosen.options()).unsqueeze(1).sub(chosen)))};
  if (matches_.defined()) {
    parts.push_back(lookup(matches_, match_level(own, other)));
  }
  return at::cat(parts, 2);
}

}  // namespace rimando::c2f
