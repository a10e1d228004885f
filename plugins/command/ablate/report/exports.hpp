#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "comparison.hpp"

/// The results for other programs to read, unrounded.
namespace rimando::ablate {

/// A row for each test corpus, system, share and seed.
std::string to_csv(const std::vector<Comparison>& comparisons, const Settings& settings);

nlohmann::ordered_json to_json(const Comparison& comparison, const Settings& settings);
nlohmann::ordered_json runs_to_json(const Grid& grid, const Records& records);

}  // namespace rimando::ablate
