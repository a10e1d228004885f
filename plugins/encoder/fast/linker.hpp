#pragma once

#include "layers.hpp"
#include "memory.hpp"
#include "options.hpp"

namespace rimando::fast {

/// The half of the network that answers `Questions`. An entity's score is that of its mentions one
/// by one, pooled, plus that of their mean.
class Linker {
 public:
  /// A row for each mention that the questions name.
  struct Table {
    Tensor as_anaphor;
    Tensor as_antecedent;
    Tensor as_newcomer;
    Tensor as_member;
    /// The scores of starting an entity, against all mentions and against anchors.
    Tensor alone;
  };

  /// What an `Answerer` needs.
  struct Weights {
    PairScorer::Weights pairs;
    PairScorer::Weights entities;
  };

  /// Each is [questions, 1 + options]: first a new entity, then each option.
  struct Answers {
    Tensor by_all;
    /// Without the part that depends on whole entities.
    Tensor by_pairs;
    /// From names and descriptions alone, which one misplaced pronoun cannot lead astray.
    Tensor by_anchors;
  };

  Linker(const Options& options, Parameters& parameters);

  /// From the reader's vectors and the bags of `describe_mention`.
  [[nodiscard]] Tensor describe(const Tensor& vectors, const Bags& codes) const;
  [[nodiscard]] Table tabulate(const Tensor& mentions, Noise& noise) const;
  /// At least one question must have an option.
  [[nodiscard]] Answers answer(const Table& table, const Questions& questions, Noise& noise) const;

  /// For prediction, where a GPU would keep each document waiting behind the transformer.
  [[nodiscard]] Linker on_host() const;
  [[nodiscard]] Weights weights() const { return {pairs_.weights(), entities_.weights()}; }

 private:
  double dropout_;
  Tensor mention_codes_;
  PairScorer pairs_;
  PairScorer entities_;
  Linear alone_;
};

}  // namespace rimando::fast
