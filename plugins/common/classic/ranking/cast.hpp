#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "rimando/discourse.hpp"

namespace rimando::classic {

using CharacterId = std::uint32_t;
inline constexpr CharacterId no_character = std::numeric_limits<CharacterId>::max();

/// Someone whom a document names, under all their names.
struct Character {
  Gender gender = Gender::unknown;
  std::vector<Hash> words{};
  /// Where the text names them, ascending.
  std::vector<NodeId> places{};
};

/// Who is who, judged from all the names of a document at once.
struct Cast {
  std::vector<Character> characters{};
  /// By mention. `no_character` for all but names, and for a name that several people bear.
  std::vector<CharacterId> named{};
  /// The document is told in the first person.
  bool has_narrator = false;
};

Cast find_cast(const Discourse& discourse);

/// An "I" that no quotation and no label gives to anyone.
bool is_narrating(const MentionFacts& facts);

}  // namespace rimando::classic
