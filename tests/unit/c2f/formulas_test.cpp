// The factored and chunked scorers against the equations, written out for one span or pair at a
// time.

#include <ATen/ops/stack.h>
#include <c10/core/GradMode.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <limits>

#include "c2f/course.hpp"

namespace rimando::c2f {
namespace {

using Catch::Matchers::WithinAbs;
using neural::to_floats;
using neural::to_tensor;

constexpr float impossible = -std::numeric_limits<float>::infinity();

struct Bench {
  Options options;
  neural::Device device{{.device = "cpu"}};
  Workers workers{2};
  neural::Noise noise;
  Parameters parameters{at::kCPU, 1};

  Bench() {
    options.hidden = 7;
    options.feature_size = 3;
    options.max_width = 6;
    options.window = 3;
    options.antecedents = 40;
  }

  static Tensor random(const std::string& name, at::IntArrayRef shape) {
    return Parameters(at::kCPU, 2).normal(name, shape, 0.5, neural::Group::fixed);
  }
  /// First weights are so small that a lost term would pass for rounding.
  void enlarge() const {
    for (const neural::Parameter& parameter : parameters.all()) {
      parameter.value.detach().copy_(random(parameter.name, parameter.value.sizes()));
    }
  }
  Pass pass(bool learns) { return learns ? Pass(device, noise, 0) : Pass(device, workers); }

