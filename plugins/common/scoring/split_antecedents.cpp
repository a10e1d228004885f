#include "common/scoring/split_antecedents.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace rimando::scoring {
namespace {

using Indices = std::vector<std::uint32_t>;
using Cells = std::map<std::pair<std::uint32_t, std::uint32_t>, double>;

/// Ascending. An antecedent that is a sum itself stands for its own antecedents.
Indices simple_members(const Document& document, std::uint32_t plural) {
  std::set<std::uint32_t> seen{plural};
  Indices members;
  for (Indices waiting = document.entities[plural].split_antecedents; !waiting.empty();) {
    const std::uint32_t entity = waiting.back();
    waiting.pop_back();
    if (seen.insert(entity).second) {
      const Indices& own = document.entities[entity].split_antecedents;
      waiting.insert(waiting.end(), own.begin(), own.end());
      members.insert(members.end(), own.empty() ? 1 : 0, entity);
    }
  }
  std::ranges::sort(members);
  return members;
}

/// The entities of one document, where those with the same antecedents are one.
struct Side {
  std::vector<double> sizes;
  /// What each entity has become.
  Indices merged;
  /// By entity: its antecedents, and the entities of which it is one.
  std::vector<Indices> members;
  std::vector<Indices> plurals;

  Side(const Document& document, std::vector<double> entity_sizes)
      : sizes(std::move(entity_sizes)),
        merged(document.entities.size()),
        members(merged.size()),
        plurals(merged.size()) {
    sizes.resize(merged.size());
    std::map<Indices, std::uint32_t> first_with;
    for (std::uint32_t entity = 0; entity < merged.size(); ++entity) {
      Indices own = simple_members(document, entity);
      merged[entity] = own.empty() ? entity : first_with.try_emplace(own, entity).first->second;
      if (merged[entity] != entity) {
        sizes[merged[entity]] += std::exchange(sizes[entity], 0);
      } else if (!own.empty()) {
        ++sizes[entity];
        for (const std::uint32_t member : own) {
          plurals[member].push_back(entity);
        }
        members[entity] = std::move(own);
      }
    }
  }

  [[nodiscard]] std::vector<double> member_sizes(std::uint32_t plural) const {
    std::vector<double> found(members[plural].size());
    std::ranges::transform(members[plural], found.begin(),
                           [&](std::uint32_t member) { return sizes[member]; });
    return found;
  }

  [[nodiscard]] std::uint32_t place_in(std::uint32_t plural, std::uint32_t member) const {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(members[plural], member) -
                                      members[plural].begin());
  }
};

std::vector<Edge> to_edges(const Cells& cells) {
  std::vector<Edge> edges;
  edges.reserve(cells.size());
  for (const auto& [entities, weight] : cells) {
    edges.push_back({entities.first, entities.second, weight});
  }
  return edges;
}

/// An antecedent of one mention has no link to find, so within sets it counts as one link.
Counts muc_with_singletons(const Contingency& table) {
  const auto found = std::ranges::count_if(table.cells, [&](const Edge& cell) {
    return table.key_sizes[cell.key] == 1 && table.response_sizes[cell.response] == 1;
  });
  Counts counts = muc(table);
  return counts += shared_counts(found, std::ranges::count(table.key_sizes, 1),
                                 std::ranges::count(table.response_sizes, 1));
}

/// Two sets with no link of the kind would score 0 even when they are equal.
template <Counts (*Links)(const Contingency&)>
Counts links_or_members(const Contingency& table) {
  const Counts counts = Links(table);
  return counts.recall.denominator + counts.precision.denominator > 0 ? counts
                                                                      : ceaf_mentions(table);
}

}  // namespace

