#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rewriting/rewriting.hpp"

/// The pieces that every rewrite is made of.
namespace rimando::italian {

/// "della città" for "di" and "la città"; "ad Anna" for "a" and "Anna".
std::string with_preposition(std::string_view preposition, std::string_view phrase);

/// With the space that follows it: "la ", "l'".
std::string spaced(std::string_view article);

ByteRange token_of(Word word);
/// From the start of one word's token to the start of another's.
ByteRange up_to(Word first, Word next);
Edit insert_before(Word word, const std::string& words);
Edit insert_after(Word word, const std::string& words);

/// Makes "ed" or an elided word fit the phrase that will follow it. False when it cannot.
bool fit_word_before(Word word, std::string_view phrase, Edits& edits);

/// The last word of the adjectives, and of a short complement with "di", that follow a noun.
Word end_of_noun_phrase(Word noun);

bool has_zero(Word verb, std::span<const Anaphor> anaphors);

}  // namespace rimando::italian
