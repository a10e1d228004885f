#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/formats/losses.hpp"
#include "rimando/document.hpp"

namespace rimando::formats {

/// An item of a coreference cell: "(7", "7)" or "(7)".
struct Bracket {
  NodeId node = 0;
  /// The run of nodes that it opens or closes.
  NodeRange range{};
  MentionId mention = 0;
  std::uint32_t entity = 0;
  std::uint32_t part = 1;
  std::uint32_t parts = 1;
  /// Its place in the cell that it was read from.
  std::uint32_t rank = no_node;

  [[nodiscard]] bool opens() const { return node == range.begin; }
  [[nodiscard]] bool closes() const { return node + 1 == range.end; }
};

struct BracketRules {
  /// Whether the mentions' residues come from the format that is being written.
  bool own_residues = false;
  bool discontinuous = false;
  /// Whether mentions of different entities may have the same nodes.
  bool shared_spans = false;
};

/// The brackets of a document, cell by cell, less the mentions that would be misread.
class BracketsInOrder {
 public:
  BracketsInOrder(const Document& document, BracketRules rules, Losses& losses);

  [[nodiscard]] std::span<const Bracket> at(NodeId node) const {
    return std::span(brackets_).subspan(first_[node], first_[node + 1] - first_[node]);
  }

 private:
  std::vector<Bracket> brackets_;
  std::vector<std::uint32_t> first_;
};

/// The one run of nodes that stands for a mention where gaps cannot be written: its head's.
NodeRange main_part(const Mention& mention);

}  // namespace rimando::formats
