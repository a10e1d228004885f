#include "common/scoring/assignment.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <tuple>

namespace rimando::scoring {
namespace {

using Cost = std::int64_t;
constexpr Cost unreached = std::numeric_limits<Cost>::max();
constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// Whole numbers make ties exact. 720720 is a multiple of every denominator up to 16.
Cost to_cost(double weight) { return -std::llround(weight * 720720 * 4096); }

/// The Hungarian method by shortest augmenting paths (Jonker and Volgenant 1987) on a sparse graph.
/// Rows are keys and columns responses; each row also has a column of its own, at no cost, that
/// stands for staying unpaired. A search never leaves its connected component.
class Solver {
 public:
  /// `edges` are sorted by key, and not empty.
  explicit Solver(const std::vector<Edge>& edges)
      : edges_(edges),
        responses_(std::ranges::max(edges, {}, &Edge::response).response + 1),
        rows_(edges.back().key + 1),
        columns_(responses_ + rows_.size()),
        first_edge_(rows_.size() + 1) {
    for (const Edge& edge : edges) {
      ++first_edge_[edge.key + 1];
    }
    std::partial_sum(first_edge_.begin(), first_edge_.end(), first_edge_.begin());
  }

  std::vector<Edge> solve() {
    for (std::uint32_t row = 0; row < rows_.size(); ++row) {
      add_row(row);
    }
    std::vector<Edge> chosen;
    for (const Edge& edge : edges_) {
      if (rows_[edge.key].column == edge.response) {
        chosen.push_back(edge);
      }
    }
    return chosen;
  }

 private:
  struct Row {
    std::uint32_t column = none;
    Cost potential = 0;
  };
  struct Column {
    std::uint32_t row = none;
    Cost potential = 0;
    Cost distance = unreached;
    std::uint32_t reached_from = none;
  };
  /// Distance, whether the column is taken, its rank among equals, and the column.
  using Step = std::tuple<Cost, bool, std::uint32_t, std::uint32_t>;

  void reach(std::uint32_t column, std::uint32_t row, Cost distance_and_cost) {
    Column& target = columns_[column];
    const Cost distance = distance_and_cost - rows_[row].potential - target.potential;
    if (distance >= target.distance) {
      return;
    }
    if (target.distance == unreached) {
      touched_.push_back(column);
    }
    target.distance = distance;
    target.reached_from = row;
    // Among equals the earliest response is taken, and else the latest key goes unpaired.
    const std::uint32_t rank = column < responses_ ? column : none - row;
    frontier_.emplace_back(distance, target.row != none, rank, column);
    std::ranges::push_heap(frontier_, std::greater{});
  }

  void expand(std::uint32_t row, Cost distance) {
    for (std::size_t edge = first_edge_[row]; edge < first_edge_[row + 1]; ++edge) {
      reach(edges_[edge].response, row, distance + to_cost(edges_[edge].weight));
    }
    reach(responses_ + row, row, distance);
  }

  std::uint32_t nearest_free_column(std::uint32_t start) {
    expand(start, 0);
    while (true) {
      std::ranges::pop_heap(frontier_, std::greater{});
      const auto [distance, taken, rank, column] = frontier_.back();
      frontier_.pop_back();
      if (!taken) {
        return column;
      }
      if (distance == columns_[column].distance) {
        expand(columns_[column].row, distance);
      }
    }
  }

  void add_row(std::uint32_t start) {
    const std::uint32_t end = nearest_free_column(start);
    const Cost length = columns_[end].distance;
    rows_[start].potential += length;
    for (const std::uint32_t index : touched_) {
      Column& column = columns_[index];
      if (column.distance < length) {
        column.potential -= length - column.distance;
        rows_[column.row].potential += length - column.distance;
      }
      column.distance = unreached;
    }
    for (std::uint32_t column = end; column != none;) {
      const std::uint32_t row = columns_[column].reached_from;
      columns_[column].row = row;
      std::swap(rows_[row].column, column);
    }
    touched_.clear();
    frontier_.clear();
  }

  const std::vector<Edge>& edges_;
  std::uint32_t responses_;
  std::vector<Row> rows_;
  std::vector<Column> columns_;
  std::vector<std::size_t> first_edge_;
  std::vector<std::uint32_t> touched_;
  std::vector<Step> frontier_;
};

}  // namespace

std::vector<Edge> best_assignment(std::vector<Edge> edges) {
  std::erase_if(edges, [](const Edge& edge) { return edge.weight <= 0; });
  if (edges.empty()) {
    return {};
  }
  std::ranges::sort(edges, {}, [](const Edge& edge) { return std::pair(edge.key, edge.response); });
  return Solver(edges).solve();
}

}  // namespace rimando::scoring
