#pragma once

#include <cstddef>
#include <vector>

#include "common/recurrent/matrix.hpp"

namespace rimando::parser {

/// Finds the best projective tree with one root, by Eisner's algorithm, in cubic time.
class ProjectiveDecoder {
 public:
  /// `scores[word][head]` rates an arc, and `scores[word][word]` the word as the root. The result
  /// gives each word's head in the same way, and lasts until the next call.
  const std::vector<std::size_t>& decode(recurrent::ConstView scores);

 private:
  struct Split {
    std::size_t at;
    float score;
  };

  [[nodiscard]] Split split_arc(std::size_t left, std::size_t right) const;
  [[nodiscard]] Split split_half(std::size_t head, std::size_t end) const;
  void follow_half(std::size_t head, std::size_t end);

  /// [head][end]: the best way for a head to cover all up to `end`, on one side of it.
  recurrent::Matrix halves_;
  /// The same, as [end][head], so that every search runs along rows.
  recurrent::Matrix halves_by_end_;
  /// [head][word]: the best way to cover what lies between them, with that arc.
  recurrent::Matrix arcs_;
  std::vector<std::size_t> heads_;
};

}  // namespace rimando::parser
