#pragma once

#include <span>
#include <string>
#include <vector>

#include "passage.hpp"
#include "rimando/scorer.hpp"

namespace rimando::project {

struct Outcome {
  std::string corpus{};
  /// Empty when nothing survived.
  std::string file{};
  Account account{};
  /// The documents that the key has too, and how they agree with it.
  std::size_t compared = 0;
  std::vector<Figure> agreement{};
};

std::string text_report(std::span<const Outcome> outcomes);
std::string json_report(std::span<const Outcome> outcomes);

}  // namespace rimando::project