SplitAntecedents::SplitAntecedents(const Contingency& table, const Document& key,
                                   const Document& response) {
  const Side wanted(key, table.key_sizes);
  const Side found(response, table.response_sizes);
  Cells cells;
  std::map<Cells::key_type, std::vector<Edge>> member_cells;
  for (const Edge& cell : table.cells) {
    cells[{wanted.merged[cell.key], found.merged[cell.response]}] += cell.weight;
    for (const std::uint32_t in_key : wanted.plurals[cell.key]) {
      for (const std::uint32_t in_response : found.plurals[cell.response]) {
        member_cells[{in_key, in_response}].push_back({wanted.place_in(in_key, cell.key),
                                                       found.place_in(in_response, cell.response),
                                                       cell.weight});
      }
    }
  }
  table_ = {wanted.sizes, found.sizes, to_edges(cells)};
  for (auto& [entities, edges] : member_cells) {
    const auto [in_key, in_response] = entities;
    candidates_.push_back({.key = in_key,
                           .response = in_response,
                           .shared = cells[entities],
                           .members = {wanted.member_sizes(in_key), found.member_sizes(in_response),
                                       std::move(edges)}});
  }
}

std::vector<SplitAntecedents::Pair> SplitAntecedents::pair_by(Metric metric) const {
  std::map<Cells::key_type, Pair> possible;
  std::vector<Edge> edges;
  for (const Candidate& candidate : candidates_) {
    const Counts counts = metric(candidate.members);
    const double f1 = to_figure("", counts).f1 / 100;
    possible[{candidate.key, candidate.response}] = {&candidate, counts.recall.value(),
                                                     counts.precision.value(), f1};
    edges.push_back({candidate.key, candidate.response, f1});
  }
  std::vector<Pair> pairs;
  for (const Edge& edge : best_assignment(std::move(edges))) {
    pairs.push_back(possible.at({edge.key, edge.response}));
  }
  return pairs;
}

Contingency SplitAntecedents::with_pairs(const std::vector<Pair>& pairs,
                                         double Pair::* part) const {
  Cells cells;
  for (const Edge& cell : table_.cells) {
    cells[{cell.key, cell.response}] = cell.weight;
  }
  for (const Pair& pair : pairs) {
    cells[{pair.entities->key, pair.entities->response}] += pair.*part;
  }
  return {table_.key_sizes, table_.response_sizes, to_edges(cells)};
}

Counts SplitAntecedents::muc() const {
  Counts counts = scoring::muc(table_);
  for (const Pair& pair : pair_by(muc_with_singletons)) {
    if (pair.entities->shared > 0) {
      counts.recall.numerator += pair.recall;
      counts.precision.numerator += pair.precision;
    }
  }
  return counts;
}

Counts SplitAntecedents::b_cubed() const {
  const std::vector<Pair> pairs = pair_by(scoring::b_cubed);
  return {scoring::b_cubed(with_pairs(pairs, &Pair::recall)).recall,
          scoring::b_cubed(with_pairs(pairs, &Pair::precision)).precision};
}

Counts SplitAntecedents::ceaf_mentions() const {
  return scoring::ceaf_mentions(with_pairs(pair_by(scoring::ceaf_mentions), &Pair::f1));
}

Counts SplitAntecedents::ceaf_entities() const {
  return scoring::ceaf_entities(with_pairs(pair_by(scoring::ceaf_entities), &Pair::f1));
}

Counts SplitAntecedents::coreference_links() const {
  Counts counts = scoring::coreference_links(table_);
  for (const Pair& pair : pair_by(links_or_members<scoring::coreference_links>)) {
    counts += shared_counts(pair.entities->shared * pair.f1, 0, 0);
  }
  return counts;
}

Counts SplitAntecedents::non_coreference_links() const {
  return scoring::non_coreference_links(
      with_pairs(pair_by(links_or_members<scoring::non_coreference_links>), &Pair::f1));
}

Counts SplitAntecedents::lea() const {
  // An entity weighs its size, which is spread over its size × (size - 1) / 2 links.
  const auto weight_of_link = [](double size) { return size > 1 ? 2 / (size - 1) : 0; };
  Counts counts = scoring::lea(table_);
  for (const Pair& pair : pair_by(scoring::lea)) {
    const Candidate& entities = *pair.entities;
    counts.recall.numerator +=
        entities.shared * pair.recall * weight_of_link(table_.key_sizes[entities.key]);
    counts.precision.numerator +=
        entities.shared * pair.precision * weight_of_link(table_.response_sizes[entities.response]);
  }
  return counts;
}

}  // namespace rimando::scoring
