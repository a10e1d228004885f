#include "comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/formats/strings.hpp"
#include "common/scoring/assignment.hpp"
#include "common/scoring/metrics.hpp"
#include "rimando/unicode.hpp"
#include "rimando/zeros.hpp"

namespace rimando::project {
namespace {

using scoring::Edge;
using Bag = std::vector<std::string>;

constexpr double least_likeness = 0.5;

/// Sorted, and cut by one rule for both sides, whose tokenizers differ.
Bag words_of(std::string_view written) {
  std::string text = unicode::lowercase(unicode::normalise(written));
  std::ranges::replace_if(text, [](unsigned char byte) { return std::ispunct(byte) != 0; }, ' ');
  formats::Fields fields;
  formats::split_at_spaces(text, fields);
  Bag words(fields.begin(), fields.end());
  std::ranges::sort(words);
  return words;
}

scoring::Counts overlap(const Bag& key, const Bag& response) {
  Bag shared;
  std::ranges::set_intersection(key, response, std::back_inserter(shared));
  return scoring::shared_counts(shared.size(), key.size(), response.size());
}

Bag words_of(const Document& document, std::size_t sentence) {
  const NodeRange nodes = document.sentences[sentence].nodes;
  return words_of(document.slice(
      {document.nodes[nodes.begin].span.begin, document.nodes[nodes.end - 1].span.end}));
}

struct Item {
  std::uint32_t sentence = 0;
  std::uint32_t entity = 0;
  Bag words;
  /// Its place in the sentence, from 0 to 1.
  double place = 0;
};

std::vector<Item> items_of(const Document& document, bool with_zeros) {
  std::vector<Item> items;
  for (std::uint32_t entity = 0; entity < document.entities.size(); ++entity) {
    for (const MentionId id : document.entities[entity].mentions) {
      const Mention& mention = document.mentions[id];
      const std::uint32_t sentence = document.nodes[mention.nodes.front()].sentence;
      const NodeRange nodes = document.sentences[sentence].nodes;
      if (with_zeros || mention.kind != MentionKind::zero) {
        items.push_back({sentence, entity, words_of(document.slice(extent(document, mention))),
                         static_cast<double>(mention.nodes.front() - nodes.begin) / nodes.size()});
      }
    }
  }
  return items;
}

double likeness(const Item& key, const Item& response) {
  return scoring::to_figure({}, overlap(key.words, response.words)).f1 / 100;
}

/// Never looks at entities. Between equals, the nearer in the sentence wins.
std::vector<Edge> pair_up(const std::vector<Item>& key, const std::vector<Item>& response) {
  std::vector<Edge> edges;
  for (std::uint32_t left = 0; left < key.size(); ++left) {
    for (std::uint32_t right = 0; right < response.size(); ++right) {
      if (key[left].sentence != response[right].sentence) {
        continue;
      }
      if (const double weight = likeness(key[left], response[right]);
          weight >= least_likeness - 1e-9) {
        const double distance = std::abs(key[left].place - response[right].place);
        edges.push_back({left, right, weight - (distance / 1000)});
      }
    }
  }
  return scoring::best_assignment(std::move(edges));
}

void add_chains(const scoring::Contingency& table, std::array<scoring::Counts, 3>& counts) {
  counts[0] += scoring::muc(table);
  counts[1] += scoring::b_cubed(table);
  counts[2] += scoring::ceaf_entities(table);
}

}  // namespace

void Comparison::add_key(Document key) {
  convert_zeros(key, ZeroMarking::verb);
  key_has_zeros_ |= std::ranges::count(key.mentions, MentionKind::zero, &Mention::kind) > 0;
  const std::string id = key.id;
  keys_.insert_or_assign(id, std::move(key));
}

void Comparison::add(const Story& story, const Document& projected) {
  const auto found = keys_.find(story.id);
  if (found == keys_.end()) {
    return;
  }
  const Document& key = found->second;
  if (key.sentences.size() != story.passages.size()) {
    throw Error(key.source,
                fmt::format("the key of \"{}\" has {} sentences, and the source {}", key.id,
                            key.sentences.size(), story.passages.size()),
                "name a key that is parallel sentence by sentence");
  }
  ++documents_;
  std::vector<std::uint32_t> origins;
  for (const Passage& passage : story.passages) {
    const bool lasts = passage.fate.empty();
    words_ += overlap(words_of(key, passage.sentence),
                      lasts ? words_of(projected, origins.size()) : Bag());
    if (lasts) {
      origins.push_back(passage.sentence);
    }
  }

  const std::vector<Item> wanted = items_of(key, key_has_zeros_);
  std::vector<Item> given = items_of(projected, key_has_zeros_);
  scoring::Contingency all{std::vector<double>(key.entities.size()),
                           std::vector<double>(projected.entities.size())};
  scoring::Contingency paired = all;
  for (const Item& item : wanted) {
    ++all.key_sizes[item.entity];
  }
  for (Item& item : given) {
    ++all.response_sizes[item.entity];
    item.sentence = origins[item.sentence];
  }
  std::vector<std::pair<std::uint32_t, std::uint32_t>> entities;
  std::size_t same = 0;
  for (const Edge& pair : pair_up(wanted, given)) {
    entities.emplace_back(wanted[pair.key].entity, given[pair.response].entity);
    ++paired.key_sizes[entities.back().first];
    ++paired.response_sizes[entities.back().second];
    same += wanted[pair.key].words == given[pair.response].words ? 1 : 0;
  }
  same_mentions_ += scoring::shared_counts(same, wanted.size(), given.size());
  paired_mentions_ += scoring::shared_counts(entities.size(), wanted.size(), given.size());
  all.cells = paired.cells = scoring::count_pairs(std::move(entities));
  add_chains(all, chains_);
  add_chains(paired, chains_of_paired_);
}

std::vector<Figure> Comparison::figures() const {
  const auto mean = [](const char* name, const ChainCounts& counts) {
    return Figure{.name = name, .f1 = scoring::conll_mean(counts[0], counts[1], counts[2])};
  };
  return {scoring::to_figure("words", words_),
          scoring::to_figure("same-mentions", same_mentions_),
          scoring::to_figure("paired-mentions", paired_mentions_),
          scoring::to_figure("muc", chains_[0]),
          scoring::to_figure("bcub", chains_[1]),
          scoring::to_figure("ceafe", chains_[2]),
          mean("conll", chains_),
          mean("conll-of-paired", chains_of_paired_)};
}

}  // namespace rimando::project
