#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/coreference.hpp"
#include "rimando/error.hpp"
#include "rimando/node.hpp"
#include "rimando/scheme.hpp"

namespace rimando {

/// The names of the layers that the core knows. Plugins add their own to `Document::annotations`.
namespace layer {
/// Nodes, multiword tokens and sentences. Without it, `nodes` only anchor the input's mentions.
inline constexpr std::string_view words = "words";
/// Empty nodes mark every zero, so none is to be looked for.
inline constexpr std::string_view zeros = "zeros";
inline constexpr std::string_view tags = "tags";
inline constexpr std::string_view morphology = "morphology";
inline constexpr std::string_view lemmas = "lemmas";
inline constexpr std::string_view dependencies = "dependencies";
/// The phrases of each sentence, as annotations with parents before their children.
inline constexpr std::string_view constituents = "constituents";
/// Annotations labelled with the role that a phrase has for some predicate, as in "ARG0".
inline constexpr std::string_view semantic_roles = "semantic-roles";
/// Annotations labelled "person", "organisation", "place" or "other", or as a corpus has them.
inline constexpr std::string_view names = "names";
inline constexpr std::string_view speakers = "speakers";
/// Annotations labelled with an index into `Document::known`.
inline constexpr std::string_view known = "known";
/// On an input of `Pipeline::resolve`: link its own mentions, and look for no others.
inline constexpr std::string_view given_mentions = "given-mentions";
inline constexpr std::string_view mentions = "mentions";
inline constexpr std::string_view links = "links";
inline constexpr std::string_view entities = "entities";
}  // namespace layer

/// A written token that holds several words: "farlo" = "far" + "lo".
struct MultiwordToken {
  NodeRange words{};
  ByteRange span{};
  std::string form{};
  std::string residue{};

  bool operator==(const MultiwordToken&) const = default;
};

struct Sentence {
  NodeRange nodes{};
  bool starts_paragraph = false;
  /// Its first line in the file, for messages; 0 when unknown.
  std::uint32_t line = 0;
  std::string residue{};
};

/// A labelled run of nodes: the plain data that every open layer is made of.
struct Annotation {
  NodeRange nodes{};
  std::string label{};

  bool operator==(const Annotation&) const = default;
};

/// Bytes of the text, and what the resolved text has in their place.
struct Edit {
  ByteRange range{};
  std::string replacement{};

  bool operator==(const Edit&) const = default;
};

/// Owns a text and all that is known about it. Everything refers to nodes by index.
struct Document {
  std::string id{};
  /// The decoded input less a leading BOM, or ordinary text rebuilt from a format's tokens.
  std::string text{};
  std::string language{};
  std::string genre{};
  Scheme scheme{};

  /// Where it was read, the format that read it, and what only that format's writer understands.
  Location source{};
  std::string format{};
  std::string residue{};

  /// The layers that are present, including those in `annotations`.
  std::set<std::string, std::less<>> layers{};
  std::vector<Node> nodes{};
  std::vector<MultiwordToken> multiword_tokens{};
  /// They tile `nodes`.
  std::vector<Sentence> sentences{};
  /// Layers of labelled spans by name, each in reading order.
  std::map<std::string, std::vector<Annotation>, std::less<>> annotations{};

  /// Mention factories give them in reading order.
  std::vector<Mention> mentions{};
  Links links{};
  std::vector<Entity> entities{};

  /// The input's own coreference on these nodes. Set only while a stage named `gold-…` runs.
  std::shared_ptr<const Coreference> gold{};

  /// They steer and name the chains of this document, beside the pipeline's own list.
  std::vector<KnownEntity> known{};
  /// What puts names in the place of anaphors: in reading order, and apart from each other.
  std::vector<Edit> edits{};
  /// Why this record of a stream could not be read or resolved; empty for a sound one.
  std::string error{};

  [[nodiscard]] bool has(std::string_view layer) const { return layers.contains(layer); }
  void add_layer(std::string_view layer) { layers.emplace(layer); }
  /// Empty when the layer is absent.
  [[nodiscard]] const std::vector<Annotation>& annotations_of(std::string_view layer) const;
  [[nodiscard]] std::string_view slice(ByteRange range) const {
    return std::string_view(text).substr(range.begin, range.size());
  }
};

/// The word that shows an empty-node mention in the text: its anchor, else the node's parent,
/// else the nearest word before it (or after, at the start of a sentence).
NodeId visible_word(const Document& document, const Mention& mention);

/// The bytes from a mention's first word to its last; for an empty node, its `visible_word`.
ByteRange extent(const Document& document, const Mention& mention);

/// The text with its `edits` made.
std::string resolved_text(const Document& document);

/// Installs a new node list and updates all that refers to nodes. `new_ids[old]` is each old
/// node's new index (ascending), or `no_node` for one that is gone; heads in `nodes` are still old
/// indices, and a node that is new names its sentence in `Node::sentence`. Sentences, mentions and
/// entities that lose all they had are dropped.
void replace_nodes(Document& document, std::vector<Node> nodes, const std::vector<NodeId>& new_ids);

/// Removes the nodes for which `unwanted` holds.
void remove_nodes(Document& document, const std::function<bool(const Node&)>& unwanted);

/// Drops mentions that no entity holds and entities with no mention, and puts both in reading
/// order.
void tidy_entities(Document& document);

}  // namespace rimando
