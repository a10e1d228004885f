#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/language.hpp"

namespace rimando {

/// A document has this layer when its `edits` were worked out, even if there are none.
inline constexpr std::string_view edits_layer = "edits";

/// The part of a mention that can stand for its entity anywhere.
struct NamingPhrase {
  /// In lower case, with the space that follows it: "la ", "l'". Empty when it takes none.
  std::string article{};
  /// Empty when the mention cannot name its entity.
  NodeRange words{};
};

/// What an anaphor is to be replaced by.
struct Referent {
  std::string article{};
  /// With no capital that it owed to its place in a sentence.
  std::string words{};
  bool is_proper = false;
  Gender gender = Gender::unknown;
  Number number = Number::unknown;
  SemanticClass semantic_class = SemanticClass::unknown;

  [[nodiscard]] std::string phrase() const { return article + words; }
};

/// A third-person pronoun or dropped subject.
struct Anaphor {
  /// The word that shows it: the pronoun, or the verb.
  NodeId word = no_node;
  MentionProperties properties{};
  Referent referent{};
};

/// Edits that are made together or not at all.
struct Rewrite {
  /// Indices of the anaphors that it does away with.
  std::vector<std::size_t> anaphors{};
  /// Written as for the middle of a sentence: the core moves the capital. Insertions at one place
  /// come out in the order given.
  std::vector<Edit> edits{};
};

/// A second base class for a language that can put names in the place of anaphors.
class RIMANDO_API Rewriter {
 public:
  Rewriter() = default;
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;
  virtual ~Rewriter();

  /// For a name or a description. By default a name's own words, or all of the mention less a
  /// leading preposition, with a definite article apart.
  [[nodiscard]] virtual NamingPhrase naming_phrase(const Tree& tree, const Mention& mention,
                                                   const MentionProperties& properties) const;

  /// For the anaphors of one sentence, in reading order. Of two rewrites that change the same
  /// bytes, the first is made. An anaphor that none does away with gets its name in brackets.
  [[nodiscard]] virtual std::vector<Rewrite> rewrite(const Tree& tree,
                                                     std::span<const Anaphor> anaphors) const = 0;
};

/// The bytes of the written token that holds a word: all of "dirglielo" for its "glie".
ByteRange token_of(const Document& document, NodeId word);

}  // namespace rimando
