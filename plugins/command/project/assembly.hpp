#pragma once

#include "options.hpp"
#include "passage.hpp"

namespace rimando::project {

/// One document of the passages that last, with the mentions that survived. It counts all else.
Document assemble(Story& story, const Language& language, const Options& options, Account& account);

}  // namespace rimando::project
