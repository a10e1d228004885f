#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/analysis/reading.hpp"
#include "common/scoring/matching.hpp"
#include "rimando/workers.hpp"

namespace rimando::analysis {

inline constexpr std::uint32_t none = scoring::unmatched;

/// What is known of a mention from the key's side alone.
struct KeyMention {
  MentionId id = 0;
  std::uint32_t entity = 0;
  std::vector<ByteRange> parts{};
  std::uint32_t sentence = 0;
  bool single_token = false;
  MentionKind kind = MentionKind::unknown;
  /// Of its head: `verb` for a dropped subject, and `pron` for an enclitic or a possessive.
  Upos tag = Upos::none;
  PronounType pronoun = PronounType::none;
  /// The nearest earlier mention of its entity.
  std::uint32_t antecedent = none;
};

struct KeyDocument {
  const Document* document;
  Reading reading;
  /// Those that are scored, in the order of `is_shown_before`.
  std::vector<KeyMention> mentions{};
};

struct Key {
  Key(std::span<const Document> key, bool singletons, const Config& choice, const Workers& workers);

  std::vector<KeyDocument> documents;
  /// Whether the corpus has parts of speech of its own.
  bool has_tags = false;
  bool has_zeros = false;
  /// The pipeline that was run over it, if one was.
  std::string tagger;
};

/// By the first byte, and the longer first.
bool is_shown_before(const std::vector<ByteRange>& left, const std::vector<ByteRange>& right);

/// Numbers the entities of marks or mentions from 0, as they first appear.
template <class Item>
void renumber_entities(std::vector<Item>& items) {
  std::unordered_map<std::uint32_t, std::uint32_t> numbers;
  for (Item& item : items) {
    item.entity =
        numbers.try_emplace(item.entity, static_cast<std::uint32_t>(numbers.size())).first->second;
  }
}

}  // namespace rimando::analysis
