#include "spans.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>

#include "common/classic/gold_match.hpp"
#include "common/neural/speakers.hpp"
#include "rimando/hash.hpp"
#include "rimando/unicode.hpp"
#include "rimando/zeros.hpp"

namespace rimando::c2f {
namespace {

/// From the first word to the last; all of it, if it has no word.
NodeRange written_range(const Document& document, const Mention& mention) {
  NodeRange range;
  for (const NodeId node : mention.nodes) {
    if (!document.nodes[node].empty) {
      range = {range.empty() ? node : range.begin, node + 1};
    }
  }
  return range.empty() ? NodeRange{mention.nodes.front(), mention.nodes.back() + 1} : range;
}

/// Clipped to the window, but to no less than one piece.
neural::PieceRange relative(const Window& window, std::uint32_t begin, std::uint32_t end) {
  const neural::PieceRange whole = window.pieces();
  const std::uint32_t first = std::clamp(begin, whole.begin, whole.end - 1);
  return {first - whole.begin, std::clamp(end, first + 1, whole.end) - whole.begin};
}

Span word_span(const Window& window, NodeRange nodes, Mark mark) {
  const auto& pieces_of = window.all->pieces_of;
  return {nodes, relative(window, pieces_of[nodes.begin].begin, pieces_of[nodes.end - 1].end),
          mark};
}

/// It reads the word before it, or the one after at the start of a sentence.
Span empty_span(const Window& window, NodeId node, const Habits& habits) {
  constexpr NodeId farthest = 16;
  const std::vector<Node>& nodes = window.document->nodes;
  const NodeRange sentence = window.document->sentences[nodes[node].sentence].nodes;
  NodeRange run{node, node + 1};
  while (run.begin > sentence.begin && nodes[run.begin - 1].empty && run.size() < farthest) {
    --run.begin;
  }
  while (run.end < sentence.end && nodes[run.end].empty && run.size() < farthest) {
    ++run.end;
  }
  const NodeId host =
      run.begin > sentence.begin ? run.begin - 1 : std::min(run.end, sentence.end - 1);
  Span span = word_span(window, {host, host + 1}, Mark::lone_empty);
  span.nodes = {node, node + 1};
  if (!habits.empty_nodes && habits.shifted_zeros) {
    span.mark = Mark::shifted_zero;
  } else if (run.size() > 1) {
    span.mark = node == run.begin ? Mark::first_empty : Mark::later_empty;
  }
  return span;
}

std::vector<Span> given_spans(const Window& window, const Habits& habits) {
  const Document& document = *window.document;
  const Mark zero = habits.empty_nodes && !habits.shifted_zeros ? Mark::lone_empty  //
                                                                : Mark::shifted_zero;
  std::vector<Span> spans;
  const MentionId end = first_mention_from(document, window.nodes().end);
  for (MentionId id = first_mention_from(document, window.nodes().begin); id < end; ++id) {
    const Mention& mention = document.mentions[id];
    const NodeRange nodes = written_range(document, mention);
    if (document.nodes[nodes.begin].empty) {
      spans.push_back(empty_span(window, nodes.begin, habits));
    } else {
      spans.push_back(
          word_span(window, nodes, is_shifted_zero(document, mention) ? zero : Mark::words));
    }
  }
  return spans;
}

}  // namespace

std::vector<Window> cut_stretches(const Document& document, const neural::Segments& segments,
                                  std::size_t pieces) {
  const std::span list(segments.list);
  const std::size_t total = list.empty() ? 0 : list.back().pieces.end;
  const std::size_t count = (total + pieces - 1) / pieces;
  std::vector<Window> stretches;
  for (std::size_t begin = 0, end = 0; total > 0 && begin < list.size(); begin = end) {
    const std::size_t goal = list[begin].pieces.begin + (total + count - 1) / count;
    while (end < list.size() &&
           (list[end].pieces.begin < goal || list[end].pieces.begin == total)) {
      ++end;
    }
    stretches.push_back({&document, &segments, list.subspan(begin, end - begin)});
  }
  return stretches;
}

Habits Habits::of(std::span<const Example* const> examples) {
  Habits habits;
  std::set<std::string> names;
  for (const Example* example : examples) {
    const Document& document = example->document;
    names.insert(document.genre);
    habits.given_mentions |= document.has(layer::mentions);
    habits.empty_nodes |= std::ranges::any_of(document.nodes, &Node::empty);
    const auto shifted = [&](const Mention& mention) { return is_shifted_zero(document, mention); };
    habits.shifted_zeros |= std::ranges::any_of(
        document.has(layer::mentions) ? document.mentions : example->gold.mentions, shifted);
  }
  habits.genres.assign(names.begin(), names.end());
  return habits;
}

Habits Habits::from_metadata(const std::map<std::string, std::string>& metadata) {
  Habits habits{.shifted_zeros = metadata.contains("shifted zeros"),
                .empty_nodes = metadata.contains("empty nodes"),
                .given_mentions = metadata.contains("given mentions")};
  for (auto found = metadata.find("genre 0"); found != metadata.end();
       found = metadata.find(fmt::format("genre {}", habits.genres.size()))) {
    habits.genres.push_back(found->second);
  }
  return habits;
}

std::map<std::string, std::string> Habits::metadata() const {
  std::map<std::string, std::string> entries;
  for (std::size_t index = 0; index < genres.size(); ++index) {
    entries[fmt::format("genre {}", index)] = genres[index];
  }
  if (shifted_zeros) {
    entries["shifted zeros"] = "seen";
  }
  if (empty_nodes) {
    entries["empty nodes"] = "seen";
  }
  if (given_mentions) {
    entries["given mentions"] = "seen";
  }
  return entries;
}

std::int64_t Habits::genre_of(const Document& document) const {
  return std::ranges::find(genres, document.genre) - genres.begin();
}

MentionId first_mention_from(const Document& document, NodeId node) {
  const auto found = std::ranges::lower_bound(
      document.mentions, node, {}, [](const Mention& mention) { return mention.nodes.front(); });
  return static_cast<MentionId>(found - document.mentions.begin());
}

std::vector<Span> candidates(const Window& window, const Habits& habits, std::size_t max_width) {
  if (window.has_given_mentions()) {
    return given_spans(window, habits);
  }
  const Document& document = *window.document;
  const auto& pieces_of = window.all->pieces_of;
  std::vector<Span> spans;
  for (NodeId first = window.nodes().begin; first < window.nodes().end; ++first) {
    if (document.nodes[first].empty) {
      spans.push_back(empty_span(window, first, habits));
      continue;
    }
    const NodeId limit =
        std::min(window.nodes().end, document.sentences[document.nodes[first].sentence].nodes.end);
    NodeId end = first + 1;
    while (end < limit && pieces_of[end].end - pieces_of[first].begin <= max_width) {
      ++end;
    }
    for (; end > first; --end) {
      if (!document.nodes[end - 1].empty) {
        spans.push_back(word_span(window, {first, end}, Mark::words));
      }
    }
    if (habits.shifted_zeros && !document.has(layer::zeros)) {
      spans.push_back(word_span(window, {first, first + 1}, Mark::shifted_zero));
    }
  }
  return spans;
}

std::vector<std::int64_t> prune(const Document& document, std::span<const Span> spans,
                                std::span<const float> scores, std::size_t count, float sure) {
  std::vector<std::int64_t> order(spans.size());
  std::iota(order.begin(), order.end(), 0);
  // A NaN would break the order; the trainer reports it.
  std::ranges::stable_sort(order, std::greater(), [&](std::int64_t index) {
    return std::isnan(scores[index]) ? std::numeric_limits<float>::infinity() : scores[index];
  });

  const NodeId base = spans.empty() ? 0 : spans.front().nodes.begin;
  const std::size_t places = spans.empty() ? 0 : spans.back().nodes.end - base + 1;
  // For each boundary between nodes, how far the kept spans that start or end there extend.
  std::vector<NodeId> farthest_end(places, 0);
  std::vector<NodeId> earliest_begin(places, no_node);
  const auto crosses = [&](NodeRange nodes) {
    for (NodeId inside = nodes.begin + 1; inside < nodes.end; ++inside) {
      if (farthest_end[inside - base] > nodes.end || earliest_begin[inside - base] < nodes.begin) {
        return true;
      }
    }
    return false;
  };
  // By bytes, which the words of a fused token share.
  std::set<std::pair<std::uint32_t, std::uint32_t>> written;
  const auto repeats = [&](NodeRange nodes) {
    const Node& first = document.nodes[nodes.begin];
    return !first.empty &&
           !written.emplace(first.span.begin, document.nodes[nodes.end - 1].span.end).second;
  };

  std::vector<std::int64_t> kept;
  for (const std::int64_t index : order) {
    if (kept.size() >= count && !std::isgreater(scores[index], sure)) {
      break;
    }
    if (const NodeRange nodes = spans[index].nodes; !crosses(nodes) && !repeats(nodes)) {
      kept.push_back(index);
      farthest_end[nodes.begin - base] = std::max(farthest_end[nodes.begin - base], nodes.end);
      earliest_begin[nodes.end - base] = std::min(earliest_begin[nodes.end - base], nodes.begin);
    }
  }
  std::ranges::sort(kept);
  return kept;
}

Mention to_mention(const Span& span, float score) {
  Mention mention = make_mention(span.nodes);
  if (span.mark == Mark::shifted_zero) {
    mention.kind = MentionKind::zero;
  }
  mention.score = score;
  return mention;
}

std::vector<std::int64_t> traits(const Window& window, std::span<const Span> spans) {
  const Document& document = *window.document;
  const auto word = [&](NodeId node) {
    return hash(unicode::lowercase(document.nodes[node].form));
  };
  std::vector<std::int64_t> values(spans.size() * trait_count);
  for (std::size_t index = 0; index < spans.size(); ++index) {
    const NodeRange nodes = spans[index].nodes;
    const std::span row = std::span(values).subspan(index * trait_count, trait_count);
    row[speaker] = static_cast<std::int64_t>(neural::speaker_at(document, nodes.begin));
    row[segment] = std::ranges::upper_bound(window.all->list, nodes.begin, {},
                                            [](const auto& part) { return part.nodes.end; }) -
                   window.all->list.begin();
    if (spans[index].mark == Mark::words) {
      Hash all = word(nodes.begin);
      for (NodeId node = nodes.begin + 1; node < nodes.end; ++node) {
        all = mix(all, word(node));
      }
      row[wording] = static_cast<std::int64_t>(all);
      row[first_word] = static_cast<std::int64_t>(word(nodes.begin));
      row[last_word] = static_cast<std::int64_t>(word(nodes.end - 1));
    }
  }
  return values;
}

Answers::Answers(const Example& example, const Context& context) {
  const Document& document = example.document;
  if (document.has(layer::mentions)) {
    of_given_ = classic::gold_entities(document, context, example.gold);
    return;
  }
  const auto is_word = [&](NodeId node) { return !document.nodes[node].empty; };
  for (std::size_t entity = 0; entity < example.gold.entities.size(); ++entity) {
    for (const MentionId id : example.gold.entities[entity].mentions) {
      const Mention& mention = example.gold.mentions[id];
      const NodeRange nodes = written_range(document, mention);
      const bool is_continuous =
          std::ranges::count_if(mention.nodes, is_word) ==
          std::ranges::count_if(std::views::iota(nodes.begin, nodes.end), is_word);
      if (is_continuous) {
        of_span_.emplace(std::tuple(nodes.begin, nodes.end, is_shifted_zero(document, mention)),
                         entity);
      }
    }
  }
}

std::vector<std::int64_t> Answers::entities(const Window& window,
                                            std::span<const Span> spans) const {
  std::vector<std::int64_t> result(spans.size(), -1);
  const MentionId first = first_mention_from(*window.document, window.nodes().begin);
  for (std::size_t index = 0; index < spans.size(); ++index) {
    const Span& span = spans[index];
    if (window.has_given_mentions()) {
      if (const std::uint32_t entity = of_given_[first + index]; entity != classic::no_entity) {
        result[index] = entity;
      }
    } else if (const auto found = of_span_.find(
                   {span.nodes.begin, span.nodes.end, span.mark == Mark::shifted_zero});
               found != of_span_.end()) {
      result[index] = found->second;
    }
  }
  return result;
}

}  // namespace rimando::c2f
