#include "sites.hpp"

#include <map>

namespace rimando::fast {
namespace {

bool cross(const Site& left, const Site& right) {
  return left.first < right.first && right.first <= left.last && left.last < right.last;
}

}  // namespace

std::vector<Site> sites_of(const Text& text) {
  const Document& document = text.document();
  const auto is_written = [&](NodeId node) { return !document.nodes[node].empty; };
  std::map<WordId, std::uint8_t> zeros;
  std::vector<Site> sites;
  for (const Mention& mention : document.mentions) {
    const auto written = std::ranges::find_if(mention.nodes, is_written);
    if (written != mention.nodes.end() && mention.kind != MentionKind::zero) {
      const WordId first = text.word_at(*written);
      const Window& window = text.windows()[text.words()[first].window];
      sites.push_back({first, std::min(text.word_at(mention.nodes.back()), window.end - 1)});
      continue;
    }
    const WordId word = text.word_at(visible_word(document, mention));
    const bool stands_for_word = mention.kind != MentionKind::zero && mention.anchor != no_node;
    if (!stands_for_word) {
      zeros[word] = zeros[word] == 0 ? 1 : 2;
    }
    sites.push_back({word, word, stands_for_word ? std::uint8_t{0} : zeros[word]});
  }
  return sites;
}

bool is_enclitic(const Text& text, const Site& site) {
  return site.slot == 0 && site.first == site.last && text.words()[site.first].part > 1;
}

bool marks_enclitics_with_empty_nodes(const Text& text) {
  const Document& document = text.document();
  const auto marked = std::ranges::count_if(document.mentions, [&](const Mention& mention) {
    return document.nodes[mention.nodes.front()].empty && mention.kind == MentionKind::pronoun;
  });
  const auto written = std::ranges::count_if(text.words(), [&](const Word& word) {
    return word.part > 1 && document.nodes[word.node].upos == Upos::pron;
  });
  // A few would be the grammar's mistakes, where the empty nodes are all subjects.
  return marked * 4 > written;
}

void add_findings(const Text& text, std::vector<Finding> findings, std::vector<Placed>& placed) {
  // The words of "della" share their bytes, and most formats write a zero as they write its verb.
  const auto bytes = [&](const Site& site) {
    return ByteRange{text.node(site.first).span.begin, text.node(site.last).span.end};
  };
  std::ranges::stable_sort(findings, std::greater(), &Finding::score);
  for (const auto& [site, score] : findings) {
    const auto is_in_the_way = [&](const Placed& other) {
      const bool is_empty = text.document().nodes[other.mention.nodes.front()].empty;
      const bool repeats = bytes(site) == bytes(other.site) && (!is_empty || other.site.slot == 0);
      return repeats || cross(site, other.site) || cross(other.site, site);
    };
    if (std::ranges::none_of(placed, is_in_the_way)) {
      Mention mention =
          make_mention({text.words()[site.first].node, text.words()[site.last].node + 1}, no_node,
                       site.slot == 0 ? MentionKind::unknown : MentionKind::zero);
      mention.score = score;
      placed.push_back({site, std::move(mention)});
    }
  }
}

}  // namespace rimando::fast
