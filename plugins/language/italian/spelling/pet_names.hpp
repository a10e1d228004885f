#pragma once

#include <string_view>

namespace rimando::italian {

/// A name with a suffix of affection ("fatina", "carletto"), or cut short after its stress
/// ("antò").
bool is_pet_name(std::string_view pet, std::string_view name);

}  // namespace rimando::italian
