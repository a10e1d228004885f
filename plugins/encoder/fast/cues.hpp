#pragma once

#include <span>
#include <vector>

#include "rimando/discourse.hpp"
#include "sites.hpp"

namespace rimando::fast {

/// What can be counted or compared about a mention, beside its vector.
struct Cue {
  Site site{};
  std::uint32_t sentence = 0;
  std::uint32_t quotes = 0;
  bool is_quoted = false;
  /// Of its words; all zeros have one.
  Hash text = 0;
  Hash first_word = 0;
  /// The parser's, or else its last word.
  Hash head = 0;
  Hash speaker = 0;
  /// Its first few words that are names.
  std::vector<Hash> names{};
  /// How many mentions of the document have its text.
  std::uint32_t repeats = 0;
  /// A name or a description, which says who it is; a pronoun or a zero only points.
  bool is_anchor = false;
  /// Null without a grammar.
  const MentionFacts* facts = nullptr;
};

/// The mentions of a document in the order in which they are linked.
struct Cues {
  std::vector<Cue> of_mention;
  /// Window by window; with a grammar, "I" waits for the clause that tells who spoke.
  std::vector<MentionId> order;
};

/// `discourse` may be null, and must outlive the result.
Cues gather_cues(const Text& text, std::span<const Site> sites, const Discourse* discourse);

void describe_mention(const Cue& cue, std::uint8_t scheme, Codes codes);
void describe_pair(const Cue& antecedent, const Cue& anaphor, Codes& codes);
/// Whether the two lists of names meet, and which of them has more.
void describe_names(std::span<const Hash> antecedent, std::span<const Hash> anaphor, Codes& codes);

/// 0 when either is not known, 1 when they are equal, and else 2.
template <class Value>
int compare(Value left, Value right) {
  if (left == Value{} || right == Value{}) {
    return 0;
  }
  return left == right ? 1 : 2;
}

inline std::uint32_t apart(std::uint32_t left, std::uint32_t right) {
  return left < right ? right - left : left - right;
}

}  // namespace rimando::fast
