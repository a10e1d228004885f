#pragma once

#include <vector>

#include "common/analysis/key.hpp"
#include "common/scoring/matcher.hpp"
#include "common/viewer/view.hpp"

namespace rimando::analysis {

/// What a system made of a mention of the key.
struct Outcome {
  /// `none` when it was missed.
  viewer::Verdict verdict = viewer::Verdict::none;
  /// The nearest earlier mention of the key that the system has in the same chain.
  std::uint32_t antecedent = none;

  [[nodiscard]] bool right() const { return verdict == viewer::Verdict::right; }
  [[nodiscard]] bool found() const { return right() || verdict == viewer::Verdict::wrong_link; }
  bool operator==(const Outcome&) const = default;
};

/// One response to one document.
struct Judgement {
  /// By mention of the key.
  std::vector<Outcome> outcomes;
  /// The response's mentions, in the key's text.
  std::vector<viewer::Mark> marks;
};

/// Throws `Error` where the two stop lining up.
Judgement judge(const KeyDocument& key, const Document& response, const scoring::Matcher& matcher,
                bool by_text);

}  // namespace rimando::analysis
