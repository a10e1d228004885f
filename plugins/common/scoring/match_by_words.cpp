// Mention alignment as in the CorefUD scorer (Žabokrtský et al. 2022; Novák et al. 2024).

#include <algorithm>

#include "common/scoring/matching.hpp"
#include "common/scoring/word_check.hpp"

namespace rimando::scoring {
namespace {

/// A document with, for each node, its number among the nodes of both documents.
struct Numbered {
  const Document* document;
  std::vector<std::uint32_t> units{};

  [[nodiscard]] bool done() const { return units.size() == document->nodes.size(); }
  [[nodiscard]] Interval place(NodeId node) const { return {units[node], units[node] + 1}; }

  /// Orders what can come before the next word: an empty node that follows a word, one that opens a
  /// sentence, the word itself.
  [[nodiscard]] int next_rank() const {
    if (done() || !document->nodes[units.size()].empty) {
      return 2;
    }
    return last_word_sentence == document->nodes[units.size()].sentence ? 0 : 1;
  }
  void number_next(std::uint32_t unit) {
    if (const Node& node = document->nodes[units.size()]; !node.empty) {
      last_word_sentence = node.sentence;
    }
    units.push_back(unit);
  }

  std::uint32_t last_word_sentence = unmatched;
};

/// Words share their numbers, and so do empty nodes at the same place.
void number_nodes(Numbered& key, Numbered& response) {
  for (std::uint32_t unit = 0; !key.done() || !response.done(); ++unit) {
    const int rank = std::min(key.next_rank(), response.next_rank());
    for (Numbered* side : {&key, &response}) {
      if (side->next_rank() == rank) {
        side->number_next(unit);
      }
    }
  }
}

std::vector<Placed> place_mentions(const Numbered& side, bool singletons) {
  std::vector<Placed> mentions = select_mentions(*side.document, singletons);
  for (Placed& placed : mentions) {
    for (const NodeId node : placed.mention->nodes) {
      add(placed.extent, side.place(node));
    }
    if (placed.head_node != no_node) {
      placed.head = side.place(placed.head_node);
    }
  }
  return mentions;
}

/// A parent and a relation.
using Attachment = std::pair<std::uint32_t, std::string_view>;

/// Sorted and distinct. The root's unit is `unmatched`.
std::vector<Attachment> attachments(const Numbered& side, const Placed& zero, bool labelled) {
  std::vector<Attachment> result;
  for (const Dependency& edge : side.document->nodes[zero.head_node].enhanced) {
    result.emplace_back(edge.head == no_node ? unmatched : side.units[edge.head],
                        labelled ? std::string_view(edge.relation) : std::string_view());
  }
  std::ranges::sort(result);
  result.erase(std::ranges::unique(result).begin(), result.end());
  return result;
}

double f1(const std::vector<Attachment>& key, const std::vector<Attachment>& response) {
  const auto shared = std::ranges::count_if(
      key, [&](const Attachment& one) { return std::ranges::binary_search(response, one); });
  return 2 * static_cast<double>(shared) / static_cast<double>(key.size() + response.size());
}

/// The parents of an empty node. Its sentence's first word stands in for the root.
Extent parents(const Numbered& side, const Placed& placed) {
  Extent extent;
  if (!placed.zero || placed.head_node == no_node ||
      !side.document->nodes[placed.head_node].empty) {
    return extent;
  }
  const std::vector<Node>& nodes = side.document->nodes;
  for (const Dependency& edge : nodes[placed.head_node].enhanced) {
    NodeId parent = edge.head;
    if (parent == no_node) {
      const NodeRange sentence = side.document->sentences[nodes[placed.head_node].sentence].nodes;
      for (parent = sentence.begin; parent + 1 < sentence.end && nodes[parent].empty;) {
        ++parent;
      }
    }
    add(extent, side.place(parent));
  }
  return extent;
}

void match_zeros(Matching& matching, const Numbered& key, const Numbered& response) {
  matching.match_best([&](const Placed& placed) { return parents(key, placed); },
                      [&](const Placed& placed) { return parents(response, placed); },
                      [&](std::uint32_t key_index, std::uint32_t response_index) {
                        const Placed& wanted = matching.key()[key_index];
                        const Placed& found = matching.response()[response_index];
                        const auto agreement = [&](bool labelled) {
                          return f1(attachments(key, wanted, labelled),
                                    attachments(response, found, labelled));
                        };
                        return 10 * agreement(true) + agreement(false);
                      });
}

}  // namespace

Matching match_by_words(const Document& key, const Document& response, Match match, bool singletons,
                        bool zeros_by_dependencies) {
  check_words(key, response);
  Numbered key_nodes{&key};
  Numbered response_nodes{&response};
  number_nodes(key_nodes, response_nodes);

  Matching matching(place_mentions(key_nodes, singletons),
                    place_mentions(response_nodes, singletons), match);
  if (zeros_by_dependencies) {
    match_zeros(matching, key_nodes, response_nodes);
    matching.find_twins();
  }
  const Matching::View whole = &Placed::extent;
  matching.match_equal(whole, whole);
  matching.match_inexact(whole);
  return matching;
}

}  // namespace rimando::scoring
