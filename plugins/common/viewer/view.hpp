#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "rimando/document.hpp"

namespace rimando::viewer {

inline constexpr std::uint32_t no_mark = std::numeric_limits<std::uint32_t>::max();

/// What a system made of a mention, by the key.
enum class Verdict : std::uint8_t {
  none,        ///< there is no key, or this is the key
  right,       ///< found, and linked to its own entity or rightly first of it
  wrong_link,  ///< found, and linked to another entity or wrongly to none
  wrong_span,  ///< stands for a mention of the key, with other boundaries
  extra,       ///< not in the key
};

/// A mention as it is shown.
struct Mark {
  /// In `View::text`, ascending and never empty. A zero has the word that shows it.
  std::vector<ByteRange> parts{};
  /// Counted from 0 on each side.
  std::uint32_t entity = 0;
  MentionKind kind = MentionKind::unknown;
  Verdict verdict = Verdict::none;
  /// The key's mark that it stands for. A mark of the key that none names was missed.
  std::uint32_t key_mark = no_mark;
};

/// The key's or one system's chains.
struct Side {
  std::string name{};
  /// By their first byte, and the longer first.
  std::vector<Mark> marks{};
};

/// One text under one or more sets of chains.
struct View {
  std::string id{};
  std::string text{};
  /// Whether the first side is the key.
  bool has_key = false;
  std::vector<Side> sides{};
};

}  // namespace rimando::viewer
