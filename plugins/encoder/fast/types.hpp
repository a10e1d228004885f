#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "rimando/stage.hpp"

namespace rimando::fast {

/// The classes of entity that the network tells apart. The first is for all that has no other.
inline constexpr std::array<std::string_view, 6> entity_types{"thing",  "person",       "group",
                                                              "animal", "organisation", "place"};
inline constexpr std::int64_t type_count = std::ssize(entity_types);

/// For each gold entity, its place in `entity_types`. Empty unless the document marks every entity
/// and gives types by those names, since only then is an unmarked word a negative example for all.
std::vector<std::uint8_t> types_of(const Example& example);

/// For each type, the log of its even share among those that the scheme marks.
std::vector<float> marked_types(const Scheme& scheme);

}  // namespace rimando::fast
