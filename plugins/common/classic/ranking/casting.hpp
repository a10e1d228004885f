#pragma once

#include <vector>

#include "common/classic/ranking/cast.hpp"
#include "rimando/explanation.hpp"

namespace rimando::classic {

/// Makes the chains that an encoder builds follow the document's `Cast`: each character has one
/// chain, which holds no other character. The discourse must outlive it.
class Casting {
 public:
  explicit Casting(const Discourse& discourse);

  /// Corrects the ranking scores of a mention that is about to be placed.
  void steer(MentionId anaphor, std::vector<Links::Candidate>& candidates) const;
  /// The same, with its reasons.
  void steer(MentionId anaphor, std::vector<Explanation>& explanations) const;
  /// As `Discourse::place`.
  void place(MentionId mention, MentionId antecedent);

 private:
  [[nodiscard]] CharacterId character_of(const Links::Candidate& candidate) const {
    return character_of_[chain_ids_[candidate.antecedent]];
  }
  /// Leaves only the candidates in the chain of a placed mention, which is one if no other is.
  void demand(MentionId placed, std::vector<Links::Candidate>& candidates) const;
  /// For a character's first name, which may only join a chain that has none.
  void introduce(const MentionFacts& name, std::vector<Links::Candidate>& candidates) const;

  const Discourse* discourse_;
  Cast cast_;
  std::vector<MentionId> chain_ids_;
  /// By the chain's id.
  std::vector<CharacterId> character_of_;
  /// By character, the mention that was last placed in their chain.
  std::vector<MentionId> latest_;
  /// By the chain's id, how often it says "I" in the narration.
  std::vector<std::uint32_t> narrated_;
  /// The latest mention of the chain that has done so most often.
  MentionId narrator_ = no_mention;
};

}  // namespace rimando::classic
