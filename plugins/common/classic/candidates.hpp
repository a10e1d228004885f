#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "rimando/feature.hpp"

namespace rimando::classic {

/// Proposes antecedents among the mentions placed so far. Their number is bounded, but not their
/// distance: beside the latest mentions come the latest chains, those in a conversation, and those
/// that share a word of the name or the head.
class CandidateFinder {
 public:
  /// Forgets what `discourse` had placed.
  CandidateFinder(Discourse& discourse, std::size_t window);

  /// As `Discourse::place`.
  void place(MentionId mention, MentionId antecedent);

  /// The most recently placed first. Valid until the next call.
  const std::vector<MentionPair>& find(MentionId anaphor);

  /// The ranks of `antecedents`, which must be the most recently placed first.
  const std::vector<MentionPair>& pair_with(MentionId anaphor,
                                            const std::vector<MentionId>& antecedents);

 private:
  /// Puts `mention` first, in the place of any other of its chain.
  void promote(MentionId mention, std::vector<MentionId>& latest, std::size_t limit) const;
  void propose(MentionId mention);
  void propose_sharing(Hash key);

  Discourse* discourse_;
  std::size_t window_;
  std::vector<MentionId> placed_;
  std::vector<std::uint32_t> place_of_;
  std::vector<MentionId> prominent_;
  std::unordered_map<Hash, std::vector<MentionId>> by_word_;
  std::vector<MentionId> proposed_;
  std::vector<MentionPair> pairs_;
};

}  // namespace rimando::classic
