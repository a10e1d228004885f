#include "types.hpp"

#include <algorithm>
#include <cmath>

namespace rimando::fast {

std::vector<std::uint8_t> types_of(const Example& example) {
  const Scheme& scheme = example.document.scheme;
  std::vector<std::uint8_t> types;
  bool has_any = false;
  for (const Entity& entity : example.gold.entities) {
    const auto* const found = std::ranges::find(entity_types, entity.type);
    if (found == entity_types.end() && !entity.type.empty()) {
      return {};
    }
    has_any = has_any || !entity.type.empty();
    types.push_back(
        static_cast<std::uint8_t>(entity.type.empty() ? 0 : found - entity_types.begin()));
  }
  return has_any && scheme.singletons && scheme.entities.empty() ? types
                                                                 : std::vector<std::uint8_t>();
}

std::vector<float> marked_types(const Scheme& scheme) {
  constexpr float never = -1e4F;
  const auto is_listed = [&](std::string_view type) {
    return std::ranges::find(scheme.entities, type) != scheme.entities.end();
  };
  const std::int64_t listed = std::ranges::count_if(entity_types, is_listed);
  const float share = -std::log(static_cast<float>(listed == 0 ? type_count : listed));
  std::vector<float> shares;
  shares.reserve(entity_types.size());
  for (const std::string_view type : entity_types) {
    shares.push_back(listed == 0 || is_listed(type) ? share : never);
  }
  return shares;
}

}  // namespace rimando::fast
