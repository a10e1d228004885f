#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/classic/key_index.hpp"
#include "rimando/binary.hpp"
#include "rimando/feature.hpp"
#include "rimando/workers.hpp"

namespace rimando::classic {

/// A choice among options, or of none of them.
class Question {
 public:
  /// What all the options have in common. It also scores the choice of none.
  FeatureVector shared;
  /// Each view is a further set of linear weights, so that kinds of question can differ. View 0 is
  /// always on.
  std::array<std::uint8_t, 2> views{};

  /// Keeps its memory, so that a question can be reused without allocating.
  void clear();
  FeatureVector& add_option();
  [[nodiscard]] std::span<const FeatureVector> options() const { return {options_.data(), used_}; }

 private:
  std::vector<FeatureVector> options_;
  std::size_t used_ = 0;
};

/// Questions with their answers, packed for training.
class Lessons {
 public:
  /// `correct` lists the right options; when it is empty, the right choice is none. `source` tells
  /// where the lesson is from, such as its document.
  void add(const Question& question, std::span<const std::uint32_t> correct, Hash source);

 private:
  friend class RankerTrainer;

  struct Value {
    std::uint32_t row;
    float value;
  };
  /// The values from `begin` to the next vector's.
  struct Vector {
    std::size_t begin;
    bool correct;
  };
  /// Its first vector is the shared one, and stands for none.
  struct Lesson {
    std::size_t first_vector;
    std::size_t vectors;
    std::array<std::uint8_t, 2> views;
  };
  void add(const FeatureVector& features, bool correct, Hash source);

  KeyIndex index_;
  /// For each key, the first few sources that it occurs in.
  std::vector<std::vector<Hash>> sources_;
  std::vector<Value> values_;
  std::vector<Vector> vectors_;
  std::vector<Lesson> lessons_;
};

struct RankerSettings {
  std::size_t views = 1;
  /// Units of a hidden layer beside the linear weights; with 0 the model is log-linear.
  std::size_t hidden = 0;
  /// Models trained from different seeds, whose scores are averaged.
  std::size_t members = 1;
  int epochs = 8;
  float rate = 0.1F;
  /// Each update also pulls the weights that it touches towards 0 by this much.
  float decay = 0;
  /// The share of features hidden from each lesson.
  float dropout = 0;
  /// Features from fewer sources are left out: they would be learned by heart. At most 16.
  std::uint32_t min_sources = 1;
  std::uint64_t seed = 1;
  /// An averaged perceptron that learns from the best of the right options, in place of the
  /// likelihood. It has no use for `hidden` and `decay`.
  bool perceptron = false;
};

/// A softmax over a question's options and "none", trained on the summed probability of the right
/// ones. A feature has one row of weights: a column a view, then its input to the hidden layer.
class Ranker {
 public:
  static Ranker train(const Lessons& lessons, const RankerSettings& settings,
                      const Workers& workers = Workers(1));
  static Ranker read(BinaryReader& reader);
  void write(BinaryWriter& writer) const;

  /// Each option's score, against 0 for none.
  void score(const Question& question, std::vector<float>& scores) const;
  /// For a question with one option and nothing shared.
  [[nodiscard]] float score(const FeatureVector& option) const;

 private:
  friend class RankerTrainer;

  [[nodiscard]] std::size_t width() const { return views_ + output_.size(); }
  void sum_rows(const FeatureVector& features, std::span<float> sums) const;

  std::size_t views_ = 1;
  KeyIndex index_;
  /// [rows, width] in bytes, with one scale a row.
  std::vector<std::int8_t> weights_;
  std::vector<float> scales_;
  /// [hidden]: from the hidden layer to the score, for an option and for none.
  std::vector<float> output_;
  std::vector<float> none_output_;
};

/// The logarithm of the summed exponentials.
float log_sum_exp(std::span<const float> scores);

}  // namespace rimando::classic
