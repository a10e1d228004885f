#include "common/kernels/classifier.hpp"

#include <svm.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>

#include "rimando/error.hpp"
#include "rimando/weights.hpp"

namespace rimando::kernels {
namespace {

/// What normalises a tree's kernels; 0 for a bare leaf, which is like nothing.
double inverse_norm(const LabelledTree& tree, FastKernel& kernel) {
  const SortedTree sorted(tree);
  const double square = kernel(sorted, sorted);
  return square > 0 ? 1 / std::sqrt(square) : 0;
}

/// In libsvm's form for a precomputed kernel: a row opens with its own number, counted from 1.
std::vector<std::vector<svm_node>> normalised_rows(std::span<const LabelledTree> trees,
                                                   std::span<const double> scales, double decay,
                                                   const Workers& workers) {
  std::vector<std::vector<svm_node>> rows(trees.size());
  kernel_matrix(trees, decay, workers, [&](std::size_t tree, std::span<const double> values) {
    std::vector<svm_node>& row = rows[tree];
    row.reserve(values.size() + 2);
    row.push_back({0, static_cast<double>(tree + 1)});
    for (std::size_t other = 0; other < values.size(); ++other) {
      row.push_back({static_cast<int>(other + 1), values[other] * scales[tree] * scales[other]});
    }
    row.push_back({-1, 0});
  });
  return rows;
}

struct FreeModel {
  void operator()(svm_model* model) const { svm_free_and_destroy_model(&model); }
};

std::unique_ptr<svm_model, FreeModel> solve(std::vector<std::vector<svm_node>>& rows,
                                            const std::vector<bool>& is_positive,
                                            const TreeClassifier::Settings& settings) {
  static std::once_flag silenced;
  std::call_once(silenced, [] { svm_set_print_string_function([](const char*) {}); });

  std::vector<svm_node*> starts;
  std::vector<double> classes;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    starts.push_back(rows[row].data());
    classes.push_back(is_positive[row] ? 1 : -1);
  }
  const svm_problem problem{static_cast<int>(rows.size()), classes.data(), starts.data()};
  int negative = -1;
  double discount = 1 / settings.cost_factor;
  svm_parameter parameters{};
  parameters.svm_type = C_SVC;
  parameters.kernel_type = PRECOMPUTED;
  parameters.cache_size = 20;
  parameters.eps = 1e-3;
  parameters.C = settings.cost;
  parameters.nr_weight = 1;
  parameters.weight_label = &negative;
  parameters.weight = &discount;
  parameters.shrinking = 1;
  if (const char* fault = svm_check_parameter(&problem, &parameters)) {
    throw Error(std::string("libsvm refuses its parameters: ") + fault);
  }
  return std::unique_ptr<svm_model, FreeModel>(svm_train(&problem, &parameters));
}

}  // namespace

void kernel_matrix(std::span<const LabelledTree> trees, double decay, const Workers& workers,
                   const RowSink& sink) {
  Forest forest;
  // For each subtree, its trees, as often as it occurs in them.
  std::vector<std::vector<std::uint32_t>> holders;
  for (std::uint32_t tree = 0; tree < trees.size(); ++tree) {
    const std::vector<SubtreeId> subtrees = forest.add(trees[tree]);
    holders.resize(forest.size());
    for (const SubtreeId subtree : subtrees) {
      if (subtree != leaf) {
        holders[subtree].push_back(tree);
      }
    }
  }
  const SubtreeIndex index(forest);

  constexpr std::size_t rows_a_task = 128;
  workers.for_each((trees.size() + rows_a_task - 1) / rows_a_task, [&](std::size_t task) {
    SubtreeMatcher matcher(index, decay);
    std::vector<double> row;
    const std::size_t end = std::min(trees.size(), (task + 1) * rows_a_task);
    for (std::size_t tree = task * rows_a_task; tree < end; ++tree) {
      row.assign(trees.size(), 0);
      for (const auto& [subtrees, deltas] : matcher.match(trees[tree])) {
        for (std::size_t place = 0; place < subtrees.size(); ++place) {
          for (const std::uint32_t other : holders[subtrees[place]]) {
            row[other] += deltas[place];
          }
        }
      }
      sink(tree, row);
    }
  });
}

TreeClassifier::Judge::Judge(const TreeClassifier& classifier)
    : classifier_(&classifier),
      matcher_(classifier.index_, classifier.decay_),
      kernel_(classifier.decay_) {}

double TreeClassifier::Judge::margin(const LabelledTree& tree) {
  double sum = 0;
  for (const auto& [subtrees, deltas] : matcher_.match(tree)) {
    for (std::size_t place = 0; place < subtrees.size(); ++place) {
      sum += classifier_->weights_[subtrees[place]] * deltas[place];
    }
  }
  return sum * inverse_norm(tree, kernel_) + classifier_->bias_;
}

void TreeClassifier::add_support(const LabelledTree& tree, double weight) {
  const std::vector<SubtreeId> subtrees = support_.add(tree);
  weights_.resize(support_.size());
  for (const SubtreeId subtree : subtrees) {
    if (subtree != leaf) {
      weights_[subtree] += weight;
    }
  }
}

TreeClassifier TreeClassifier::train(std::span<const LabelledTree> trees,
                                     const std::vector<bool>& is_positive, const Settings& settings,
                                     const Workers& workers) {
  const auto positives = std::ranges::count(is_positive, true);
  if (positives == 0 || positives == std::ssize(trees)) {
    throw Error("a classifier of trees cannot learn from one class");
  }
  FastKernel kernel(settings.decay);
  std::vector<double> scales(trees.size());
  std::ranges::transform(trees, scales.begin(),
                         [&](const LabelledTree& tree) { return inverse_norm(tree, kernel); });
  std::vector<std::vector<svm_node>> rows = normalised_rows(trees, scales, settings.decay, workers);
  const auto model = solve(rows, is_positive, settings);

  // libsvm's margins are positive for the first of its classes.
  const double sign = model->label[0];
  TreeClassifier classifier;
  classifier.decay_ = settings.decay;
  classifier.bias_ = -sign * model->rho[0];
  for (int vector = 0; vector < model->l; ++vector) {
    const auto tree = static_cast<std::size_t>(model->sv_indices[vector] - 1);
    classifier.add_support(trees[tree], sign * model->sv_coef[0][vector] * scales[tree]);
  }
  classifier.index_ = SubtreeIndex(classifier.support_);
  return classifier;
}

void TreeClassifier::write(BinaryWriter& writer) const {
  writer.write(decay_);
  writer.write(bias_);
  support_.write(writer);
  writer.write_vector(weights_);
}

TreeClassifier TreeClassifier::read(BinaryReader& reader) {
  TreeClassifier classifier;
  classifier.decay_ = read_weight<double>(reader);
  reader.require(classifier.decay_ >= 0 && classifier.decay_ <= 1, "its decay");
  classifier.bias_ = read_weight<double>(reader);
  classifier.support_ = Forest::read(reader);
  classifier.weights_ = read_weights<double>(reader);
  reader.require(classifier.weights_.size() == classifier.support_.size(),
                 "the subtrees and their weights differ in number");
  classifier.index_ = SubtreeIndex(classifier.support_);
  return classifier;
}

}  // namespace rimando::kernels
