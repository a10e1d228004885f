#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "common/scoring/counts.hpp"
#include "common/scoring/matching.hpp"

/// Errors by cause, and the score with each cause fixed (after Kummerfeld and Klein 2013).
namespace rimando::analysis {

/// A mention of the response.
struct Answer {
  std::uint32_t chain = 0;
  /// The mention of the key that it stands for.
  std::uint32_t key = scoring::unmatched;
  /// False for a wrong span, which stands for a mention and earns nothing.
  bool matched = false;
};

inline constexpr std::array<std::string_view, 7> cause_names{
    "wrong span",      "missing mention", "extra mention", "split entity",
    "merged entities", "missing entity",  "extra entity"};

/// What the CoNLL mean is made of, over any number of documents.
struct Score {
  std::array<scoring::Counts, 3> metrics{};

  [[nodiscard]] double conll() const;
};

struct Causes {
  /// Takes in one document. `entities` has the entity of each mention of the key.
  void add(const std::vector<std::uint32_t>& entities, const std::vector<Answer>& answers,
           bool singletons);

  std::array<std::size_t, cause_names.size()> counts{};
  Score as_given{};
  /// With that cause alone fixed.
  std::array<Score, cause_names.size()> fixed{};
  Score all_fixed{};
};

}  // namespace rimando::analysis
