#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "common/recurrent/network.hpp"

namespace rimando::parser {

using recurrent::Matrix;
using Encoded = recurrent::Network::Trace;

/// Rates arcs and their relations from a network's output. An arc's score is the product of what
/// the word seeks and what the head offers, plus the word's liking for that distance.
class TreeScorer {
 public:
  /// The width of the network's output.
  static constexpr std::size_t input_width = 288;

  /// The memory of one batch, to be used again for the next.
  struct Trace {
    Matrix queries;      // [rows, arc width + distances]
    Matrix own_queries;  // [words, arc width], of one sentence
    Matrix own_offers;   // [words, arc width]
    Matrix transposed;
    Matrix arcs;       // [words, words]
    Matrix pairs;      // [rows, pair width]
    Matrix hidden;     // [rows, hidden width]
    Matrix relations;  // [rows, relations]
  };

  /// The right analysis of a batch.
  struct Truth {
    /// [sequence][word]; the root is its own head.
    std::vector<std::vector<std::size_t>> heads;
    /// For each row, the relations that count as right; none for a root.
    std::vector<std::span<const std::size_t>> relations;
  };

  TreeScorer() = default;
  TreeScorer(std::size_t relations, Random& random);
  TreeScorer(BinaryReader& reader, std::size_t relations);
  void save(BinaryWriter& writer) const;

  /// Comes first for each batch.
  void begin(const Encoded& batch, Trace& trace) const;
  /// [word, head], with the word as the root on the diagonal.
  static recurrent::ConstView rate_arcs(const Encoded& batch, std::size_t sequence,
                                        std::size_t size, Trace& trace);
  /// [row, relation], given each sequence's heads.
  recurrent::View rate_relations(const Encoded& batch,
                                 std::span<const std::vector<std::size_t>> heads,
                                 Trace& trace) const;

  /// One step of training. Adds to `gradient`, which is that of the network's output.
  void learn(const Encoded& batch, const Truth& truth, recurrent::View gradient, float rate,
             Trace& trace);
  void freeze();

 private:
  void learn_arcs(const Encoded& batch, const Truth& truth, recurrent::View gradient, Trace& trace);
  void learn_relations(const Encoded& batch, const Truth& truth, recurrent::View gradient,
                       Trace& trace);

  std::size_t relation_count_ = 0;
  recurrent::Linear query_;
  recurrent::Linear pair_;
  recurrent::Linear relation_;
};

}  // namespace rimando::parser
