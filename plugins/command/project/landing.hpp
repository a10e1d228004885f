#pragma once

#include <optional>

#include "passage.hpp"

namespace rimando::project {

/// A carried mention on the words of its passage, with its head and kind where there is a tree.
/// Nothing when it has no words, or is a zero with no verb.
std::optional<Mention> land(const CarriedMention& carried, const Tree& tree,
                            const Language& language);

}  // namespace rimando::project
