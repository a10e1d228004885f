#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <vector>

#include "lexicon.hpp"

namespace rimando::names {

/// Log-odds for each `Label`.
using Scores = std::array<float, label_count>;

struct Model {
  static constexpr std::size_t slot_count = 1U << 14U;

  Lexicon lexicon;
  /// Multinomial logistic regression over hashed features: [slot_count, label_count].
  std::vector<float> weights = std::vector<float>(slot_count * label_count);

  static std::size_t index(Hash feature, std::size_t label) {
    return feature % slot_count * label_count + label;
  }
  [[nodiscard]] Scores score(std::span<const Hash> features) const;

  void save(const std::filesystem::path& file) const;
  static Model load(const std::filesystem::path& file);
};

}  // namespace rimando::names
