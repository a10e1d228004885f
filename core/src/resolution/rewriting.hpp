#pragma once

#include <span>
#include <vector>

#include "resolution/naming.hpp"

namespace rimando {

/// The edits that name each third-person anaphor whose link has at least this confidence. Without
/// a `rewriter`, every name follows its anaphor in brackets. Anaphors within the `namings` are
/// replaced too.
std::vector<Edit> rewrite_anaphors(const Tree& tree, std::span<const MentionFacts> facts,
                                   std::span<Naming> namings, const Rewriter* rewriter,
                                   double least_confidence);

}  // namespace rimando
