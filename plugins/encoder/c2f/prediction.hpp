#pragma once

#include "model.hpp"

namespace rimando::c2f {

/// Fills the links of each document, and the mentions of one that has none given.
void resolve(const Model& model, std::span<Document> documents, const Context& context,
             const Workers& workers);

}  // namespace rimando::c2f
