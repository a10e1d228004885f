#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace rimando {

/// `names` are in the order of the enumerators.
template <class Enum>
std::optional<Enum> enumerator_named(std::span<const std::string_view> names,
                                     std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt
                              : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace rimando
