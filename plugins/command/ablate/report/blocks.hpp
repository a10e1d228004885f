#pragma once

#include <string>
#include <vector>

#include "common/viewer/page.hpp"
#include "comparison.hpp"

namespace rimando::ablate {

/// "golem-it/dev: 3 documents, given words, zeros".
std::string heading_of(const Comparison& comparison);

/// Its tables and charts, in the order of reading.
std::vector<viewer::Block> blocks_of(const Comparison& comparison, const Settings& settings);

}  // namespace rimando::ablate
