#pragma once

#include <cstdint>
#include <vector>

#include "rimando/tree.hpp"

namespace rimando::dependency {

/// One way to delimit a phrase.
struct Span {
  NodeRange nodes{};
  NodeId head = no_node;
  /// The last dependent to the right that it takes in, and the first that it leaves out.
  NodeId last_taken = no_node;
  NodeId first_left_out = no_node;
};

/// Delimits noun phrases in a dependency tree. Each list has the scheme's own choice first.
class Phrases {
 public:
  explicit Phrases(const Tree& tree);

  /// The name that a word is part of; empty for none.
  [[nodiscard]] NodeRange name_at(NodeId word) const { return names_[word]; }
  /// Whether a word is part of a name that another word heads.
  [[nodiscard]] bool is_inside_name(NodeId word) const;
  /// Whether a name follows its noun with nothing between: "il dottor Rossi".
  [[nodiscard]] bool is_close_apposition(NodeId word) const;

  /// The phrase of a head, without its conjuncts.
  [[nodiscard]] std::vector<Span> simple(NodeId head) const;
  /// With its conjuncts; none when it has no nominal ones.
  [[nodiscard]] std::vector<Span> coordinated(NodeId head) const;
  /// What comes before its first apposition; none when it has none.
  [[nodiscard]] std::vector<Span> before_apposition(NodeId head) const;

 private:
  enum class Bond : std::uint8_t { none, tight, relative, apposition, conjunct };

  [[nodiscard]] Bond bond(NodeId child) const;
  [[nodiscard]] bool scheme_takes(NodeId child) const;
  [[nodiscard]] std::vector<NodeId> starts(NodeId head) const;
  [[nodiscard]] NodeId core_end(NodeId head) const;
  [[nodiscard]] NodeId trim(NodeId head, NodeId end) const;
  [[nodiscard]] NodeId scheme_end(NodeId head) const;
  /// Each place where the phrase could stop, from the shortest on.
  [[nodiscard]] std::vector<Span> endings(NodeId head, bool with_conjuncts) const;
  [[nodiscard]] std::vector<Span> with_starts(NodeId head, std::vector<Span> ends,
                                              NodeId preferred_end) const;

  const Tree* tree_;
  std::vector<NodeRange> names_;
  /// Where each word's phrase ends under the scheme, with its conjuncts.
  std::vector<NodeId> ends_;
};

}  // namespace rimando::dependency
