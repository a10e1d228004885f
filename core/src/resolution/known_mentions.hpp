#pragma once

#include "rimando/discourse.hpp"

namespace rimando {

/// Sets `known` if the mention names one of the document's known entities, and puts what the user
/// said of that in the place of the language's guesses.
void apply_known(const Document& document, MentionFacts& facts);

}  // namespace rimando
