#pragma once

#include <vector>

#include "common/analysis/analysis.hpp"
#include "common/analysis/figures.hpp"

namespace rimando::analysis {

class Analysis::Findings {
 public:
  Findings(std::span<const Document> documents, const Options& options, const Workers& workers);

  [[nodiscard]] Figures figures() const { return {key, groups, systems}; }

  scoring::Matcher matcher;
  Key key;
  Groups groups;
  std::vector<System> systems;
};

}  // namespace rimando::analysis
