#include "memory.hpp"

#include <ranges>

#include "rimando/feature.hpp"

namespace rimando::fast {
namespace {

constexpr std::size_t large_entities = 12;
constexpr std::size_t mentions_of_a_large_one = 3;
constexpr std::size_t entities_a_word = 3;
constexpr std::size_t names_an_entity = 8;
constexpr std::size_t members_of_a_mean = 8;
/// The latest few entities show more of their mentions.
constexpr std::size_t near_entities = 5;
constexpr std::size_t mentions_of_a_near_one = 4;
constexpr std::size_t anchors_of_a_near_one = 3;

template <class Item>
void promote(Item item, std::vector<Item>& latest, std::size_t limit) {
  std::erase(latest, item);
  latest.insert(latest.begin(), item);
  latest.resize(std::min(latest.size(), limit));
}

/// The keys under which a mention is filed, and under which it looks for others.
std::vector<Hash> keys_of(const Cue& cue) {
  std::vector<Hash> keys = cue.names;
  keys.push_back(cue.text);
  if (cue.head != 0 && std::ranges::count(keys, cue.head) == 0) {
    keys.push_back(cue.head);
  }
  return keys;
}

auto newest(const std::vector<MentionId>& mentions, std::size_t count) {
  return mentions | std::views::reverse | std::views::take(count);
}

}  // namespace

void Questions::clear() {
  for (Indices* list : {&anaphors, &first_options, &option_anaphors, &pair_anaphors}) {
    list->clear();
  }
  for (Bags* bags : {&members, &option_codes, &antecedents, &pair_codes, &anchors}) {
    bags->items.clear();
    bags->starts.clear();
  }
  latest.clear();
}

Memory::Memory(const Cues& cues, std::size_t latest_entities)
    : cues_(&cues.of_mention),
      latest_entities_(latest_entities),
      chain_ids_(cues_->size(), no_mention),
      times_(cues_->size()) {}

void Memory::place(MentionId mention, MentionId antecedent) {
  const Cue& cue = (*cues_)[mention];
  const MentionId chain = antecedent == no_mention ? mention : chain_ids_[antecedent];
  chain_ids_[mention] = chain;
  times_[mention] = now_++;
  Entity& entity = entities_[chain];
  entity.mentions.push_back(mention);
  if (cue.is_anchor) {
    entity.anchors.push_back(mention);
  }
  entity.quoted += cue.is_quoted ? 1 : 0;
  for (const Hash name : cue.names) {
    entity.named = mention;
    promote(name, entity.names, names_an_entity);
  }
  for (const Hash key : keys_of(cue)) {
    Usage& used = usage_[mix(key, chain)];
    used = {used.count + 1, mention};
    promote(chain, by_word_[key], entities_a_word);
  }
  promote(chain, latest_, latest_entities_);
  if (entity.mentions.size() >= mentions_of_a_large_one) {
    promote(chain, large_, large_entities);
  }
}

std::vector<MentionId> Memory::candidates(const Cue& anaphor) const {
  std::vector<MentionId> chains = latest_;
  chains.insert(chains.end(), large_.begin(), large_.end());
  for (const Hash key : keys_of(anaphor)) {
    if (const auto found = by_word_.find(key); found != by_word_.end()) {
      chains.insert(chains.end(), found->second.begin(), found->second.end());
    }
  }
  std::ranges::sort(chains, std::greater(),
                    [&](MentionId chain) { return times_[entities_.at(chain).mentions.back()]; });
  chains.erase(std::ranges::unique(chains).begin(), chains.end());
  return chains;
}

Memory::Usage Memory::usage(MentionId chain, Hash key) const {
  const auto found = usage_.find(mix(key, chain));
  return found == usage_.end() ? Usage() : found->second;
}

void Memory::ask(MentionId anaphor, Questions& questions) const {
  const Cue& cue = (*cues_)[anaphor];
  questions.anaphors.push_back(anaphor);
  questions.first_options.push_back(std::ssize(questions.latest));
  std::size_t rank = 0;
  for (const MentionId chain : candidates(cue)) {
    const Entity& entity = entities_.at(chain);
    questions.option_anaphors.push_back(anaphor);
    questions.latest.push_back(entity.mentions.back());
    questions.members.open();
    std::ranges::copy(newest(entity.mentions, members_of_a_mean),
                      std::back_inserter(questions.members.items));
    if (entity.mentions.size() > members_of_a_mean) {
      questions.members.items.push_back(entity.named == no_mention ? chain : entity.named);
    }
    describe_entity(chain, cue, rank, Codes(questions.option_codes));
    add_pairs(chain, anaphor, rank++, questions);
  }
}

void Memory::describe_entity(MentionId chain, const Cue& anaphor, std::size_t rank,
                             Codes codes) const {
  const Entity& entity = entities_.at(chain);
  const std::size_t size = entity.mentions.size();
  const std::uint32_t same_text = usage(chain, anaphor.text).count;
  int lately = 0;
  int gender_votes = 0;
  int number_votes = 0;
  for (const MentionId member : newest(entity.mentions, 2 * members_of_a_mean)) {
    lately += now_ - times_[member] <= 20 ? 1 : 0;
    if (const MentionFacts* facts = (*cues_)[member].facts) {
      constexpr std::array votes{0, 1, -1};
      gender_votes += votes.at(compare(facts->gender, anaphor.facts->gender));
      number_votes += votes.at(compare(facts->number, anaphor.facts->number));
    }
  }
  codes.add(bucket(size), 13);
  codes.add(bucket(rank), 11);
  codes.add(bucket(lately), 8);
  codes.add(bucket(apart((*cues_)[entity.mentions.back()].sentence, anaphor.sentence)), 12);
  codes.add(same_text == 0 ? 0 : 1 + same_text * 4 / size, 6);
  codes.add_flags(same_text > 0, usage(chain, anaphor.head).count > 0, anaphor.names.empty(),
                  anaphor.site.first == anaphor.site.last);
  describe_names(entity.names, anaphor.names, codes);
  codes.add(entity.quoted * 3 / size, 4);
  codes.add(std::clamp(gender_votes, -2, 2) + 2, 5);
  codes.add(std::clamp(number_votes, -2, 2) + 2, 5);
}

void Memory::add_pairs(MentionId chain, MentionId anaphor, std::size_t rank,
                       Questions& questions) const {
  const Entity& entity = entities_.at(chain);
  const Cue& cue = (*cues_)[anaphor];
  const bool is_near = rank < near_entities;
  std::vector<MentionId> shown;
  const auto show = [&](MentionId mention) {
    if (mention != no_mention && std::ranges::count(shown, mention) == 0) {
      shown.push_back(mention);
    }
  };
  std::ranges::for_each(newest(entity.mentions, is_near ? mentions_of_a_near_one : 1), show);
  std::ranges::for_each(newest(entity.anchors, is_near ? anchors_of_a_near_one : 1), show);
  std::ranges::for_each(
      std::array{entity.named, chain, usage(chain, cue.text).latest, usage(chain, cue.head).latest},
      show);
  questions.antecedents.open();
  questions.anchors.open();
  for (const MentionId antecedent : shown) {
    if (antecedent == chain || (*cues_)[antecedent].is_anchor) {
      questions.anchors.items.push_back(std::ssize(questions.pair_anaphors));
    }
    questions.antecedents.items.push_back(antecedent);
    questions.pair_anaphors.push_back(anaphor);
    Codes codes(questions.pair_codes);
    codes.add(bucket(now_ - times_[antecedent] - 1), 16);
    describe_pair((*cues_)[antecedent], cue, codes);
  }
}

}  // namespace rimando::fast
