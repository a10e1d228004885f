#include "common/scoring/matching.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace rimando::scoring {
namespace {

bool is_shifted(const Document& document, const Mention& mention) {
  return mention.kind == MentionKind::zero && !document.nodes[mention.nodes.front()].empty;
}

/// An entity's mentions, each once. Zeros shifted onto one verb may have been distinct nodes.
std::vector<const Mention*> distinct_mentions(const Document& document, const Entity& entity) {
  std::vector<const Mention*> mentions;
  mentions.reserve(entity.mentions.size());
  for (const MentionId id : entity.mentions) {
    mentions.push_back(&document.mentions[id]);
  }
  std::ranges::stable_sort(mentions, {}, &Mention::nodes);
  const auto repeats = std::ranges::unique(mentions, [&](const Mention* a, const Mention* b) {
    return a->nodes == b->nodes && !is_shifted(document, *a) && !is_shifted(document, *b);
  });
  mentions.erase(repeats.begin(), repeats.end());
  return mentions;
}

void sort_by_position(std::vector<Placed>& side) {
  std::ranges::stable_sort(side, {}, [](const Placed& placed) {
    return std::tuple(placed.extent.front().begin, placed.extent.back().end, length(placed.extent),
                      placed.mention->nodes.front());
  });
}

std::vector<Extent> unmatched_views(const std::vector<Placed>& side, const Matching::View& view) {
  std::vector<Extent> views(side.size());
  for (std::size_t index = 0; index < side.size(); ++index) {
    if (side[index].partner == unmatched && !side[index].repeat) {
      views[index] = view(side[index]);
    }
  }
  return views;
}

/// The indices of the views that are not empty, equal ones together.
std::vector<std::uint32_t> sorted_indices(const std::vector<Extent>& views) {
  std::vector<std::uint32_t> indices;
  for (std::uint32_t index = 0; index < views.size(); ++index) {
    if (!views[index].empty()) {
      indices.push_back(index);
    }
  }
  std::ranges::stable_sort(indices,
                           [&](std::uint32_t a, std::uint32_t b) { return views[a] < views[b]; });
  return indices;
}

/// Removes and returns the leading indices whose view is `wanted`.
std::span<const std::uint32_t> take_run(std::span<const std::uint32_t>& indices,
                                        const std::vector<Extent>& views, const Extent& wanted) {
  std::size_t count = 0;
  while (count < indices.size() && views[indices[count]] == wanted) {
    ++count;
  }
  const auto run = indices.first(count);
  indices = indices.subspan(count);
  return run;
}

}  // namespace

NodeId find_head(const Document& document, const Mention& mention) {
  if (mention.head != no_node) {
    return mention.head;
  }
  if (mention.nodes.size() == 1) {
    return mention.nodes.front();
  }
  const auto found = std::ranges::find_if(mention.nodes, [&](NodeId id) {
    const Node& node = document.nodes[id];
    return !node.empty && node.upos != Upos::punct &&
           (node.root ||
            (node.head != no_node && !std::ranges::binary_search(mention.nodes, node.head)));
  });
  return found == mention.nodes.end() ? no_node : *found;
}

MentionKind role_of_empty_node(const Node& node, const Mention& mention) {
  if (mention.kind == MentionKind::pronoun) {
    return MentionKind::pronoun;
  }
  const std::string& relation = node.enhanced.empty() ? node.relation : node.enhanced[0].relation;
  if (relation.starts_with("nsubj")) {
    return MentionKind::zero;
  }
  return relation.starts_with("obj") || relation.starts_with("iobj") ? MentionKind::pronoun
                                                                     : MentionKind::unknown;
}

std::vector<Placed> select_mentions(const Document& document, bool singletons) {
  std::vector<Placed> selected;
  selected.reserve(document.mentions.size());
  for (std::uint32_t entity = 0; entity < document.entities.size(); ++entity) {
    const auto mentions = distinct_mentions(document, document.entities[entity]);
    if (!singletons && mentions.size() == 1) {
      continue;
    }
    for (const Mention* mention : mentions) {
      const NodeId head = find_head(document, *mention);
      const bool zero =
          is_shifted(document, *mention) || (head != no_node && document.nodes[head].empty);
      selected.push_back({.mention = mention, .entity = entity, .head_node = head, .zero = zero});
    }
  }
  return selected;
}

