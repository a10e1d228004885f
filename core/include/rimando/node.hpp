#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace rimando {

/// An index into `Document::nodes`.
using NodeId = std::uint32_t;
inline constexpr NodeId no_node = std::numeric_limits<NodeId>::max();

/// UTF-8 bytes of `Document::text`, half-open.
struct ByteRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - begin; }
  bool operator==(const ByteRange&) const = default;
};

/// Consecutive nodes, half-open.
struct NodeRange {
  NodeId begin = 0;
  NodeId end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - begin; }
  [[nodiscard]] bool empty() const { return begin == end; }
  [[nodiscard]] bool contains(NodeId node) const { return begin <= node && node < end; }
  bool operator==(const NodeRange&) const = default;
};

/// Universal Dependencies parts of speech.
enum class Upos : std::uint8_t {
  none,
  adj,
  adp,
  adv,
  aux,
  cconj,
  det,
  intj,
  noun,
  num,
  part,
  pron,
  propn,
  punct,
  sconj,
  sym,
  verb,
  x
};

/// "NOUN"; "_" for `none`.
std::string_view to_string(Upos upos);
/// `none` for anything that is not a UD tag.
Upos parse_upos(std::string_view name);

/// An edge of the enhanced graph (CoNLL-U's DEPS). `no_node` is the root.
struct Dependency {
  NodeId head = no_node;
  std::string relation{};

  bool operator==(const Dependency&) const = default;
};

/// A word, or an empty node that stands for something unwritten. Unknown strings are empty.
struct Node {
  /// As the file has it in a document just read; normalised in the one that stages see.
  std::string form{};
  /// A word with no substring of its own spans its token. An empty node has no width.
  ByteRange span{};
  std::uint32_t sentence = 0;
  /// True for CoNLL-U empty nodes and for placeholder tokens alike.
  bool empty = false;
  /// Tells HEAD 0 from an unknown head, since `head` is `no_node` for both.
  bool root = false;
  Upos upos = Upos::none;
  NodeId head = no_node;
  /// The input's nodes that this one was cut or joined from; empty when made from bare text.
  NodeRange origin{};
  std::string lemma{};
  std::string xpos{};
  /// UD's FEATS, as in "Gender=Fem|Number=Sing".
  std::string features{};
  std::string relation{};
  /// How an empty node attaches to its verb.
  std::vector<Dependency> enhanced{};
  /// What only the writer of `Document::format` understands.
  std::string residue{};

  /// The value of one morphological feature; empty when absent.
  [[nodiscard]] std::string_view feature(std::string_view name) const;
  /// Adds or replaces a feature, keeping UD's alphabetical order.
  void set_feature(std::string_view name, std::string_view value);
  /// The relation without its subtype: "nsubj" for "nsubj:pass".
  [[nodiscard]] std::string_view base_relation() const {
    return std::string_view(relation).substr(0, relation.find(':'));
  }

  bool operator==(const Node&) const = default;
};

}  // namespace rimando
