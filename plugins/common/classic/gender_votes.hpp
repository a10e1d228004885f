#pragma once

#include <cstdint>

#include "rimando/language.hpp"

namespace rimando::classic {

/// A gender wins with more than `Margin` times the votes of the other.
template <std::uint32_t Margin>
struct GenderVotes {
  std::uint32_t masculine = 0;
  std::uint32_t feminine = 0;

  void add(Gender gender) {
    masculine += gender == Gender::masculine ? 1 : 0;
    feminine += gender == Gender::feminine ? 1 : 0;
  }
  [[nodiscard]] Gender clear_winner() const {
    if (masculine > Margin * feminine) {
      return Gender::masculine;
    }
    return feminine > Margin * masculine ? Gender::feminine : Gender::unknown;
  }
};

}  // namespace rimando::classic
