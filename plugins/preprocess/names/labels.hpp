#pragma once

#include <vector>

#include "evidence.hpp"

namespace rimando::names {

struct Verdict {
  Label label = Label::other;
  /// Known only for people.
  Gender gender = Gender::unknown;
  /// The lead of `label` over the next best, in log-odds.
  float margin = 0;
};

/// One verdict for each of `Text::names`, from all the occurrences of that name in the document
/// and from the longer names that it is part of.
std::vector<Verdict> label_names(const Text& text, const std::vector<Evidence>& evidence,
                                 const Model& model);

std::vector<Evidence> gather_all_evidence(const Text& text);

}  // namespace rimando::names
