#include "machine.hpp"

#include <algorithm>
#include <cmath>
#include "rimando/weights.hpp"

namespace rimando::svm {
namespace {

using learning::Cell;

/// Calls `visit` with the key and the product of each pair of cells, a cell with itself included.
template <class Visit>
void for_each_pair(std::span<const Cell> cells, const Visit& visit) {
  for (std::size_t first = 0; first < cells.size(); ++first) {
    for (std::size_t second = first; second < cells.size(); ++second) {
      visit(mix(cells[first].column, cells[second].column),
            cells[first].value * cells[second].value, first == second);
    }
  }
}

constexpr std::uint32_t constant_column = UINT32_MAX;
/// The samples lie in [-1, 1]. A value far beyond them would overflow the kernel.
constexpr float farthest = 100;

float squared_length(std::span<const Cell> cells) {
  float sum = 0;
  for (const Cell& cell : cells) {
    sum += cell.value * cell.value;
  }
  return sum;
}

}  // namespace

Solution Solution::read(BinaryReader& reader) {
  Solution solution;
  const auto shape = reader.read<std::uint8_t>();
  const auto degree = reader.read<std::int32_t>();
  const std::vector<float> numbers = read_weights(reader);
  reader.require(shape <= static_cast<std::uint8_t>(Kernel::Shape::rbf) && degree >= 1 &&
                     degree <= Kernel::highest_degree && numbers.size() == 2 && numbers[0] >= 0,
                 "its kernel is unknown");
  solution.kernel = {static_cast<Kernel::Shape>(shape), degree, numbers[0]};
  solution.bias = numbers[1];
  solution.columns = learning::Columns::read(reader);
  solution.scales = learning::read_finite(reader);
  solution.weights = read_weights(reader);
  reader.require(solution.scales.size() == solution.columns.size(), "a feature has no scale");
  while (solution.vectors.size() < solution.weights.size()) {
    std::vector<Cell>& cells = solution.vectors.emplace_back();
    for (const float value : read_weights(reader)) {
      const auto column = reader.read<std::uint32_t>();
      reader.require(
          column < solution.columns.size() && (cells.empty() || column > cells.back().column),
          "a support vector has an unknown feature");
      cells.push_back({column, value});
    }
  }
  return solution;
}

void Solution::write(BinaryWriter& writer) const {
  writer.write(static_cast<std::uint8_t>(kernel.shape));
  writer.write<std::int32_t>(kernel.degree);
  writer.write_vector(std::vector{kernel.gamma, bias});
  columns.write(writer);
  writer.write_vector(scales);
  writer.write_vector(weights);
  for (const std::vector<Cell>& cells : vectors) {
    std::vector<float> values(cells.size());
    std::ranges::transform(cells, values.begin(), &Cell::value);
    writer.write_vector(values);
    for (const Cell& cell : cells) {
      writer.write(cell.column);
    }
  }
}

Machine::Machine(Solution solution) : solution_(std::move(solution)) {
  if (!solution_.vectors.empty() && can_expand()) {
    expand();
  } else {
    invert();
  }
}

bool Machine::can_expand() const {
  constexpr std::size_t most_pairs = 20'000'000;
  std::size_t pairs = 0;
  for (const std::vector<Cell>& cells : solution_.vectors) {
    pairs += cells.size() * cells.size() / 2;
  }
  return solution_.kernel.shape == Kernel::Shape::polynomial && solution_.kernel.degree == 2 &&
         pairs <= most_pairs;
}

void Machine::expand() {
  for (std::size_t index = 0; index < solution_.vectors.size(); ++index) {
    std::vector<Cell> cells = solution_.vectors[index];
    for (Cell& cell : cells) {
      cell.value *= solution_.kernel.gamma;
    }
    cells.push_back({constant_column, 1});
    for_each_pair(cells, [&](Hash key, float product, bool is_square) {
      const std::uint32_t pair = pairs_.insert(key);
      pair_weights_.resize(pairs_.keys().size());
      pair_weights_[pair] += solution_.weights[index] * product * (is_square ? 1.0F : 2.0F);
    });
  }
}

void Machine::invert() {
  const std::size_t count = solution_.vectors.size();
  postings_.resize(solution_.columns.size());
  for (std::uint32_t index = 0; index < count; ++index) {
    lengths_.push_back(squared_length(solution_.vectors[index]));
    for (const Cell& cell : solution_.vectors[index]) {
      postings_[cell.column].values.push_back(cell.value);
      postings_[cell.column].vectors.push_back(index);
    }
  }
  // Adding a whole column takes vector instructions, and is quicker unless few have a value.
  for (Posting& posting : postings_) {
    if (posting.vectors.size() * 6 > count) {
      std::vector<float> all(count);
      for (std::size_t index = 0; index < posting.vectors.size(); ++index) {
        all[posting.vectors[index]] = posting.values[index];
      }
      posting = {std::move(all), {}};
    }
  }
}

float Machine::score(const FeatureVector& features) const {
  thread_local std::vector<Cell> cells;
  solution_.columns.fill(features, cells);
  for (Cell& cell : cells) {
    cell.value = std::clamp(cell.value * solution_.scales[cell.column], -farthest, farthest);
  }
  if (pair_weights_.empty()) {
    return solution_.bias + score_inverted(cells);
  }
  cells.push_back({constant_column, 1});
  return solution_.bias + score_expanded(cells);
}

float Machine::score_expanded(std::span<const Cell> cells) const {
  float sum = 0;
  for_each_pair(cells, [&](Hash key, float product, bool /*is_square*/) {
    if (const std::uint32_t pair = pairs_.find(key); pair != classic::KeyIndex::absent) {
      sum += pair_weights_[pair] * product;
    }
  });
  return sum;
}

float Machine::score_inverted(std::span<const Cell> cells) const {
  thread_local std::vector<float> buffer;
  buffer.assign(lengths_.size(), 0);
  const std::span<float> products = buffer;
  for (const auto [column, value] : cells) {
    const Posting& posting = postings_[column];
    if (posting.vectors.empty()) {
      for (std::size_t index = 0; index < posting.values.size(); ++index) {
        products[index] += value * posting.values[index];
      }
    }
    for (std::size_t index = 0; index < posting.vectors.size(); ++index) {
      products[posting.vectors[index]] += value * posting.values[index];
    }
  }
  const Kernel& kernel = solution_.kernel;
  const float length = squared_length(cells);
  double sum = 0;
  for (std::size_t index = 0; index < products.size(); ++index) {
    float likeness = products[index];
    if (kernel.shape == Kernel::Shape::rbf) {
      likeness = std::exp(kernel.gamma * (2 * likeness - length - lengths_[index]));
    } else if (kernel.shape == Kernel::Shape::polynomial) {
      const float base = kernel.gamma * std::exchange(likeness, 1) + 1;
      for (int power = 0; power < kernel.degree; ++power) {
        likeness *= base;
      }
    }
    sum += solution_.weights[index] * likeness;
  }
  return static_cast<float>(sum);
}

}  // namespace rimando::svm
