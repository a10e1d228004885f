// Mention alignment across tokenisations, in the characters that two texts share.

#include <algorithm>
#include <cmath>

#include "common/scoring/matching.hpp"
#include "common/scoring/verb_groups.hpp"

namespace rimando::scoring {
namespace {

/// The characters from the first to the last word of a run; nothing if it has only empty nodes.
std::optional<Interval> place_run(const AlignedText& text, NodeRange run) {
  std::optional<Interval> result;
  for (NodeId node = run.begin; node < run.end; ++node) {
    if (!text.document().nodes[node].empty) {
      const Interval word = text.word(node);
      result = result
                   ? Interval{std::min(result->begin, word.begin), std::max(result->end, word.end)}
                   : word;
    }
  }
  return result;
}

/// An empty node has no characters, so it takes those of the word that shows it.
std::vector<Placed> place_mentions(const AlignedText& text, bool singletons) {
  std::vector<Placed> mentions = select_mentions(text.document(), singletons);
  for (Placed& placed : mentions) {
    for (const NodeRange part : parts(*placed.mention)) {
      if (const auto characters = place_run(text, part)) {
        add(placed.extent, *characters);
      }
    }
    if (placed.extent.empty()) {
      placed.zero = true;
      placed.extent = {text.characters(extent(text.document(), *placed.mention))};
    } else if (placed.head_node != no_node) {
      placed.head = text.word(placed.head_node);
      // A phrase with an unwritten head still has characters to be matched by.
      placed.zero = placed.zero && !text.document().nodes[placed.head_node].empty;
    }
  }
  return mentions;
}

/// The written words of a document. It cannot mark a boundary inside one, so none is asked of it.
class Tokens {
 public:
  explicit Tokens(const AlignedText& text) {
    const Document& document = text.document();
    for (NodeId node = 0; document.has(layer::words) && node < document.nodes.size(); ++node) {
      if (!document.nodes[node].empty) {
        tokens_.push_back(text.token(node));
      }
    }
  }

  [[nodiscard]] Interval widen(Interval interval) const {
    const auto first = std::ranges::upper_bound(tokens_, interval.begin, {}, &Interval::end);
    const auto last = std::ranges::lower_bound(tokens_, interval.end, {}, &Interval::end);
    return {first == tokens_.end() ? interval.begin : std::min(first->begin, interval.begin),
            last != tokens_.end() && last->begin < interval.end ? last->end : interval.end};
  }

  [[nodiscard]] Extent widen(const Extent& extent) const {
    Extent widened;
    for (const Interval interval : extent) {
      add(widened, widen(interval));
    }
    return widened;
  }

 private:
  std::vector<Interval> tokens_;
};

/// A zero or a clitic: a mention that corpora place anywhere around its verb.
struct Rider {
  bool empty_node = false;
  /// `zero` for a subject, `pronoun` for a clitic.
  MentionKind role = MentionKind::unknown;
  /// The written word that it is on, in or after.
  Interval host{};
  /// Its place among the riders of that word.
  int rank = 0;
  Extent group{};
  /// Whether `group` is the mention's own `verb_group`, and not a guess.
  bool group_given = false;
};

/// The riders among one side's mentions.
class Riders {
 public:
  Riders(const AlignedText& text, const std::vector<Placed>& mentions, const Tokens& key_tokens,
         const Tokens& other_tokens)
      : mentions_(&mentions), riders_(mentions.size()) {
    const VerbGroups groups(text);
    for (std::size_t index = 0; index < mentions.size(); ++index) {
      const Placed& placed = mentions[index];
      if (placed.partner == unmatched && (placed.zero || is_clitic(text, placed, other_tokens))) {
        riders_[index] = describe(text, placed, groups, key_tokens);
      }
    }
    rank();
  }

  const Rider& operator[](std::size_t index) const { return *riders_[index]; }

  [[nodiscard]] Matching::View groups() const {
    return [this](const Placed& placed) {
      const std::optional<Rider>& rider = riders_[&placed - mentions_->data()];
      return rider ? rider->group : Extent{};
    };
  }

 private:
  static bool is_clitic(const AlignedText& text, const Placed& placed, const Tokens& other_tokens) {
    const Mention& mention = *placed.mention;
    if (mention.nodes.size() != 1 ||
        (mention.kind != MentionKind::pronoun && mention.kind != MentionKind::unknown)) {
      return false;
    }
    // A clitic that is written apart, before its verb, is a mention like any other.
    const bool ends_group = mention.verb_group.end == mention.nodes[0] + 1;
    const bool inside_word = other_tokens.widen(placed.extent) != placed.extent;
    return ends_group || text.multiword_token(mention.nodes[0]) != nullptr ||
           (inside_word && (mention.kind == MentionKind::pronoun || !mention.verb_group.empty()));
  }

