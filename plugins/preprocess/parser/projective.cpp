#include "projective.hpp"

#include <algorithm>
#include <utility>

namespace rimando::parser {
namespace {

/// The place in [begin, end) where the sum of two rows is highest.
std::pair<std::size_t, float> best_sum(const float* first, const float* second, std::size_t begin,
                                       std::size_t end) {
  std::size_t best = begin;
  float highest = first[begin] + second[begin];
  for (std::size_t at = begin + 1; at < end; ++at) {
    const float sum = first[at] + second[at];
    best = sum > highest ? at : best;
    highest = sum > highest ? sum : highest;
  }
  return {best, highest};
}

}  // namespace

ProjectiveDecoder::Split ProjectiveDecoder::split_arc(std::size_t left, std::size_t right) const {
  const auto [at, score] = best_sum(halves_[left].data(), halves_[right].data() + 1, left, right);
  return {at, score};
}

ProjectiveDecoder::Split ProjectiveDecoder::split_half(std::size_t head, std::size_t end) const {
  const float* arcs = arcs_[head].data();
  const float* rest = halves_by_end_[end].data();
  const auto [from, to] = head < end ? std::pair(head + 1, end + 1) : std::pair(end, head);
  const auto [at, score] = best_sum(arcs, rest, from, to);
  return {at, score};
}

void ProjectiveDecoder::follow_half(std::size_t head, std::size_t end) {
  if (head == end) {
    return;
  }
  const std::size_t word = split_half(head, end).at;
  heads_[word] = head;
  const auto [left, right] = std::minmax(head, word);
  const std::size_t middle = split_arc(left, right).at;
  follow_half(left, middle);
  follow_half(right, middle + 1);
  follow_half(word, end);
}

const std::vector<std::size_t>& ProjectiveDecoder::decode(recurrent::ConstView scores) {
  const std::size_t size = scores.rows;
  halves_.reset(size, size);
  halves_by_end_.reset(size, size);
  arcs_.reset(size, size);
  for (std::size_t width = 1; width < size; ++width) {
    for (std::size_t left = 0, right = width; right < size; ++left, ++right) {
      const float between = split_arc(left, right).score;
      arcs_[left][right] = between + scores[right][left];
      arcs_[right][left] = between + scores[left][right];
      halves_[left][right] = halves_by_end_[right][left] = split_half(left, right).score;
      halves_[right][left] = halves_by_end_[left][right] = split_half(right, left).score;
    }
  }
  const auto as_root = [&](std::size_t word) {
    return scores[word][word] + halves_[word][0] + halves_[word][size - 1];
  };
  std::size_t root = 0;
  for (std::size_t word = 1; word < size; ++word) {
    root = as_root(word) > as_root(root) ? word : root;
  }
  heads_.assign(size, root);
  follow_half(root, 0);
  follow_half(root, size - 1);
  return heads_;
}

}  // namespace rimando::parser
