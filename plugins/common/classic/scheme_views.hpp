#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "rimando/binary.hpp"
#include "rimando/stage.hpp"

namespace rimando::classic {

/// Numbers the schemes that a model learned from, so that each has a view of the ranker.
class SchemeViews {
 public:
  explicit SchemeViews(std::uint8_t first_view) : first_view_(first_view) {}

  void learn(std::span<const Example> examples) {
    names_.clear();
    add(examples);
  }

  /// Those that it knows keep their views.
  void add(std::span<const Example> examples) {
    constexpr std::size_t most_schemes = 32;
    for (const Example& example : examples) {
      if (!knows(example.document.scheme)) {
        names_.push_back(example.document.scheme.name);
      }
    }
    if (names_.size() > most_schemes) {
      throw Error("one model cannot learn more than 32 schemes");
    }
  }

  [[nodiscard]] bool knows(const Scheme& scheme) const {
    return std::ranges::find(names_, scheme.name) != names_.end();
  }
  /// A scheme that was not learned has the view of the first that was.
  [[nodiscard]] std::uint8_t of(const Scheme& scheme) const {
    const auto index = knows(scheme) ? std::ranges::find(names_, scheme.name) - names_.begin() : 0;
    return static_cast<std::uint8_t>(first_view_ + index);
  }
  [[nodiscard]] std::size_t end() const { return first_view_ + names_.size(); }

  void write(BinaryWriter& writer) const { writer.write_strings(names_); }
  void read(BinaryReader& reader) { names_ = reader.read_strings(); }

 private:
  std::uint8_t first_view_;
  std::vector<std::string> names_;
};

}  // namespace rimando::classic
