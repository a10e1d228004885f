#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "rimando/constituents.hpp"
#include "rimando/hash.hpp"
#include "rimando/language.hpp"
#include "rimando/workers.hpp"

namespace rimando {

inline constexpr MentionId no_mention = std::numeric_limits<MentionId>::max();

/// The language's answers about one mention, and its place in the text, ready for inner loops.
struct MentionFacts : MentionProperties {
  /// The word that shows it: its head, or the anchor of an empty node.
  NodeId word = no_node;
  NodeRange span{};
  std::uint32_t sentence = 0;
  /// Counted from 1; 0 in a text that has lost its paragraphs.
  std::uint32_t paragraph = 0;

  Hash head_key = 0;
  /// Of its words, less articles and punctuation.
  Hash text_key = 0;
  std::vector<Hash> name_keys{};
  std::vector<Hash> modifier_keys{};
  /// The key that the name's acronym would have; 0 for a name of one word.
  Hash acronym_key = 0;
  /// How many mentions of the whole document have the same head, and how many of them are subjects.
  /// Pronouns are not counted.
  std::uint32_t namesakes = 0;
  std::uint32_t namesake_subjects = 0;
  Hash relation_key = 0;
  /// Of the predicate's lemma.
  Hash verb_key = 0;

  /// The predicate of its clause, and that predicate's own relation.
  NodeId clause = no_node;
  Hash clause_relation_key = 0;
  /// The subject of its clause, and of the nearest higher clause that has one.
  MentionId clause_subject = no_mention;
  MentionId upper_subject = no_mention;
  /// What the syntax alone says it corefers with: the other side of an apposition or a copula, or
  /// the noun of a relative pronoun.
  MentionId syntactic_antecedent = no_mention;
  /// The word order leaves no doubt of that: an acronym in brackets, or a name right after a role.
  bool is_bound = false;

  /// For a possessive or a complement, the mention of the noun that it hangs from.
  MentionId parent = no_mention;
  /// The next mention in the text that is a name, and the next that is a subject.
  MentionId next_name = no_mention;
  MentionId next_subject = no_mention;

  /// Its index in `Discourse::turns`; 0 outside quotations.
  std::uint32_t turn = 0;
  /// The turn that it is the reported speaker of; 0 for none.
  std::uint32_t reports = 0;
  /// Of the label that the layer `speakers` gives its word; 0 for none.
  Hash speaker_key = 0;
  /// The one of `Document::known` that it names; null for none.
  const KnownEntity* known = nullptr;
};

/// One speaker's stretch of text. The first turn is the narration around all the others.
struct Turn {
  NodeRange nodes{};
  /// Where it starts, as in `MentionFacts`.
  std::uint32_t paragraph = 0;
  /// Subject and addressee of the reporting verb.
  MentionId reported_speaker = no_mention;
  MentionId reported_listener = no_mention;
  /// The narration's nearest subjects before and after it.
  MentionId subject_before = no_mention;
  MentionId subject_after = no_mention;
  /// Its latest "I", and its latest "you" or vocative, among the mentions placed so far.
  MentionId speaker = no_mention;
  MentionId listener = no_mention;
};

/// What the mentions placed in one entity so far say about it.
struct Chain {
  std::uint32_t size = 0;
  MentionId last = no_mention;
  MentionId last_subject = no_mention;
  /// Its latest mention that is a name, and that is a description.
  MentionId last_name = no_mention;
  MentionId last_nominal = no_mention;
  Gender gender = Gender::unknown;
  Number number = Number::unknown;
  SemanticClass semantic_class = SemanticClass::unknown;
  /// How many of its mentions are in the narration, by `Person`.
  std::array<std::uint32_t, 4> narrated{};
  /// How many of those are pronouns, as they are for the one whose point of view is told.
  std::uint32_t narrated_pronouns = 0;
  /// It has been reported to speak, or been addressed.
  bool has_talked = false;
  /// Its mentions, weighted by role and fading with distance, as of `last`.
  float salience = 0;
  /// The first few words of its names, and the latest few heads of its descriptions.
  std::vector<Hash> name_keys{};
  std::vector<Hash> head_keys{};
  /// Votes by enumerator.
  std::array<std::uint32_t, 4> genders{};
  std::array<std::uint32_t, 4> numbers{};
  std::array<std::uint32_t, 16> classes{};

  /// Its latest name, or else its latest description; `no_mention` when it has only pronouns.
  [[nodiscard]] MentionId label() const {
    return last_name == no_mention ? last_nominal : last_name;
  }
};

/// A document's mentions as features see them, and the entities that an encoder has built so far.
/// The document and the language must outlive it, and it serves one thread at a time.
class Discourse {
 public:
  Discourse(const Document& document, const Language& language);
  /// The same, sooner for a long document.
  Discourse(const Document& document, const Language& language, const Workers& workers);

  [[nodiscard]] const Document& document() const { return tree_.document(); }
  [[nodiscard]] const Tree& tree() const { return tree_; }
  [[nodiscard]] MentionId size() const { return static_cast<MentionId>(facts_.size()); }
  [[nodiscard]] const MentionFacts& operator[](MentionId mention) const { return facts_[mention]; }
  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
  [[nodiscard]] const Language& language() const { return *language_; }
  /// Built on first use.
  [[nodiscard]] const Constituents& constituents() const;

  /// A `T` that is made from this discourse on first use and kept: for what a feature works out
  /// once a document. It must not depend on what is placed.
  template <class T>
  [[nodiscard]] const T& derived() const {
    static constexpr char type_key = 0;
    for (const auto& [key, value] : derived_) {
      if (key == &type_key) {
        return *static_cast<const T*>(value.get());
      }
    }
    auto made = std::make_shared<const T>(*this);
    derived_.emplace_back(&type_key, made);
    return *made;
  }

  /// Adds a mention to the chain of a placed antecedent, or starts one with `no_mention`.
  void place(MentionId mention, MentionId antecedent);
  /// Forgets all that was placed.
  void reset();

  /// The chain's first placed mention; `no_mention` for that value and for one not yet placed.
  [[nodiscard]] MentionId chain_id(MentionId mention) const {
    return mention == no_mention ? no_mention : chain_ids_[mention];
  }
  /// Of a placed mention.
  [[nodiscard]] const Chain& chain(MentionId mention) const { return chains_[chain_ids_[mention]]; }
  /// The salience of a placed mention's chain at a node.
  [[nodiscard]] float salience(MentionId mention, NodeId at) const;
  /// A placed mention of whoever speaks a turn, as far as is known; else `no_mention`.
  [[nodiscard]] MentionId speaker_of(std::uint32_t turn) const;

 private:
  Tree tree_;
  const Language* language_;
  std::vector<MentionFacts> facts_;
  std::vector<Turn> turns_;
  std::vector<MentionId> chain_ids_;
  std::vector<Chain> chains_;
  mutable std::shared_ptr<const Constituents> constituents_;
  mutable std::vector<std::pair<const void*, std::shared_ptr<const void>>> derived_;
};

/// Equal, or not known on one side.
template <class Value>
bool agree(Value left, Value right) {
  return left == right || left == Value::unknown || right == Value::unknown;
}

}  // namespace rimando
