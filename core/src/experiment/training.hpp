#pragma once

#include <set>
#include <string>

#include "experiment/design.hpp"
#include "run/chain.hpp"

namespace rimando {

/// Trains, in order, each stage that has no weights. Documents with a `held_out` id are left out.
void train_stages(StageChain& chain, const Design& design, const std::set<std::string>& held_out,
                  const std::filesystem::path& checkpoints, const Workers& workers);

}  // namespace rimando
