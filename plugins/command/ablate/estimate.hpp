#pragma once

#include <string>
#include <vector>

#include "folder.hpp"

namespace rimando::ablate {

/// The seconds that each run without a result would add, by what like steps took in the finished
/// ones. Work that runs share is charged to the first. Empty until one has finished.
std::vector<double> estimate_seconds(const Grid& grid, const Records& records);

/// "0.4 s", "12 min", "3.5 h".
std::string duration(double seconds);

}  // namespace rimando::ablate
