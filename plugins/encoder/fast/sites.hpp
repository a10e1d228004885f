#pragma once

#include <compare>
#include <span>
#include <vector>

#include "text.hpp"

namespace rimando::fast {

/// Where the network sees a mention. However a corpus marks them, a dropped subject is a slot on
/// its verb, and an enclitic is its own word.
struct Site {
  WordId first = 0;
  WordId last = 0;
  /// 0 for the words themselves; 1 for a word's zero, and 2 for any more that the input gives it.
  std::uint8_t slot = 0;

  auto operator<=>(const Site&) const = default;
};

struct Placed {
  Site site;
  Mention mention;
};

/// For each mention of the text's document, which must have a word. A site lies in one window.
std::vector<Site> sites_of(const Text& text);

/// A word such as the "lo" of "farlo", alone.
bool is_enclitic(const Text& text, const Site& site);

/// Whether a good part of the document's enclitics have an empty node among its mentions. Where a
/// corpus marks them so, one without is no mention.
bool marks_enclitics_with_empty_nodes(const Text& text);

/// A site that the network found, and its log-odds.
struct Finding {
  Site site;
  float score = 0;
};

/// Adds findings as mentions, the likeliest first, but none that repeats or crosses one before it.
void add_findings(const Text& text, std::vector<Finding> findings, std::vector<Placed>& placed);

}  // namespace rimando::fast
