#pragma once

#include <span>
#include <vector>

#include "options.hpp"
#include "passage.hpp"

namespace rimando::project {

/// Makes the revisions that no earlier one gets in the way of, and counts them by rule. A change
/// of text leaves the passage without words.
void revise(Passage& passage, std::span<const Revision> revisions, Counts& made);

/// The config's corrections, for whole words.
std::vector<Revision> find_corrections(std::string_view text, const Options& options);

/// Closes the gaps that vanished words leave.
std::vector<Revision> find_stray_spaces(std::string_view text);

}  // namespace rimando::project