Matching::Matching(std::vector<Placed> key, std::vector<Placed> response, Match match)
    : key_(std::move(key)), response_(std::move(response)), match_(match) {
  sort_by_position(key_);
  sort_by_position(response_);
}

void Matching::link(std::uint32_t key, std::uint32_t response) {
  key_[key].partner = response;
  response_[response].partner = key;
}

void Matching::match_equal(const View& in_key, const View& in_response) {
  const std::vector<Extent> key_views = unmatched_views(key_, in_key);
  const std::vector<Extent> response_views = unmatched_views(response_, in_response);
  const std::vector<std::uint32_t> key_order = sorted_indices(key_views);
  const std::vector<std::uint32_t> response_order = sorted_indices(response_views);
  std::span keys(key_order);
  std::span responses(response_order);
  while (!keys.empty() && !responses.empty()) {
    const Extent& least = std::min(key_views[keys[0]], response_views[responses[0]]);
    match_copies(take_run(keys, key_views, least), take_run(responses, response_views, least));
  }
}

void Matching::match_copies(std::span<const std::uint32_t> keys,
                            std::span<const std::uint32_t> responses) {
  const Placed* last_matched = nullptr;
  for (const std::uint32_t response : responses) {
    Placed& candidate = response_[response];
    const auto key = std::ranges::find_if(keys, [&](std::uint32_t index) {
      const Placed& other = key_[index];
      return other.partner == unmatched &&
             (match_ != Match::head || other.head.empty() || candidate.head.empty() ||
              other.head.overlaps(candidate.head));
    });
    if (key != keys.end()) {
      link(*key, response);
      last_matched = &candidate;
      keys = keys.subspan(key == keys.begin() ? 1 : 0);
    } else if (last_matched != nullptr) {
      // As in the CoNLL reference scorer, the copy in the first entity stands.
      candidate.repeat = last_matched->mention->nodes == candidate.mention->nodes &&
                         last_matched->zero == candidate.zero;
    }
  }
}

void Matching::find_twins() {
  std::map<std::pair<Extent, Interval>, std::uint32_t> zeros;
  for (std::uint32_t index = 0; index < response_.size(); ++index) {
    if (const Placed& placed = response_[index]; placed.zero) {
      zeros.try_emplace({placed.extent, placed.head}, index);
    }
  }
  for (Placed& placed : key_) {
    if (placed.zero && placed.partner != unmatched &&
        response_[placed.partner].extent != placed.extent) {
      const auto found = zeros.find({placed.extent, placed.head});
      placed.twin = found == zeros.end() ? unmatched : found->second;
    }
  }
}

void Matching::match_inexact(const View& view) {
  if (match_ == Match::exact) {
    return;
  }
  const View head = [&](const Placed& placed) {
    return view(placed).empty() ? Extent{} : Extent{placed.head};
  };
  match_best(head, match_ == Match::head ? head : view,
             [&](std::uint32_t key, std::uint32_t response) {
               const Extent wanted = view(key_[key]);
               const Extent found = view(response_[response]);
               const std::uint32_t shared = shared_length(wanted, found);
               const bool allowed = match_ == Match::head || shared == length(found);
               return allowed ? static_cast<double>(shared) / length(wanted) : 0;
             });
}

void Matching::match_best(const View& in_key, const View& in_response,
                          const std::function<double(std::uint32_t, std::uint32_t)>& weight) {
  std::vector<Edge> edges =
      overlapping_pairs(unmatched_views(key_, in_key), unmatched_views(response_, in_response));
  for (Edge& edge : edges) {
    edge.weight = weight(edge.key, edge.response);
  }
  for (const Edge& edge : best_assignment(std::move(edges))) {
    link(edge.key, edge.response);
  }
}

}  // namespace rimando::scoring
