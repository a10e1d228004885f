#pragma once

#include "options.hpp"
#include "passage.hpp"

namespace rimando::project {

/// Cuts a document into passages, with its zeros on their verbs. Those that are not selected have
/// their fate already.
Story select_passages(Document document, const Options& options, Account& account);

}  // namespace rimando::project
