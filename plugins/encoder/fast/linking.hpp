#pragma once

#include "finding.hpp"

namespace rimando::fast {

/// Gives each mention in turn to an entity. Its candidates are those entities' latest mentions.
Links link_mentions(const Model& model, const Linker& on_host, const Found& found);

}  // namespace rimando::fast
