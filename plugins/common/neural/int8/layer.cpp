#include "common/neural/int8/layer.hpp"

#include <algorithm>
#include <cmath>

namespace rimando::neural::int8 {
namespace {

enum Part : std::uint8_t { query, key, value, merge, expand, contract };

std::array<Matrix::Shape, 6> shapes_of(const Architecture& architecture) {
  const std::size_t width = architecture.width;
  const std::size_t inner = architecture.inner_width;
  const Matrix::Shape square{width, width};
  return {{square, square, square, square, {width, inner}, {inner, width}}};
}

/// Even blocks of rows: enough to pay for reading a matrix, and few enough to stay in the cache.
template <class Work>
void for_blocks(std::size_t rows, const Work& work) {
  constexpr std::size_t most = 256;
  const std::size_t blocks = (rows + most - 1) / most;
  for (std::size_t block = 0; block < blocks; ++block) {
    const std::size_t first = block * rows / blocks;
    work(first, (block + 1) * rows / blocks - first);
  }
}

}  // namespace

struct Layer::Scratch {
  Inputs inputs;
  Inputs inner_inputs;
  std::vector<std::int32_t> sums;
  std::vector<float> row;
  /// Queries, keys and values, as [heads, pieces, head width].
  std::array<std::vector<float>, 3> projected;
  std::vector<float> scores;
  /// [pieces, width]
  std::vector<float> attended;
};

std::string Layer::quantise(const std::array<Affine, 6>& matrices,
                            const std::array<Affine, 2>& norms) {
  std::string bytes;
  for (const Affine& matrix : matrices) {
    const std::size_t outputs = matrix.terms.size();
    Matrix::append({matrix.factors.size() / outputs, outputs}, matrix.factors, matrix.terms, bytes);
  }
  for (const Affine& norm : norms) {
    for (const std::span<const float> values : {norm.factors, norm.terms}) {
      bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    }
  }
  bytes.shrink_to_fit();
  return bytes;
}

std::size_t Layer::size_in_bytes(const Architecture& architecture) {
  std::size_t size = 4 * sizeof(float) * architecture.width;
  for (const Matrix::Shape& shape : shapes_of(architecture)) {
    size += shape.size_in_bytes();
  }
  return size;
}

Layer::Layer(const Architecture& architecture, std::string bytes)
    : architecture_(architecture), bytes_(std::make_unique<const std::string>(std::move(bytes))) {
  const char* next = bytes_->data();
  Matrix* matrix = matrices_.data();
  for (const Matrix::Shape& shape : shapes_of(architecture)) {
    *matrix++ = Matrix(shape, next);
    next += shape.size_in_bytes();
  }
  norms_ = reinterpret_cast<const float*>(next);
}

void Layer::run(std::span<float> states) const {
  static thread_local Scratch scratch;
  const std::size_t width = architecture_.width;
  const std::size_t rows = states.size() / width;
  for (std::vector<float>& part : scratch.projected) {
    part.resize(states.size());
  }
  scratch.attended.resize(states.size());
  scratch.row.resize(std::max(architecture_.width, architecture_.inner_width));
  for_blocks(rows, [&](std::size_t first, std::size_t count) {
    project(states.subspan(first * width, count * width), first, scratch);
  });
  attend(rows, scratch);
  for_blocks(rows, [&](std::size_t first, std::size_t count) {
    feed_forward(states.subspan(first * width, count * width), first, scratch);
  });
}

void Layer::project(std::span<const float> states, std::size_t first_row, Scratch& scratch) const {
  const std::size_t width = architecture_.width;
  const std::size_t rows = states.size() / width;
  scratch.inputs.reset(rows, width);
  for (std::size_t row = 0; row < rows; ++row) {
    scratch.inputs.set(row, states.subspan(row * width, width));
  }
  const std::size_t head_width = width / architecture_.heads;
  const std::size_t pieces = scratch.attended.size() / width;
  const std::span result = std::span(scratch.row).first(width);
  for (const Part part : {query, key, value}) {
    const Matrix& matrix = matrices_.at(part);
    matrix.multiply(scratch.inputs, scratch.sums);
    for (std::size_t row = 0; row < rows; ++row) {
      matrix.restore(scratch.inputs, scratch.sums, row, result);
      float* const place = scratch.projected.at(part).data() + (first_row + row) * head_width;
      for (std::size_t column = 0; column < width; column += head_width) {
        std::ranges::copy(result.subspan(column, head_width), place + column * pieces);
      }
    }
  }
}

void Layer::attend(std::size_t rows, Scratch& scratch) const {
  const std::size_t width = architecture_.width;
  const std::size_t head_width = width / architecture_.heads;
  const float scale = 1 / std::sqrt(static_cast<float>(head_width));
  for (std::size_t column = 0; column < width; column += head_width) {
    const auto of_head = [&](Part part, std::size_t first, std::size_t count) {
      const float* const head = scratch.projected.at(part).data() + column * rows;
      return Block<const float>{head + first * head_width, count, head_width, head_width};
    };
    for_blocks(rows, [&](std::size_t first, std::size_t count) {
      scratch.scores.resize(std::max(scratch.scores.size(), count * rows));
      float* const scores = scratch.scores.data();
      multiply(scale, of_head(query, first, count), of_head(key, 0, rows), true,
               {scores, count, rows, rows});
      for (std::size_t row = 0; row < count; ++row) {
        softmax({scores + row * rows, rows});
      }
      multiply(1, {scores, count, rows, rows}, of_head(value, 0, rows), false,
               {scratch.attended.data() + first * width + column, count, head_width, width});
    });
  }
}

void Layer::feed_forward(std::span<float> states, std::size_t first_row, Scratch& scratch) const {
  const std::size_t width = architecture_.width;
  const std::size_t rows = states.size() / width;
  const std::span inner = std::span(scratch.row).first(architecture_.inner_width);
  const auto add_to_states = [&](Part part, const Inputs& inputs, const float* norm) {
    const std::span update = std::span(scratch.row).first(width);
    matrices_.at(part).multiply(inputs, scratch.sums);
    for (std::size_t row = 0; row < rows; ++row) {
      matrices_.at(part).restore(inputs, scratch.sums, row, update);
      add_and_normalise(update.data(), norm, norm + width,
                        static_cast<float>(architecture_.epsilon),
                        states.subspan(row * width, width));
    }
  };

  const std::span attended = std::span(scratch.attended).subspan(first_row * width);
  scratch.inputs.reset(rows, width);
  for (std::size_t row = 0; row < rows; ++row) {
    scratch.inputs.set(row, attended.subspan(row * width, width));
  }
  add_to_states(merge, scratch.inputs, norms_);

  for (std::size_t row = 0; row < rows; ++row) {
    scratch.inputs.set(row, states.subspan(row * width, width));
  }
  matrices_[expand].multiply(scratch.inputs, scratch.sums);
  scratch.inner_inputs.reset(rows, inner.size());
  for (std::size_t row = 0; row < rows; ++row) {
    matrices_[expand].restore(scratch.inputs, scratch.sums, row, inner);
    activate(inner, architecture_.activation);
    scratch.inner_inputs.set(row, inner);
  }
  add_to_states(contract, scratch.inner_inputs, norms_ + 2 * width);
}

}  // namespace rimando::neural::int8
