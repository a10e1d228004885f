#pragma once

#include "folder.hpp"
#include "rimando/executor.hpp"

namespace rimando::ablate {

/// Runs all that has no result, each step that runs share as a job that they wait for. Gives each
/// its record, of a failure if need be.
void run_missing(const Grid& grid, const Folder& folder, const Executor& executor,
                 Records& records);

}  // namespace rimando::ablate
