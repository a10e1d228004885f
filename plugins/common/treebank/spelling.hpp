#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rimando::treebank {

/// The spelling under which a word is known: lower case, one quotation mark and one dash for all,
/// 0 for each digit, and grave accents for acute ones, since writers mix them up.
std::string key_of(std::string_view form);

enum class Casing : std::uint8_t { lower, capitalised, upper, number, other };
Casing casing_of(std::string_view form);

/// Whether a capital after this word may be that of a new sentence.
bool may_precede_sentence(std::string_view form);

}  // namespace rimando::treebank
