#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rimando/language.hpp"

namespace rimando::italian {

std::string standard_spelling(std::string_view token);
bool is_abbreviation(std::string_view token);
std::vector<WordPiece> split_token(std::string_view token, const Language::VerbLookup& is_verb);

}  // namespace rimando::italian
