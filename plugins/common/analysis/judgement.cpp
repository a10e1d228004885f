#include "common/analysis/judgement.hpp"

#include <algorithm>
#include <utility>

#include "common/scoring/text_alignment.hpp"

namespace rimando::analysis {
namespace {

using scoring::Placed;
using viewer::Mark;
using viewer::Verdict;

/// Where each node of the response stands in the key's text.
std::vector<ByteRange> spans_in_key(const Document& key, const Document& response, bool by_text) {
  std::vector<ByteRange> spans = spans_of(response);
  if (key.text == response.text) {
    return spans;
  }
  if (by_text) {
    const scoring::TextAlignment texts = scoring::align_texts(key, response);
    for (ByteRange& span : spans) {
      span = texts.key.bytes(texts.response.characters(span));
    }
    return spans;
  }
  auto next = key.nodes.begin();
  ByteRange word;
  for (NodeId node = 0; node < spans.size(); ++node) {
    if (response.nodes[node].empty) {
      spans[node] = {word.end, word.end};
    } else {
      next = std::ranges::find(next, key.nodes.end(), false, &Node::empty);
      word = next++->span;
      spans[node] = word;
    }
  }
  return spans;
}

/// The extents of the mentions that could be wrong spans; nothing for the others.
std::vector<scoring::Extent> left_over(const std::vector<Placed>& side) {
  std::vector<scoring::Extent> extents(side.size());
  for (std::size_t index = 0; index < side.size(); ++index) {
    if (const Placed& placed = side[index];
        placed.partner == none && !placed.repeat && !placed.zero) {
      extents[index] = placed.extent;
    }
  }
  return extents;
}

/// Marks the response's mentions, in the order of the matching.
class Marker {
 public:
  Marker(const KeyDocument& key, const scoring::Matching& matching)
      : key_(key), matching_(matching), places_(key.document->mentions.size()) {
    for (std::uint32_t place = 0; place < key.mentions.size(); ++place) {
      places_[key.mentions[place].id] = place;
    }
  }

  /// Those with a partner are `right` for now.
  [[nodiscard]] std::vector<Mark> mark(const Document& response,
                                       std::span<const ByteRange> spans) const {
    std::vector<Mark> marks;
    for (const Placed& placed : matching_.response()) {
      const Mention& mention = *placed.mention;
      Mark mark{shown_parts(response, mention, spans), placed.entity, mention.kind, Verdict::extra};
      const bool unwritten = is_empty_node(response, mention);
      if (unwritten) {
        const bool clitic = stated_role(response, mention) == MentionKind::pronoun;
        mark.kind = clitic ? MentionKind::pronoun : MentionKind::zero;
      }
      if (placed.partner != none) {
        mark.key_mark = place_of(placed.partner);
        mark.verdict = Verdict::right;
        const KeyMention& partner = key_.mentions[mark.key_mark];
        mark.kind = partner.kind == MentionKind::unknown ? mark.kind : partner.kind;
        if (unwritten || placed.zero) {
          mark.parts = partner.parts;
        }
      }
      mark.verdict = placed.repeat ? Verdict::none : mark.verdict;
      marks.push_back(std::move(mark));
    }
    find_wrong_spans(marks);
    std::erase_if(marks, [](const Mark& mark) { return mark.verdict == Verdict::none; });
    return marks;
  }

 private:
  [[nodiscard]] std::uint32_t place_of(std::uint32_t placed) const {
    return places_[matching_.key()[placed].mention - key_.document->mentions.data()];
  }

  /// Both heads come from the key's reading, so that no system's own parser has a say.
  [[nodiscard]] bool have_one_head(const KeyMention& wanted, const Mark& found) const {
    const Reading& reading = key_.reading;
    return wanted.kind != MentionKind::zero && (!reading.document().has(layer::dependencies) ||
                                                reading.head(reading.words_at(wanted.parts)) ==
                                                    reading.head(reading.words_at(found.parts)));
  }

  void find_wrong_spans(std::vector<Mark>& marks) const {
    const std::vector<scoring::Extent> wanted = left_over(matching_.key());
    const std::vector<scoring::Extent> found = left_over(matching_.response());
    std::vector<scoring::Edge> pairs = scoring::overlapping_pairs(wanted, found);
    for (scoring::Edge& pair : pairs) {
      const double total =
          scoring::length(wanted[pair.key]) + scoring::length(found[pair.response]);
      const bool allowed = have_one_head(key_.mentions[place_of(pair.key)], marks[pair.response]);
      pair.weight = allowed ? pair.weight / total : 0;
    }
    for (const scoring::Edge& pair : scoring::best_assignment(std::move(pairs))) {
      marks[pair.response].key_mark = place_of(pair.key);
      marks[pair.response].verdict = Verdict::wrong_span;
    }
  }

  const KeyDocument& key_;
  const scoring::Matching& matching_;
  /// For each `MentionId` of the key, its place among those that are scored.
  std::vector<std::uint32_t> places_;
};

/// Judges the link of each mark that has a partner.
std::vector<Outcome> follow_links(const std::vector<KeyMention>& mentions,
                                  std::vector<Mark>& marks) {
  std::vector<Mark*> standing(mentions.size());
  for (Mark& mark : marks) {
    if (mark.key_mark != viewer::no_mark) {
      standing[mark.key_mark] = &mark;
    }
  }
  std::vector<Outcome> outcomes(mentions.size());
  std::vector<std::uint32_t> latest(marks.size(), none);
  for (std::uint32_t index = 0; index < mentions.size(); ++index) {
    if (standing[index] == nullptr) {
      continue;
    }
    Mark& mark = *standing[index];
    const std::uint32_t antecedent = std::exchange(latest[mark.entity], index);
    const bool right = antecedent == none ? mentions[index].antecedent == none
                                          : mentions[antecedent].entity == mentions[index].entity;
    if (mark.verdict == Verdict::right && !right) {
      mark.verdict = Verdict::wrong_link;
    }
    outcomes[index] = {mark.verdict, antecedent};
  }
  return outcomes;
}

}  // namespace

Judgement judge(const KeyDocument& key, const Document& response, const scoring::Matcher& matcher,
                bool by_text) {
  by_text = by_text || matcher.needs_text(*key.document, response);
  const scoring::Matching matching = matcher.match(*key.document, response, by_text);
  std::vector<Mark> marks =
      Marker(key, matching).mark(response, spans_in_key(*key.document, response, by_text));
  std::ranges::stable_sort(marks, is_shown_before, &Mark::parts);
  renumber_entities(marks);
  std::vector<Outcome> outcomes = follow_links(key.mentions, marks);
  return {std::move(outcomes), std::move(marks)};
}

}  // namespace rimando::analysis
