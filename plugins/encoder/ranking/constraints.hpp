#pragma once

#include "rimando/feature.hpp"

namespace rimando::ranking {

/// Links that no score may make, because one of them would spoil a whole chain.
bool is_ruled_out(const Discourse& discourse, const MentionPair& pair);

}  // namespace rimando::ranking
