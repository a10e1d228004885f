#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/node.hpp"

namespace rimando {

/// An index into `Document::mentions`.
using MentionId = std::uint32_t;

/// `pronoun` covers clitics and possessives. `unknown` is for corpora that do not say.
enum class MentionKind : std::uint8_t { unknown, name, nominal, pronoun, zero, other };

/// The JSON name; `unknown` is written "other".
std::string_view to_string(MentionKind kind);
std::optional<MentionKind> parse_mention_kind(std::string_view name);

// Trained models store these enumerators by value: new ones go at the end.
enum class Gender : std::uint8_t { unknown, masculine, feminine, neuter };
enum class Number : std::uint8_t { unknown, singular, dual, plural };

/// As in YAML and JSON: "feminine", "plural", "unknown".
std::string_view to_string(Gender gender);
std::string_view to_string(Number number);
std::optional<Gender> parse_gender(std::string_view name);
std::optional<Number> parse_number(std::string_view name);

/// A set of nodes with a head. A dropped subject has the kind `zero`, and its one node is either
/// an empty node or, when shifted, its verb.
struct Mention {
  /// Ascending and never empty; gaps make it discontinuous.
  std::vector<NodeId> nodes{};
  /// One of `nodes`, or `no_node` when the corpus gives none.
  NodeId head = no_node;
  MentionKind kind = MentionKind::unknown;
  /// For an empty node, the word that shows it in the text: its verb, or its enclitic.
  NodeId anchor = no_node;
  /// For a zero or an enclitic, its verb with the auxiliaries and clitics around it.
  NodeRange verb_group{};
  /// Log-odds that it is a mention. One that stays unlinked survives only above 0.
  float score = 1;
  std::string residue{};

  // `Pipeline::resolve` fills these in.

  /// What the mention itself shows of its referent.
  Gender gender = Gender::unknown;
  Number number = Number::unknown;
  /// The probability that it belongs with its entity's earlier mentions, or for the first of them,
  /// that it starts an entity.
  std::optional<float> confidence{};

  bool operator==(const Mention&) const = default;
};

/// A mention over consecutive nodes.
Mention make_mention(NodeRange range, NodeId head = no_node,
                     MentionKind kind = MentionKind::unknown);
/// The runs of consecutive nodes; more than one in a discontinuous mention.
std::vector<NodeRange> parts(const Mention& mention);
/// Reading order: by first node, and the longer first.
bool precedes(const Mention& left, const Mention& right);

struct Entity {
  /// In reading order.
  std::vector<MentionId> mentions{};
  /// The corpus's own id; empty for a prediction, which writers number.
  std::string id{};
  std::string type{};
  /// Indices of the entities that this one is the sum of.
  std::vector<std::uint32_t> split_antecedents{};
  std::string residue{};
  /// Its best name, or else its first description; empty when it has only pronouns.
  std::string name{};

  bool operator==(const Entity&) const = default;
};

/// Someone or something that the user says a text may mention.
struct KnownEntity {
  std::string name{};
  std::vector<std::string> aliases{};
  Gender gender = Gender::unknown;
  /// The name of a `SemanticClass`. When it is empty, one that has a gender is a person.
  std::string type{};

  bool operator==(const KnownEntity&) const = default;
};

/// Mentions with the entities that index them.
struct Coreference {
  std::vector<Mention> mentions{};
  std::vector<Entity> entities{};
};

/// Scored candidate antecedents: all that passes from an encoder to a decoder.
struct Links {
  enum class Scale : std::uint8_t {
    pairwise,  ///< log-odds that the two corefer
    ranking,   ///< a score against "starts a new entity", which is 0
    decided,   ///< links that every decoder keeps
  };

  struct Candidate {
    MentionId antecedent = 0;
    float score = 0;

    bool operator==(const Candidate&) const = default;
  };

  Scale scale = Scale::pairwise;
  /// One list a mention, of earlier mentions in any order. A missing edge is no evidence.
  std::vector<std::vector<Candidate>> candidates{};
};

}  // namespace rimando
