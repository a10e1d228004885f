#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "common/scoring/counts.hpp"
#include "passage.hpp"

namespace rimando::project {

/// Measures a projection against another translation of the same sentences, annotated by people.
/// The texts differ, so mentions are paired within a sentence by the words that they share.
class Comparison {
 public:
  void add_key(Document key);
  /// `story` tells which sentences the projection has. Throws `Error` when the key has the document
  /// with other sentences.
  void add(const Story& story, const Document& projected);

  [[nodiscard]] std::size_t documents() const { return documents_; }
  [[nodiscard]] std::vector<Figure> figures() const;

 private:
  /// MUC, B³ and CEAF-e.
  using ChainCounts = std::array<scoring::Counts, 3>;

  std::map<std::string, Document> keys_;
  bool key_has_zeros_ = false;
  std::size_t documents_ = 0;
  scoring::Counts words_;
  scoring::Counts same_mentions_;
  scoring::Counts paired_mentions_;
  ChainCounts chains_;
  ChainCounts chains_of_paired_;
};

}  // namespace rimando::project
