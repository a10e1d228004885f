#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/analysis/reading.hpp"
#include "rimando/workers.hpp"

namespace rimando::analysis {

struct Tagging {
  /// One for each document.
  std::vector<Reading> readings;
  /// The pipeline that was run, if one was.
  std::string tagger;
};

/// Runs a pipeline over the documents that lack tags or a tree, or do not say what their empty
/// nodes stand for. A null `tagger` stands for a shipped one of the key's language, if there is
/// one.
Tagging tag(std::span<const Document> key, const Config& tagger, const Workers& workers);

}  // namespace rimando::analysis
