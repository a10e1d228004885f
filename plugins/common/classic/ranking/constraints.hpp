#pragma once

#include <vector>

#include "rimando/feature.hpp"

namespace rimando::classic {

/// Removes the candidates that grammar or common sense forbids, whatever their score, since one
/// such link spoils a whole chain. Gives true when the anaphor must take one of those that are
/// left.
bool apply_constraints(const Discourse& discourse, std::vector<MentionPair>& pairs);
/// One of its rules: within a quotation, the speaker, the listener and those spoken of differ.
bool confuses_parts_in_speech(const Discourse& discourse, const MentionPair& pair);
/// Why `apply_constraints` removed a pair, when the anaphor was left free.
std::string_view objection(const Discourse& discourse, const MentionPair& pair);

}  // namespace rimando::classic
