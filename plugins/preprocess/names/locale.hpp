#pragma once

#include <string>
#include <vector>

namespace rimando::names {

/// The countries, regions and cities that ICU can name in a language.
std::vector<std::string> locale_places(const std::string& language);

}  // namespace rimando::names
