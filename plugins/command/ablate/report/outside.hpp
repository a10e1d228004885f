#pragma once

#include <vector>

#include "comparison.hpp"

namespace rimando::ablate {

/// For each test corpus, the outside systems that join it, read and scored. Throws `Error` for one
/// that joins none, or that has only a part of a corpus.
std::vector<std::vector<System>> score_outside_systems(const Settings& settings,
                                                       const Trial& trial);

}  // namespace rimando::ablate
