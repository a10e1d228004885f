#pragma once

#include <vector>

#include "rimando/discourse.hpp"

namespace rimando::classic {

/// The order in which mentions are resolved. It is reading order, except that a dropped subject
/// comes before the clitics of its verb, and that "I" and "you" in a quotation wait for the
/// narration after it, which tells who spoke.
std::vector<MentionId> resolution_order(const Discourse& discourse);

}  // namespace rimando::classic
