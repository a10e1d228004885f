#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <span>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/workers.hpp"

namespace rimando::neural {

/// Hands `resolve` the documents in groups that fill a few batches, three groups at a time. So one
/// is tokenised and another linked while a GPU reads the third, and only three are in memory.
inline void overlap_groups(std::span<Document> documents, int batch_pieces, const Workers& workers,
                           const std::function<void(std::span<Document>)>& resolve) {
  std::vector<std::span<Document>> groups;
  while (!documents.empty()) {
    std::size_t count = 0;
    for (std::size_t words = 0;
         count < documents.size() && words < 2 * static_cast<std::size_t>(batch_pieces); ++count) {
      words += documents[count].nodes.size();
    }
    groups.push_back(documents.first(count));
    documents = documents.subspan(count);
  }
  std::atomic<std::size_t> next = 0;
  workers.for_each(std::min<std::size_t>(3, groups.size()), [&](std::size_t /*lane*/) {
    for (std::size_t group = next++; group < groups.size(); group = next++) {
      resolve(groups[group]);
    }
  });
}

}  // namespace rimando::neural
