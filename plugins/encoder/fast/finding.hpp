#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model.hpp"

namespace rimando::fast {

/// A document's mentions as the reader leaves them, in the order of `Document::mentions`.
struct Found {
  std::unique_ptr<Text> text;
  std::vector<Site> sites;
  /// [mentions, hidden], on the CPU.
  Tensor vectors;
};

/// Reads documents window by window, and finds the mentions of those that have none yet.
std::vector<Found> find_mentions(const Model& model, std::span<Document> documents,
                                 const Workers& workers);

}  // namespace rimando::fast
