#pragma once

#include <vector>

#include "common/analysis/figures.hpp"
#include "common/tables/table.hpp"

namespace rimando::analysis {

/// More systems than this do not fit side by side with several figures, or a text, each.
inline constexpr std::size_t most_side_by_side = 3;

/// Those that have something to show.
std::vector<tables::Table> make_tables(const Figures& figures);
/// What each system linked a few mentions to. It has no rows when the key has no anaphor of one
/// token.
tables::Table make_examples(const Figures& figures);

}  // namespace rimando::analysis
