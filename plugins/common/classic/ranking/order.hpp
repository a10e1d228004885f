#pragma once

#include <vector>

#include "rimando/discourse.hpp"

namespace rimando::classic {

/// The order in which mentions are resolved. It is reading order, except that a dropped subject
/// comes before the clitics of its verb, and that "I" and "you" in a quotation wait for the
/// narration after it, which tells who spoke.
/// A dative clitic waits for the object in its cluster.
/// With `cataphora`, the "his" of "after his fall, Tom limped" waits for "Tom".
std::vector<MentionId> resolution_order(const Discourse& discourse, bool cataphora = false);

}  // namespace rimando::classic
