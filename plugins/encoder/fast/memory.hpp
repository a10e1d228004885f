#pragma once

#include <unordered_map>
#include <vector>

#include "cues.hpp"

namespace rimando::fast {

/// "Which entity, if any?" for some mentions. A question has options, and an option has pairs.
struct Questions {
  /// For each question.
  Indices anaphors;
  Indices first_options;
  /// For each option: its anaphor, the entity's latest mention, and those whose mean stands for it.
  Indices option_anaphors;
  std::vector<MentionId> latest;
  Bags members;
  Bags option_codes;
  /// For each option, the few mentions of the entity that are compared one by one.
  Bags antecedents;
  /// For each of those.
  Indices pair_anaphors;
  Bags pair_codes;
  /// For each option, which pairs are with an anchor or with the entity's first mention.
  Bags anchors;

  /// Keeps the memory.
  void clear();
};

/// The entities of a document so far. It offers each mention a bounded number of them, however far
/// back they lie: the latest, the largest, and those that share its words.
class Memory {
 public:
  Memory(const Cues& cues, std::size_t latest_entities);

  void ask(MentionId anaphor, Questions& questions) const;
  /// Adds a mention to the entity of a placed antecedent, or starts one with `no_mention`.
  void place(MentionId mention, MentionId antecedent);
  /// For each placed mention, the one that opened its entity.
  [[nodiscard]] const std::vector<MentionId>& chain_ids() const { return chain_ids_; }

 private:
  /// The mentions of one entity that have one text or head.
  struct Usage {
    std::uint32_t count = 0;
    MentionId latest = no_mention;
  };

  struct Entity {
    std::vector<MentionId> mentions;
    std::vector<MentionId> anchors;
    MentionId named = no_mention;
    std::vector<Hash> names;
    std::uint32_t quoted = 0;
  };

  [[nodiscard]] std::vector<MentionId> candidates(const Cue& anaphor) const;
  [[nodiscard]] Usage usage(MentionId chain, Hash key) const;
  void describe_entity(MentionId chain, const Cue& anaphor, std::size_t rank, Codes codes) const;
  void add_pairs(MentionId chain, MentionId anaphor, std::size_t rank, Questions& questions) const;

  const std::vector<Cue>* cues_;
  std::size_t latest_entities_;
  std::vector<MentionId> chain_ids_;
  /// When each mention was placed.
  std::vector<std::uint32_t> times_;
  std::uint32_t now_ = 0;
  std::unordered_map<MentionId, Entity> entities_;
  std::unordered_map<Hash, Usage> usage_;
  /// Chain ids, the latest first.
  std::vector<MentionId> latest_;
  std::vector<MentionId> large_;
  std::unordered_map<Hash, std::vector<MentionId>> by_word_;
};

}  // namespace rimando::fast
