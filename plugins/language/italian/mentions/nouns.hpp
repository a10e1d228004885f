#pragma once

#include <string>
#include <vector>

#include "word.hpp"

namespace rimando::italian {

/// What a verb would agree with: the grammatical gender, number and person of a noun or pronoun.
Agreement nominal_agreement(Word noun);
/// What is known of the one it names: "la guardia" has no gender, and "Anna" has one.
Agreement referent_agreement(Word noun);

SemanticClass semantic_class_of(Word noun);
bool is_animate(Word noun);
/// Whether a noun for people shows their sex by its gender.
bool shows_sex(Word noun);
std::string_view demonym_place(std::string_view lemma);

/// "in fretta", "avere paura".
bool is_in_fixed_phrase(Word noun);

/// The entry of the names layer that covers a word, or null.
const Annotation* name_at(Word word);
/// A word of the name that a noun is or bears: "Rossi" for both words of "signor Rossi".
Word name_of(Word noun);

/// A noun phrase or a name, less role and governor.
MentionProperties describe_nominal(Word head, const Mention& mention);

bool holds(const Mention& mention, Word word);

}  // namespace rimando::italian
