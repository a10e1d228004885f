#pragma once

#include <span>
#include <string_view>

#include "common/neural/transformer/architecture.hpp"

namespace rimando::pretrain {

/// Overwrites part of the fresh matrix `name`, so that the first four heads of each layer start out
/// looking one and two pieces back and ahead. From noise alone, a network guesses by frequency for
/// thousands of steps before it finds its neighbours.
///
/// A quarter of the embeddings' columns hold waves over the positions, and no word. A head's query
/// reads those, and its key reads them shifted, as in Cordonnier et al. (2020).
void look_at_neighbours(std::string_view name, const neural::Architecture& size, double deviation,
                        std::span<float> values);

}  // namespace rimando::pretrain
