#pragma once

#include "rimando/language.hpp"

namespace rimando::classic {

/// The pipeline's language, if it can read this document: it is parsed, and in that language.
const Language* grammar_for(const Document& document, const Context& context);

/// The dropped subjects that the language finds, in the clauses that the document's scheme marks.
std::vector<ImplicitArgument> marked_zeros(const Tree& tree, const Language& language);

/// With the language that `grammar_for` gives. Without one, a mention's head is its last word, and
/// a kind that is not known is `other`, or `zero` for an empty node.
void complete_mentions(Document& document, const Context& context);

}  // namespace rimando::classic
