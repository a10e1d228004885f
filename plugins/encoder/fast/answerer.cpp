#include "answerer.hpp"

#include <cmath>
#include <limits>
#include <ranges>

#include "common/recurrent/wide.hpp"

namespace rimando::fast {
namespace {

/// A contiguous matrix of float32 on the CPU.
class Rows {
 public:
  explicit Rows(const Tensor& matrix)
      : values_(matrix.data_ptr<float>(), matrix.numel()), width_(matrix.size(-1)) {}

  [[nodiscard]] std::span<float> operator[](std::size_t row) const {
    return values_.subspan(row * width_, width_);
  }

 private:
  std::span<float> values_;
  std::size_t width_;
};

std::span<const std::int64_t> items_of(const Bags& bags, std::size_t bag) {
  const auto end = bag + 1 < bags.starts.size() ? bags.starts[bag + 1] : std::ssize(bags.items);
  return std::span(bags.items).first(end).subspan(bags.starts[bag]);
}

RIMANDO_WIDE void add_rows(const Rows& table, std::span<const std::int64_t> rows, float factor,
                           std::span<float> sum) {
  for (const std::int64_t row : rows) {
    const std::span<const float> term = table[row];
#pragma omp simd
    for (std::size_t index = 0; index < sum.size(); ++index) {
      sum[index] += factor * term[index];
    }
  }
}

/// Adds the first halves of two sides to `bias`, multiplies the second, and gives that product's
/// sum.
RIMANDO_WIDE float join_sides(std::span<const float> left, std::span<const float> right,
                              std::span<const float> bias, std::span<float> hidden,
                              std::span<float> product) {
  const std::size_t width = hidden.size();
  float total = 0;
#pragma omp simd reduction(+ : total)
  for (std::size_t index = 0; index < width; ++index) {
    hidden[index] = bias[index] + left[index] + right[index];
    product[index] = left[width + index] * right[width + index];
    total += product[index];
  }
  return total;
}

RIMANDO_WIDE float rectified_dot(std::span<const float> hidden, std::span<const float> weights) {
  float total = 0;
#pragma omp simd reduction(+ : total)
  for (std::size_t index = 0; index < hidden.size(); ++index) {
    const float value = hidden[index];
    total += (value > 0 ? value : 0) * weights[index];
  }
  return total;
}

template <class Scores>
float log_sum_exp(const Scores& scores) {
  float top = std::numeric_limits<float>::lowest();
  for (const float score : scores) {
    top = std::max(top, score);
  }
  float total = 0;
  for (const float score : scores) {
    total += std::exp(score - top);
  }
  return top + std::log(total);
}

}  // namespace

Answerer::Answerer(Linker::Weights weights, Linker::Table table, float anchor_weight)
    : weights_(std::move(weights)),
      table_(std::move(table)),
      anchor_weight_(anchor_weight),
      products_(table_.alone.new_empty({0})),
      hidden_(table_.alone.new_empty({0})) {}

std::vector<float> Answerer::score(const PairScorer::Weights& weights, Row left,
                                   std::span<const Row> rights, const Bags& codes) {
  const std::int64_t width = weights.product.size(0);
  const std::size_t outputs = weights.output.size(0);
  const Rows products(products_.resize_({std::ssize(rights), width}));
  const Rows hidden(hidden_.resize_({std::ssize(rights), width}));
  const Rows code_rows(weights.codes);
  const Row product_bias = Rows(weights.product_bias)[0];
  const Row output_bias = Rows(weights.output_bias)[0];
  const float scale = 1 / std::sqrt(static_cast<float>(width));

  std::vector<float> scores;
  scores.reserve(rights.size() * outputs);
  for (std::size_t pair = 0; pair < rights.size(); ++pair) {
    const float total = join_sides(left, rights[pair], product_bias, hidden[pair], products[pair]);
    add_rows(code_rows, items_of(codes, pair), 1, hidden[pair]);
    for (const float bias : output_bias) {
      scores.push_back(bias + scale * total);
    }
  }
  hidden_.addmm_(products_, weights.product);
  const Rows output(weights.output);
  for (std::size_t cell = 0; cell < scores.size(); ++cell) {
    scores[cell] += rectified_dot(hidden[cell / outputs], output[cell % outputs]);
  }
  return scores;
}

std::vector<Answerer::Row> Answerer::means_of(const Bags& members) {
  const std::size_t width = table_.as_member.size(1);
  const Rows table(table_.as_member);
  means_.assign(members.starts.size() * width, 0);
  std::vector<Row> means;
  for (std::size_t option = 0; option < members.starts.size(); ++option) {
    const std::span<const std::int64_t> rows = items_of(members, option);
    const std::span<float> mean = std::span(means_).subspan(option * width, width);
    add_rows(table, rows, 1 / static_cast<float>(rows.size()), mean);
    means.emplace_back(mean);
  }
  return means;
}

std::vector<float> Answerer::answer(const Questions& question) {
  if (question.latest.empty()) {
    return {};
  }
  const std::int64_t anaphor = question.anaphors.front();
  const Rows as_antecedent(table_.as_antecedent);
  std::vector<Row> antecedents(question.antecedents.items.size());
  std::ranges::transform(question.antecedents.items, antecedents.begin(),
                         [&](std::int64_t mention) { return as_antecedent[mention]; });
  const std::vector<float> pairs =
      score(weights_.pairs, Rows(table_.as_anaphor)[anaphor], antecedents, question.pair_codes);
  std::vector<float> scores = score(weights_.entities, Rows(table_.as_newcomer)[anaphor],
                                    means_of(question.members), question.option_codes);

  const Row alone = Rows(table_.alone)[anaphor];
  const auto column = [&](std::int64_t which) {
    return std::views::transform(
        [&pairs, which](std::int64_t pair) { return pairs[2 * pair + which]; });
  };
  for (std::size_t option = 0; option < scores.size(); ++option) {
    const std::int64_t first = question.antecedents.starts[option];
    const auto own =
        std::views::iota(first, first + std::ssize(items_of(question.antecedents, option)));
    const float by_all = scores[option] + log_sum_exp(own | column(0));
    const float by_anchors = log_sum_exp(items_of(question.anchors, option) | column(1));
    scores[option] = std::lerp(by_all - alone[0], by_anchors - alone[1], anchor_weight_);
  }
  return scores;
}

}  // namespace rimando::fast
