#include "tree_scorer.hpp"

#include <algorithm>
#include <array>

namespace rimando::parser {
namespace {

using recurrent::ConstView;
using recurrent::View;

// A row of the network's output describes its word in four roles, in this order.
constexpr std::size_t arc_width = 96;
constexpr std::size_t role_width = 48;
constexpr std::size_t seeking = 0;
constexpr std::size_t offering = arc_width;
constexpr std::size_t as_dependent = 2 * arc_width;
constexpr std::size_t as_head = as_dependent + role_width;
static_assert(as_head + role_width == TreeScorer::input_width);

constexpr std::size_t distances = 16;
constexpr std::size_t pair_width = 2 * role_width + distances;
constexpr std::size_t hidden_width = 80;
/// Keeps the first scores of a sum of many products small.
constexpr float arc_scale = 0.25F;

/// 0 for the root, then seven ranges of distance on each side.
std::size_t distance_class(std::size_t word, std::size_t head) {
  constexpr std::array<std::size_t, 17> classes{0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 7};
  return head > word ? 7 + classes[std::min(head - word, classes.size() - 1)]
                     : classes[std::min(word - head, classes.size() - 1)];
}

/// The gradient of minus the log of the total probability of the right answers.
void differentiate(std::span<float> scores, std::span<const std::size_t> right) {
  recurrent::softmax(scores);
  float total = 0;
  for (const std::size_t answer : right) {
    total += scores[answer];
  }
  for (const std::size_t answer : right) {
    scores[answer] -= scores[answer] / total;
  }
}

}  // namespace

TreeScorer::TreeScorer(std::size_t relations, Random& random)
    : relation_count_(relations),
      query_(arc_width, arc_width + distances, random),
      pair_(pair_width, hidden_width, random),
      relation_(hidden_width, recurrent::padded(relations), random) {}

TreeScorer::TreeScorer(BinaryReader& reader, std::size_t relations)
    : relation_count_(relations),
      query_(reader, arc_width, arc_width + distances),
      pair_(reader, pair_width, hidden_width),
      relation_(reader, hidden_width, recurrent::padded(relations)) {}

void TreeScorer::save(BinaryWriter& writer) const {
  query_.save(writer);
  pair_.save(writer);
  relation_.save(writer);
}

void TreeScorer::begin(const Encoded& batch, Trace& trace) const {
  query_.forward(batch.output().column_range(seeking, arc_width), trace.queries);
}

ConstView TreeScorer::rate_arcs(const Encoded& batch, std::size_t sequence, std::size_t size,
                                Trace& trace) {
  trace.own_queries.reshape(size, arc_width);
  trace.own_offers.reshape(size, arc_width);
  trace.arcs.reset(size, recurrent::padded(size));
  for (std::size_t word = 0; word < size; ++word) {
    const std::size_t row = batch.packing.row(sequence, word);
    std::ranges::transform(trace.queries[row].first(arc_width), trace.own_queries[word].begin(),
                           [](float value) { return value * arc_scale; });
    std::ranges::copy(batch.output()[row].subspan(offering, arc_width),
                      trace.own_offers[word].begin());
    const auto likings = trace.queries[row].subspan(arc_width);
    for (std::size_t head = 0; head < size; ++head) {
      trace.arcs[word][head] = likings[distance_class(word, head)];
    }
  }
  recurrent::transpose(trace.own_offers.view(), trace.transposed);
  recurrent::add_product(trace.own_queries.view(), trace.transposed.view(), trace.arcs.view());
  return trace.arcs.view().column_range(0, size);
}

View TreeScorer::rate_relations(const Encoded& batch,
                                std::span<const std::vector<std::size_t>> heads,
                                Trace& trace) const {
  const ConstView words = batch.output();
  trace.pairs.reset(words.rows, pair_width);
  for (std::size_t sequence = 0; sequence < heads.size(); ++sequence) {
    for (std::size_t word = 0; word < heads[sequence].size(); ++word) {
      const std::size_t head = heads[sequence][word];
      const std::size_t row = batch.packing.row(sequence, word);
      const std::span pair = trace.pairs[row];
      std::ranges::copy(words[row].subspan(as_dependent, role_width), pair.begin());
      std::ranges::copy(words[batch.packing.row(sequence, head)].subspan(as_head, role_width),
                        pair.begin() + role_width);
      pair[2 * role_width + distance_class(word, head)] = 1;
    }
  }
  pair_.forward(trace.pairs.view(), trace.hidden);
  recurrent::rectify(trace.hidden.view());
  relation_.forward(trace.hidden.view(), trace.relations);
  return trace.relations.view().column_range(0, relation_count_);
}

void TreeScorer::learn_arcs(const Encoded& batch, const Truth& truth, View gradient, Trace& trace) {
  begin(batch, trace);
  Matrix query_gradient(gradient.rows, arc_width + distances);
  Matrix own_queries;
  Matrix own_offers;
  for (std::size_t sequence = 0; sequence < truth.heads.size(); ++sequence) {
    const std::vector<std::size_t>& heads = truth.heads[sequence];
    rate_arcs(batch, sequence, heads.size(), trace);
    const View slopes = trace.arcs.view().column_range(0, heads.size());
    for (std::size_t word = 0; word < heads.size(); ++word) {
      differentiate(slopes[word], std::span(heads).subspan(word, 1));
    }
    own_queries.reset(heads.size(), arc_width);
    own_offers.reset(heads.size(), arc_width);
    recurrent::add_product(slopes, trace.own_offers.view(), own_queries.view());
    recurrent::add_transposed_product(slopes, trace.own_queries.view(), own_offers.view());
    for (std::size_t word = 0; word < heads.size(); ++word) {
      const std::size_t row = batch.packing.row(sequence, word);
      recurrent::add(own_offers[word], gradient[row].subspan(offering, arc_width));
      std::ranges::transform(own_queries[word], query_gradient[row].begin(),
                             [](float value) { return value * arc_scale; });
      for (std::size_t head = 0; head < heads.size(); ++head) {
        query_gradient[row][arc_width + distance_class(word, head)] += slopes[word][head];
      }
    }
  }
  query_.backward(batch.output().column_range(seeking, arc_width), query_gradient.view(),
                  gradient.column_range(seeking, arc_width));
}

void TreeScorer::learn_relations(const Encoded& batch, const Truth& truth, View gradient,
                                 Trace& trace) {
  const View scores = rate_relations(batch, truth.heads, trace);
  for (std::size_t row = 0; row < scores.rows; ++row) {
    const bool root = truth.relations[row].empty();
    differentiate(scores[row], truth.relations[row]);
    std::ranges::fill(trace.relations[row].subspan(root ? 0 : relation_count_), 0.0F);
  }
  Matrix hidden(scores.rows, hidden_width);
  relation_.backward(trace.hidden.view(), trace.relations.view(), hidden.view());
  recurrent::rectify_backward(trace.hidden.view(), hidden.view());
  Matrix pairs(scores.rows, pair_width);
  pair_.backward(trace.pairs.view(), hidden.view(), pairs.view());
  for (std::size_t sequence = 0; sequence < truth.heads.size(); ++sequence) {
    for (std::size_t word = 0; word < truth.heads[sequence].size(); ++word) {
      const std::size_t row = batch.packing.row(sequence, word);
      const std::size_t head_row = batch.packing.row(sequence, truth.heads[sequence][word]);
      recurrent::add(pairs[row], gradient[row].subspan(as_dependent, role_width));
      recurrent::add(pairs[row].subspan(role_width),
                     gradient[head_row].subspan(as_head, role_width));
    }
  }
}

void TreeScorer::learn(const Encoded& batch, const Truth& truth, View gradient, float rate,
                       Trace& trace) {
  learn_arcs(batch, truth, gradient, trace);
  learn_relations(batch, truth, gradient, trace);
  query_.update(rate);
  pair_.update(rate);
  relation_.update(rate);
}

void TreeScorer::freeze() {
  query_.freeze();
  pair_.freeze();
  relation_.freeze();
}

}  // namespace rimando::parser
