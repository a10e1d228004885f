#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace rimando::fast {

using Indices = std::vector<std::int64_t>;

/// Lists of indices, end to end, as LibTorch sums embeddings.
struct Bags {
  Indices items;
  /// Where each list starts.
  Indices starts;

  void open() { starts.push_back(std::ssize(items)); }
};

/// Adds one bag of categorical features, each with rows of its own in an embedding table. Trained
/// weights depend on the order and the sizes.
class Codes {
 public:
  static constexpr std::int64_t rows = 384;

  explicit Codes(Bags& bags) : bags_(&bags) { bags.open(); }

  /// A value of `count` or more stands for the last.
  template <class Value>
  void add(Value value, std::int64_t count) {
    bags_->items.push_back(first_row_ + std::min(static_cast<std::int64_t>(value), count - 1));
    first_row_ += count;
    if (first_row_ > rows) {
      throw std::logic_error("the features outgrow their table");
    }
  }

  /// One feature for each combination.
  template <std::same_as<bool>... Flags>
  void add_flags(Flags... flags) {
    unsigned value = 0;
    ((value = value * 2 + static_cast<unsigned>(flags)), ...);
    add(value, 1U << sizeof...(flags));
  }

 private:
  Bags* bags_;
  std::int64_t first_row_ = 0;
};

}  // namespace rimando::fast
