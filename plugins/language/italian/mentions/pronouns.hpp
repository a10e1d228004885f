#pragma once

#include <optional>

#include "word.hpp"

namespace rimando::italian {

/// From a code of the word lists, such as "3sf".
Agreement decode_agreement(std::string_view code);

bool is_possessive(Word word);
bool is_relative(Word word);

/// All that a clitic shows, its role and governor included.
MentionProperties describe_clitic(Word clitic);
/// Any other pronoun or a possessive, less role and governor; nothing for a word that is neither.
std::optional<MentionProperties> describe_pronoun(Word word);

/// Whether a third-person form may be the polite "Lei": it has a capital that its place does not
/// call for, or its utterance addresses someone by a title.
bool may_be_polite(Word word);

void set_agreement(MentionProperties& properties, const Agreement& agreement);

}  // namespace rimando::italian
