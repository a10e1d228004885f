#include "refinement/rules.hpp"

#include <array>

namespace rimando::italian {
namespace {

struct Rule {
  std::string_view name;
  void (*propose)(Draft&);
};

/// Where two want the same words, the earlier has its way and the later waits for the next round.
constexpr std::array rules{Rule{"dropped-subjects", place_dropped_subjects},
                           Rule{"subject-pronouns", delete_subject_pronouns},
                           Rule{"clitics", restore_clitics},
                           Rule{"enclitics", attach_enclitics},
                           Rule{"direct-objects", free_direct_objects},
                           Rule{"agreement", make_agree},
                           Rule{"articles", choose_articles},
                           Rule{"fused-prepositions", fuse_prepositions},
                           Rule{"boundaries", mend_boundaries}};

}  // namespace

std::vector<std::string> refinement_rules() {
  std::vector<std::string> names;
  names.reserve(rules.size());
  for (const Rule& rule : rules) {
    names.emplace_back(rule.name);
  }
  return names;
}

std::vector<Revision> refine(const Tree& sentence, std::span<const CarriedMention> mentions) {
  Draft draft(sentence, mentions);
  for (const Rule& rule : rules) {
    draft.begin_rule(rule.name);
    rule.propose(draft);
  }
  return draft.take_revisions();
}

}  // namespace rimando::italian
