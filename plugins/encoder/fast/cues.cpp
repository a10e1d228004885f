#include "cues.hpp"

#include <numeric>
#include <unordered_map>

#include "common/classic/ranking/order.hpp"
#include "common/neural/speakers.hpp"
#include "rimando/feature.hpp"

namespace rimando::fast {
namespace {

const MentionFacts& facts_of(const Cue& cue) {
  static const MentionFacts unknown;
  return cue.facts == nullptr ? unknown : *cue.facts;
}

Cue make_cue(const Text& text, const Site& site, const MentionFacts* facts) {
  constexpr std::size_t most_names = 4;
  const Word& first = text.words()[site.first];
  Cue cue{.site = site,
          .sentence = text.node(site.first).sentence,
          .quotes = first.quotes,
          .is_quoted = facts == nullptr ? first.is_quoted : facts->turn != 0,
          .speaker = neural::speaker_at(text.document(), first.node),
          .facts = facts};
  if (site.slot != 0) {
    // The person is all that the forms of two dropped subjects can share.
    cue.text = facts == nullptr
                   ? 1
                   : mix(static_cast<Hash>(facts->person), static_cast<Hash>(facts->number) + 1);
    return cue;
  }
  for (WordId id = site.first; id <= site.last; ++id) {
    const Word& word = text.words()[id];
    cue.text = mix(cue.text, word.key);
    if (word.is_name && cue.names.size() < most_names) {
      cue.names.push_back(word.key);
    }
  }
  cue.is_anchor = facts == nullptr ? site.first < site.last || first.is_name
                                   : facts->pronoun == PronounType::none;
  cue.first_word = first.key;
  cue.head = facts == nullptr ? text.words()[site.last].key : facts->head_key;
  return cue;
}

/// 0 for mentions apart; then the same words, one inside the other either way, and neighbours.
int overlap(const Site& antecedent, const Site& anaphor) {
  const bool holds = antecedent.first <= anaphor.first && anaphor.last <= antecedent.last;
  const bool is_held = anaphor.first <= antecedent.first && antecedent.last <= anaphor.last;
  if (holds || is_held) {
    return (holds ? 1 : 0) + (is_held ? 2 : 0);
  }
  return antecedent.last < anaphor.first && anaphor.first <= antecedent.last + 2 ? 4 : 0;
}

}  // namespace

Cues gather_cues(const Text& text, std::span<const Site> sites, const Discourse* discourse) {
  Cues cues;
  std::unordered_map<Hash, std::uint32_t> repeats;
  for (MentionId id = 0; id < sites.size(); ++id) {
    cues.of_mention.push_back(
        make_cue(text, sites[id], discourse == nullptr ? nullptr : &(*discourse)[id]));
    ++repeats[cues.of_mention.back().text];
  }
  for (Cue& cue : cues.of_mention) {
    cue.repeats = repeats[cue.text];
  }
  if (discourse != nullptr) {
    cues.order = classic::resolution_order(*discourse);
  } else {
    cues.order.resize(sites.size());
    std::iota(cues.order.begin(), cues.order.end(), 0);
  }
  std::ranges::stable_sort(cues.order, {},
                           [&](MentionId id) { return text.words()[sites[id].first].window; });
  return cues;
}

void describe_mention(const Cue& cue, std::uint8_t scheme, Codes codes) {
  const MentionFacts& facts = facts_of(cue);
  codes.add(scheme, 32);
  codes.add(cue.site.slot, 3);
  codes.add(bucket(cue.site.last - cue.site.first), 8);
  codes.add_flags(cue.is_quoted, cue.names.empty(), facts.reports != 0, facts.polite);
  codes.add(std::min(cue.repeats, 4U), 5);
  codes.add(bucket(cue.sentence), 8);
  codes.add(facts.kind, 8);
  codes.add(facts.pronoun, 12);
  codes.add(facts.person, 4);
  codes.add(facts.gender, 4);
  codes.add(facts.number, 4);
  codes.add(facts.role, 12);
  codes.add(facts.definiteness, 8);
  codes.add(facts.semantic_class, 12);
}

void describe_pair(const Cue& antecedent, const Cue& anaphor, Codes& codes) {
  const MentionFacts& a = facts_of(antecedent);
  const MentionFacts& m = facts_of(anaphor);
  codes.add(bucket(apart(antecedent.site.first, anaphor.site.first)), 22);
  codes.add(bucket(apart(antecedent.sentence, anaphor.sentence)), 12);
  codes.add(apart(antecedent.quotes, anaphor.quotes), 10);
  codes.add_flags(antecedent.is_quoted, anaphor.is_quoted, anaphor.site < antecedent.site);
  codes.add(overlap(antecedent.site, anaphor.site), 5);
  codes.add_flags(antecedent.text == anaphor.text, compare(antecedent.head, anaphor.head) == 1,
                  compare(antecedent.first_word, anaphor.first_word) == 1, anaphor.names.empty(),
                  anaphor.site.first == anaphor.site.last);
  describe_names(antecedent.names, anaphor.names, codes);
  codes.add(compare(antecedent.speaker, anaphor.speaker), 3);
  codes.add(compare(a.gender, m.gender) * 3 + compare(a.number, m.number), 9);
  const std::uint32_t turn = m.reports != 0 ? m.reports : m.turn;
  const std::uint32_t other = a.reports != 0 ? a.reports : a.turn;
  codes.add(turn == 0 || other == 0 ? 0 : 1 + apart(turn, other), 7);
  codes.add_flags(compare(a.person, m.person) == 1, a.turn == m.turn,
                  m.clause != no_node && a.clause == m.clause);
}

void describe_names(std::span<const Hash> antecedent, std::span<const Hash> anaphor, Codes& codes) {
  const auto is_shared = [&](Hash name) { return std::ranges::count(antecedent, name) > 0; };
  const auto shared = static_cast<std::size_t>(std::ranges::count_if(anaphor, is_shared));
  codes.add_flags(shared > 0, antecedent.size() > shared, anaphor.size() > shared,
                  !anaphor.empty() && is_shared(anaphor.back()));
}

}  // namespace rimando::fast
