#pragma once

#include <span>

#include "rimando/stage.hpp"

namespace rimando::neural {

/// The CoNLL score of `encoder` with the decoder `best-first`, on copies of the examples.
double dev_score(const Encoder& encoder, std::span<const Example* const> examples,
                 const Context& context, const Workers& workers);

}  // namespace rimando::neural
