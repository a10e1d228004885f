#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "common/recurrent/layers.hpp"

namespace rimando::recurrent {

/// Lays sequences out as rows: all first items, then all second items, and so on.
class Packing {
 public:
  Packing() = default;
  /// The lengths are positive and descend.
  explicit Packing(std::span<const std::size_t> lengths);

  [[nodiscard]] std::size_t rows() const { return starts_.back(); }
  [[nodiscard]] std::size_t steps() const { return starts_.size() - 1; }
  /// How many sequences reach this step.
  [[nodiscard]] std::size_t width(std::size_t step) const {
    return starts_[step + 1] - starts_[step];
  }
  [[nodiscard]] std::size_t row(std::size_t sequence, std::size_t step) const {
    return starts_[step] + sequence;
  }

 private:
  std::vector<std::size_t> starts_{0};
};

/// One direction of a long short-term memory.
class Lstm {
 public:
  /// What `forward` leaves for `backward`.
  struct Trace {
    Matrix gates;     // [rows, 4 × size]: input, forget, output, candidate
    Matrix cells;     // [rows, size]
    Matrix states;    // [rows, size]
    Matrix previous;  // [rows, size]: the state that each row started from
    Matrix carried;   // [sequences, size]: the gradient of the cells
    Matrix input_gradient;
  };

  Lstm(std::size_t inputs, std::size_t size, bool reversed, Random& random);
  Lstm(BinaryReader& reader, std::size_t inputs, std::size_t size, bool reversed);
  void save(BinaryWriter& writer) const;

  void forward(const Packing& packing, ConstView input, Trace& trace) const;
  /// Uses up `gradient`, which is that of the states, and fills `Trace::input_gradient`.
  void backward(const Packing& packing, ConstView input, View gradient, Trace& trace);
  void update(float rate);
  void freeze();

 private:
  /// The rows of one step, and those of them that continue rows of the step before.
  struct Step {
    std::size_t first = 0;
    std::size_t width = 0;
    std::size_t previous_first = 0;
    std::size_t continued = 0;
  };
  [[nodiscard]] Step step(const Packing& packing, std::size_t time) const;

  std::size_t size_;
  bool reversed_;
  Linear input_;
  /// Its bias stays out of the sums; `input_` has one.
  Linear recurrence_;
  std::vector<float> zeros_;
};

}  // namespace rimando::recurrent
