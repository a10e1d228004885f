#pragma once

#include <span>
#include <vector>

#include "run/chain.hpp"

/// What `resolve` does around the stages, and an experiment does not.
namespace rimando {

/// Working copies of `inputs` after all the stages, with known entities and given mentions heeded.
std::vector<Document> analyse_inputs(const StageChain& chain, std::span<const Document> inputs,
                                     const Workers& workers);

/// Applies the output's conventions to such a copy, describes its mentions, names its entities and
/// rewrites its anaphors.
void conclude(const StageChain& chain, Document& document, const Workers& workers);

}  // namespace rimando