  Tensor operator[](const std::string& name) const {
    return std::ranges::find(parameters.all(), name, &neural::Parameter::name)->value.detach();
  }
  [[nodiscard]] Tensor linear(const std::string& name, const Tensor& input) const {
    return at::linear(input, (*this)[name + ".weight"], (*this)[name + ".bias"]);
  }
  [[nodiscard]] Tensor network(const std::string& name, const Tensor& input) const {
    return linear(name + ".output", linear(name + ".hidden", input).relu());
  }
  [[nodiscard]] float pair(const std::string& name, const Tensor& left, const Tensor& right,
                           const Tensor& features) const {
    const Bench& self = *this;
    const Tensor weight = at::cat({self[name + ".left.weight"], self[name + ".right"],
                                   self[name + ".product"], self[name + ".features"]},
                                  1);
    const Tensor input = at::cat({left, right, left.mul(right), features});
    return linear(name + ".output", at::linear(input, weight, self[name + ".left.bias"]).relu())
        .item<float>();
  }
};

bool close(const Tensor& one, const Tensor& other) {
  return one.sizes() == other.sizes() && one.allclose(other, 1e-4, 1e-4);
}

std::int64_t plain_bucket(std::int64_t number) {
  return number <= 4 ? number : std::min(9, static_cast<int>(std::log2(number)) + 3);
}

Ranking ranking_of(const Indices& antecedents, const std::vector<float>& scores,
                   std::int64_t columns) {
  return {to_tensor(antecedents, at::kCPU).view({-1, columns}),
          to_tensor(scores, at::kCPU).view({-1, columns})};
}

/// Each span's three predecessors, with random scores.
Ranking nearest_three(std::int64_t count) {
  Indices antecedents;
  std::vector<float> scores = to_floats(Bench::random("scores", {3 * count}).mul(4));
  for (std::int64_t at = 0; at < 3 * count; ++at) {
    const std::int64_t antecedent = at / 3 - 1 - at % 3;
    antecedents.push_back(antecedent < 0 ? count - 1 : antecedent);
    scores[at] = antecedent < 0 ? impossible : scores[at];
  }
  return ranking_of(antecedents, scores, 3);
}

TEST_CASE("span vectors and mention scores are those of the plain formulas") {
  Bench bench;
  const SpanScorer scorer(bench.options, 5, bench.parameters);
  bench.enlarge();
  // Logits so far apart that one softmax over all pieces would underflow.
  bench["span.attention.weight"].mul_(GENERATE(1, 200));
  const Tensor pieces = Bench::random("pieces", {160, 5});
  std::vector<Span> spans;
  std::vector<Tensor> vectors;
  std::vector<Tensor> scores;
  for (std::uint32_t first = 2; first < 150; ++first) {
    for (std::uint32_t size = 1; size <= 8; ++size) {
      const std::int64_t mark = (first + size) % mark_count;
      spans.push_back({.pieces = {first, first + size}, .mark = static_cast<Mark>(mark)});
      const Tensor own = pieces.narrow(0, first, size);
      const Tensor head = bench.linear("span.attention", own).softmax(0).mul(own).sum(0);
      const Tensor shift = mark == 0 ? at::zeros({5}) : bench["span.marks"][mark - 1];
      const std::int64_t width = std::min(size, 6U) - 1;
      vectors.push_back(at::cat(
          {own[0].add(shift), own[-1].add(shift), head.add(shift), bench["span.widths"][width]}));
      scores.push_back(bench.network("mention", vectors.back())
                           .add(bench.network("width_prior", bench["width_prior.widths"][width])));
    }
  }
  for (const bool learns : {true, false}) {
    const Pass pass = bench.pass(learns);
    CHECK(close(scorer.vectors(pieces, spans, pass), at::stack(vectors)));
    CHECK(close(scorer.score_all(pieces, spans, pass), at::cat(scores)));
    CHECK(close(scorer.score_vectors(at::stack(vectors), spans, pass), at::cat(scores)));
  }
}

TEST_CASE("coarse and fine scores are those of the plain formulas") {
  constexpr std::int64_t count = 150;
  Bench bench;
  bench.options.reach = 90;
  bench.options.same_words = true;
  const bool learns = GENERATE(true, false);
  bench.options.scale_bilinear = learns;
  const AntecedentScorer scorer(bench.options, 4, 2, bench.parameters);
  bench.enlarge();
  // Spans take turns at being a zero, "a", "a b" and "b".
  const std::vector<Indices> words{{0, 0, 0}, {1, 1, 1}, {3, 1, 2}, {2, 2, 2}};
  const std::vector<Indices> matches{{0, 0, 0, 0}, {0, 2, 1, 0}, {0, 1, 2, 1}, {0, 0, 1, 2}};
  Indices traits;
  for (std::int64_t span = 0; span < count; ++span) {
    traits.insert(traits.end(), {span % 3, span / 10});
    std::ranges::copy(words[span % 4], std::back_inserter(traits));
  }
  const Kept kept{Bench::random("vectors", {count, 4}), Bench::random("scores", {count}),
                  to_tensor(traits, at::kCPU).view({count, trait_count}), GENERATE(1, 2)};
  const Tensor genres = bench["fine.genres"];
  const Tensor genre = kept.genre == 1 ? genres[1] : genres[0].add(genres[1]).div(2);

  const auto plain_coarse = [&](std::int64_t i, std::int64_t j) {
    return bench.linear("coarse.bilinear", kept.vectors[i])
        .dot(kept.vectors[j])
        .div(bench.options.scale_bilinear ? 2 : 1)
        .add(kept.scores[i])
        .add(kept.scores[j])
        .add(bench.linear("coarse.distance", bench["coarse.distances"][plain_bucket(i - j)]))
        .add(bench.linear("coarse.distance", bench["coarse.matches"][matches[i % 4][j % 4]]))
        .item<float>();
  };
  const auto plain_fine = [&](std::int64_t i, std::int64_t j) {
    return bench.pair("fine", kept.vectors[i], kept.vectors[j],
                      at::cat({bench["fine.speakers"][i % 3 == j % 3 ? 1 : 0], genre,
                               bench["fine.segments"][std::min<std::int64_t>(i / 10 - j / 10, 2)],
                               bench["fine.distances"][plain_bucket(i - j)],
                               bench["fine.matches"][matches[i % 4][j % 4]]}));
  };

  const std::int64_t first = learns ? 0 : 3;
  const Pass pass = bench.pass(learns);
  const Ranking ranking = scorer.fine(kept, first, scorer.coarse(kept, first, pass), pass);
  for (const std::int64_t i : {3, 41, 130, 149}) {
    std::vector<std::pair<float, std::int64_t>> best;
    for (std::int64_t j = std::max<std::int64_t>(0, i - 90); j < i; ++j) {
      best.emplace_back(plain_coarse(i, j), j);
    }
    std::ranges::sort(best, std::greater());
    const std::vector<float> scores = to_floats(ranking.scores[i - first]);
    const std::vector<float> antecedents = to_floats(ranking.antecedents[i - first]);
    REQUIRE(scores.size() == 40);
    for (std::size_t rank = 0; rank < scores.size(); ++rank) {
      if (rank < best.size()) {
        const auto [score, j] = best[rank];
        REQUIRE(std::lround(antecedents[rank]) == j);
        REQUIRE_THAT(scores[rank], WithinAbs(score + plain_fine(i, j), 1e-4));
      } else {
        REQUIRE(scores[rank] == impossible);
      }
    }
  }
}

TEST_CASE("the losses are those worked out by hand") {
  // Spans 0, 2 and 3 corefer; 1 and 4 are no mentions, and so do not.
  const Tensor entities = to_tensor(Indices{7, -1, 7, 7, -1}, at::kCPU);
  const Ranking ranking =
      ranking_of({2, 3, 0, 4, 0, 1, 0, 2, 1, 3},
                 {impossible, impossible, 1, impossible, -1, -2, 1, 2, -1, -3}, 2);
  const auto e = [](double power) { return std::exp(power); };
  CHECK_THAT(
      marginal_loss(ranking, entities).item<float>(),
      WithinAbs(std::log(1 + e(1)) + std::log((1 + e(-1) + e(-2)) / e(-1)) +
                    std::log((1 + e(1) + e(2)) / (e(1) + e(2))) + std::log(1 + e(-1) + e(-3)),
                1e-5));
  // Span 1 has a false link, and span 2 a false "no antecedent", each by a margin of 1.
  CHECK_THAT(hinge_loss(ranking, entities).item<float>(), WithinAbs(0.75 * 2 + 1.25 * 2, 1e-6));
}

TEST_CASE("higher orders draw on a span's links as their equations say") {
  const Tensor vectors = to_tensor(std::vector<float>{1, 10, 100, 1000}, at::kCPU).unsqueeze(1);
  const auto column = [](const std::vector<float>& values) {
    return to_tensor(values, at::kCPU).unsqueeze(1);
  };
  // Span 1 follows 0 and span 3 follows 1, at odds of 3; span 2 follows 1 at odds of a third.
  const float odds = std::log(3.0F);
  const Ranking ranking = ranking_of({3, 0, 1, 1}, {impossible, odds, -odds, odds}, 1);
  CHECK(close(attended_antecedent(vectors, ranking), column({1, 3.25, 77.5, 257.5})));
  CHECK(close(max_antecedent(vectors, ranking), column({1, 1, 100, 10})));
  const Tensor logits = to_tensor(std::vector{odds, 0.0F, 9.0F, 0.0F}, at::kCPU);
  CHECK(close(span_clustering(vectors, ranking, logits), column({202.6F, 202.6F, 100, 202.6F})));
}

TEST_CASE("entity equalisation follows its recursion, within each block and the one before") {
  constexpr std::int64_t count = 11;
  Bench bench;
  const std::int64_t block = GENERATE(4, 512);
  const Tensor vectors = Bench::random("vectors", {count, 2});
  const Ranking ranking = nearest_three(count);
  const Tensor chances = with_dummy(ranking.scores).softmax(1);
  const Tensor result = entity_equalisation(vectors, ranking, block, bench.pass(false));
  for (std::int64_t span = 0; span < count; ++span) {
    const std::int64_t from = std::max<std::int64_t>(0, (span / block - 1) * block);
    // members[i][j]: span i is in the entity that span j opens.
    const Tensor members = at::zeros({count, count});
    for (std::int64_t i = from; i <= span; ++i) {
      for (std::int64_t back = 1; back <= 3 && i - back >= from; ++back) {
        members[i].add_(members[i - back].mul(chances[i][back]));
      }
      members[i][i].copy_(members[i].sum().neg().add(1));
    }
    CHECK(close(result[span], members.t().mm(vectors).t().mv(members[span])));
  }
}

TEST_CASE("cluster merging scores each candidate's cluster as it stands") {
  constexpr std::int64_t count = 30;
  Bench bench;
  const ClusterMerging merging(bench.options, 4, bench.parameters);
  bench.enlarge();
  const Tensor vectors = Bench::random("vectors", {count, 4});
  const Ranking ranking = nearest_three(count);

  std::vector<float> scores = to_floats(ranking.scores);
  std::vector<Indices> clusters;
  std::vector<std::size_t> cluster_of;
  for (std::int64_t span = 0; span < count; ++span) {
    float best = 0;
    cluster_of.push_back(clusters.size());
    for (std::int64_t back = 1; back <= std::min<std::int64_t>(3, span); ++back) {
      const Indices& members = clusters[cluster_of[span - back]];
      float& score = scores[3 * span + back - 1];
      if (members.size() > 1) {
        score += bench.pair("cluster", vectors[span],
                            vectors.index_select(0, to_tensor(members, at::kCPU)).mean(0),
                            bench["cluster.sizes"][plain_bucket(std::ssize(members))]);
      }
      if (score > best) {
        best = score;
        cluster_of.back() = cluster_of[span - back];
      }
    }
    clusters.resize(std::max(clusters.size(), cluster_of.back() + 1));
    clusters[cluster_of.back()].push_back(span);
  }
  REQUIRE(clusters.size() > 1);
  REQUIRE(std::ranges::max(clusters, {}, &Indices::size).size() > 3);

  const Tensor expected = to_tensor(scores, at::kCPU).view({count, 3});
  CHECK(close(merging(vectors, ranking, bench.pass(true)), expected));
  const c10::NoGradGuard no_gradients;
  CHECK(close(merging(vectors, ranking, bench.pass(false)), expected));
}

}  // namespace
}  // namespace rimando::c2f