  static Rider describe(const AlignedText& text, const Placed& placed, const VerbGroups& groups,
                        const Tokens& key_tokens) {
    const Mention& mention = *placed.mention;
    const Node& node = text.document().nodes[mention.nodes.front()];
    Rider rider{.empty_node = node.empty,
                .role = placed.zero ? MentionKind::zero : MentionKind::pronoun};
    NodeId word = mention.nodes.front();
    if (node.empty) {
      rider.role = role_of_empty_node(node, mention);
      word = visible_word(text.document(), mention);
    }
    if (word == no_node) {
      return rider;
    }
    rider.host = key_tokens.widen(text.token(word));
    const std::optional<Interval> given = place_run(text, mention.verb_group);
    rider.group_given = given.has_value();
    rider.group = given ? Extent{*given} : groups.around(word);
    add(rider.group, rider.host);
    return rider;
  }

  /// Empty nodes keep their order. Otherwise clitics come before the subject, which is how
  /// GOLEMcoref mostly orders the placeholders after a verb that has both.
  void rank() {
    std::vector<Rider*> order;
    for (std::optional<Rider>& rider : riders_) {
      if (rider) {
        order.push_back(&*rider);
      }
    }
    std::ranges::stable_sort(order, {}, [](const Rider* rider) {
      return std::pair(rider->host, !rider->empty_node && rider->role == MentionKind::zero);
    });
    for (std::size_t at = 1; at < order.size(); ++at) {
      order[at]->rank = order[at]->host == order[at - 1]->host ? order[at - 1]->rank + 1 : 0;
    }
  }

  const std::vector<Placed>* mentions_;
  std::vector<std::optional<Rider>> riders_;
};

/// Above 0 for a pair that may match. More pairs come first, then roles that agree, then nearness
/// in the text, then the order on one word.
double affinity(const Rider& key, const Rider& response) {
  const bool roles_clash = key.role != MentionKind::unknown &&
                           response.role != MentionKind::unknown && key.role != response.role;
  if (roles_clash && !key.empty_node && !response.empty_node) {
    return 0;
  }
  const auto reaches = [](const Rider& one, const Rider& other) {
    return (one.group_given || !other.group_given) && shared_length(one.group, {other.host}) > 0;
  };
  if (!reaches(key, response) && !reaches(response, key)) {
    return 0;
  }
  const double distance = std::abs(static_cast<double>(key.host.end) - response.host.end);
  const double disorder = std::min(std::abs(key.rank - response.rank), 9);
  const double order_cost = key.host == response.host ? 1e-5 : 1e-7;
  return 100 - (roles_clash ? 1 : 0) - 1e-3 * std::min(distance, 100.0) - order_cost * disorder;
}

}  // namespace

Matching match_by_text(const Document& key, const Document& response, Match match,
                       bool singletons) {
  const TextAlignment texts = align_texts(key, response);
  const Tokens key_tokens(texts.key);
  const Tokens response_tokens(texts.response);
  Matching matching(place_mentions(texts.key, singletons),
                    place_mentions(texts.response, singletons), match);

  const Matching::View written = [](const Placed& placed) {
    return placed.zero ? Extent{} : placed.extent;
  };
  const Matching::View widened = [&](const Placed& placed) {
    return key_tokens.widen(written(placed));
  };
  matching.match_equal(written, written);
  matching.match_equal(widened, widened);

  const Riders in_key(texts.key, matching.key(), key_tokens, response_tokens);
  const Riders in_response(texts.response, matching.response(), key_tokens, key_tokens);
  matching.match_best(in_key.groups(), in_response.groups(),
                      [&](std::uint32_t wanted, std::uint32_t found) {
                        return affinity(in_key[wanted], in_response[found]);
                      });

  // A format without kinds shows a shifted zero as a mention like any other.
  const Matching::View zero = [&](const Placed& placed) {
    return placed.zero ? key_tokens.widen(placed.extent) : Extent{};
  };
  const Matching::View of_no_kind = [&](const Placed& placed) {
    return placed.mention->kind == MentionKind::unknown ? widened(placed) : Extent{};
  };
  matching.match_equal(of_no_kind, zero);
  matching.match_equal(zero, of_no_kind);

  matching.match_inexact(widened);
  return matching;
}

}  // namespace rimando::scoring
