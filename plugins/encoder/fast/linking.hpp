#pragma once

#include "finding.hpp"

namespace rimando::fast {

/// Gives each mention in turn to an entity. Its candidates are those entities' latest mentions.
/// `linker` answers on the CPU.
Links link_mentions(const Model& model, const Linker& linker, const Found& found);

}  // namespace rimando::fast
