#pragma once

#include "common/grammar/universal.hpp"

namespace rimando::grammar {

/// A relative pronoun agrees with its antecedent, and a subject with its verb: takes from that
/// partner what the mention's own `word` does not show.
void agree_with_partner(const Tree& tree, NodeId word, MentionProperties& own);

/// The verbs that show person and have no subject, in reading order.
std::vector<ImplicitArgument> verbs_without_subject(const Tree& tree);

}  // namespace rimando::grammar
