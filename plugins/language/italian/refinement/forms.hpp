#pragma once

#include <string>
#include <string_view>

#include "word.hpp"

/// The forms that refinement writes. Each is empty where it is not known.
namespace rimando::italian {

/// The unstressed pronoun of an object or an indirect object.
std::string_view clitic_for(Agreement referent, Role role);

/// A finite verb in the same tense, for another subject.
std::string conjugated(Word verb, Agreement subject);

/// A participle, or an adjective in -o, for another subject.
std::string inflected(Word word, Agreement subject);

/// "il", "lo", "l'"… or "un", "uno", "un'"…, as the word after it requires.
std::string_view article_for(Agreement noun, bool definite, Word next);

/// "nel" for "in" and "il"; empty for a preposition that does not fuse.
std::string fused(std::string_view preposition, std::string_view article);

}  // namespace rimando::italian
