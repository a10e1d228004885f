#include "neighbours.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace rimando::pretrain {
namespace {

using neural::Architecture;

using Offsets = std::array<int, 4>;
/// A head's score for the piece that it looks at, against about 0 for those far away.
constexpr double peak_score = 8;
/// What normalising leaves in a column of waves, when they weigh as much as whole words would.
constexpr double wave_variance = 16.0 / 7;

/// Sines and cosines take turns in them.
int wave_columns(const Architecture& size) { return size.embedding_width / 8 * 2; }

/// The periods run from 2.5 positions to 250.
double angle(const Architecture& size, int column, int position) {
  const double depth = static_cast<double>(column) / wave_columns(size);
  return 2 * std::numbers::pi * position / (2.5 * std::pow(100, depth));
}

/// Clears a row, and gives it.
std::span<float> cleared_row(std::span<float> values, int width, int row) {
  const std::span<float> cells = values.subspan(static_cast<std::size_t>(row) * width, width);
  std::ranges::fill(cells, 0.0F);
  return cells;
}

void write_waves(const Architecture& size, double deviation, std::span<float> values) {
  const double amplitude = 2 * std::numbers::sqrt2 * deviation;
  for (int position = 0; position < size.positions; ++position) {
    const std::span<float> row = cleared_row(values, size.embedding_width, position);
    for (int column = 0; column < wave_columns(size); column += 2) {
      row[column] = static_cast<float>(amplitude * std::sin(angle(size, column, position)));
      row[column + 1] = static_cast<float>(amplitude * std::cos(angle(size, column, position)));
    }
  }
}

/// Makes each head read the waves of the position that lies its offset before the true one.
void read_waves(const Architecture& size, const Offsets& offsets, std::span<float> values) {
  const int head_width = size.width / size.heads;
  const int columns = std::min(wave_columns(size), head_width / 2 * 2);
  const double gain =
      std::sqrt(peak_score * std::sqrt(head_width) / (wave_variance * std::max(1, columns)));
  for (int head = 0; head < std::min(size.heads, static_cast<int>(offsets.size())); ++head) {
    for (int column = 0; column < columns; column += 2) {
      const double turn = angle(size, column, offsets.at(head));
      const std::span<float> sine = cleared_row(values, size.width, head * head_width + column);
      const std::span<float> cosine =
          cleared_row(values, size.width, head * head_width + column + 1);
      sine[column] = cosine[column + 1] = static_cast<float>(gain * std::cos(turn));
      cosine[column] = static_cast<float>(gain * std::sin(turn));
      sine[column + 1] = -cosine[column];
    }
  }
}

}  // namespace

void look_at_neighbours(std::string_view name, const Architecture& size, double deviation,
                        std::span<float> values) {
  if (name.ends_with("position_embeddings.weight")) {
    write_waves(size, deviation, values);
  } else if (name.ends_with("_embeddings.weight")) {
    for (std::size_t start = 0; start < values.size(); start += size.embedding_width) {
      std::ranges::fill(values.subspan(start, wave_columns(size)), 0.0F);
    }
  } else if (name == "embeddings_project.weight") {
    for (int column = 0; column < std::min(wave_columns(size), size.width); ++column) {
      cleared_row(values, size.embedding_width, column)[column] = 1;
    }
  } else if (name.ends_with("query.weight")) {
    read_waves(size, {0, 0, 0, 0}, values);
  } else if (name.ends_with("key.weight")) {
    read_waves(size, {-1, 1, -2, 2}, values);
  }
}

}  // namespace rimando::pretrain
