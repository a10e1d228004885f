#include "common/scoring/metrics.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace rimando::scoring {
namespace {

double pairs_of(double count) { return count * (count - 1) / 2; }

template <class Range, class Term = std::identity>
double sum(const Range& items, const Term& term = {}) {
  double total = 0;
  for (const auto& item : items) {
    total += std::invoke(term, item);
  }
  return total;
}

double count_entities(const std::vector<double>& sizes) {
  return sum(sizes, [](double size) { return size > 0 ? 1 : 0; });
}

std::vector<double> entity_sizes(const std::vector<Placed>& side) {
  std::vector<double> sizes;
  for (const Placed& placed : side) {
    sizes.resize(std::max<std::size_t>(sizes.size(), placed.entity + 1));
    sizes[placed.entity] += placed.repeat ? 0 : 1;
  }
  return sizes;
}

/// A metric that credits each cell with `credit(shared, own size, other size)`, out of all
/// mentions.
template <class Credit>
Counts per_mention(const Contingency& table, const Credit& credit) {
  Counts counts{{0, sum(table.key_sizes)}, {0, sum(table.response_sizes)}};
  for (const Edge& cell : table.cells) {
    const double in_key = table.key_sizes[cell.key];
    const double in_response = table.response_sizes[cell.response];
    counts.recall.numerator += credit(cell.weight, in_key, in_response);
    counts.precision.numerator += credit(cell.weight, in_response, in_key);
  }
  return counts;
}

double shared_links(const Contingency& table) {
  return sum(table.cells, [](const Edge& cell) { return pairs_of(cell.weight); });
}

/// Whether each mention has an earlier one in its entity.
std::vector<bool> find_anaphors(const std::vector<Placed>& side) {
  std::vector<bool> anaphors(side.size());
  std::vector<bool> seen(entity_sizes(side).size());
  for (std::size_t index = 0; index < side.size(); ++index) {
    if (!side[index].repeat) {
      anaphors[index] = seen[side[index].entity];
      seen[side[index].entity] = true;
    }
  }
  return anaphors;
}

}  // namespace

std::vector<Edge> count_pairs(std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs) {
  std::ranges::sort(pairs);
  std::vector<Edge> cells;
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    if (index == 0 || pairs[index] != pairs[index - 1]) {
      cells.push_back({pairs[index].first, pairs[index].second, 0});
    }
    ++cells.back().weight;
  }
  return cells;
}

Contingency tabulate(const Matching& matching) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
  for (const Placed& placed : matching.key()) {
    if (placed.partner != unmatched) {
      pairs.emplace_back(placed.entity, matching.response()[placed.partner].entity);
    }
  }
  return {entity_sizes(matching.key()), entity_sizes(matching.response()),
          count_pairs(std::move(pairs))};
}

Counts mention_detection(const Contingency& table) {
  return per_mention(table, [](double shared, double, double) { return shared; });
}

Counts muc(const Contingency& table) {
  return shared_counts(sum(table.cells, [](const Edge& cell) { return cell.weight - 1; }),
                       sum(table.key_sizes) - count_entities(table.key_sizes),
                       sum(table.response_sizes) - count_entities(table.response_sizes));
}

Counts b_cubed(const Contingency& table) {
  return per_mention(table,
                     [](double shared, double own, double) { return shared * shared / own; });
}

Counts ceaf_mentions(const Contingency& table) {
  return shared_counts(sum(best_assignment(table.cells), &Edge::weight), sum(table.key_sizes),
                       sum(table.response_sizes));
}

Counts ceaf_entities(const Contingency& table) {
  std::vector<Edge> similarities = table.cells;
  for (Edge& cell : similarities) {
    cell.weight =
        2 * cell.weight / (table.key_sizes[cell.key] + table.response_sizes[cell.response]);
  }
  return shared_counts(sum(best_assignment(std::move(similarities)), &Edge::weight),
                       count_entities(table.key_sizes), count_entities(table.response_sizes));
}

Counts coreference_links(const Contingency& table) {
  return shared_counts(shared_links(table), sum(table.key_sizes, pairs_of),
                       sum(table.response_sizes, pairs_of));
}

Counts non_coreference_links(const Contingency& table) {
  std::vector<double> rows(table.key_sizes.size());
  std::vector<double> columns(table.response_sizes.size());
  for (const Edge& cell : table.cells) {
    rows[cell.key] += cell.weight;
    columns[cell.response] += cell.weight;
  }
  const auto apart = [](const std::vector<double>& sizes) {
    return pairs_of(sum(sizes)) - sum(sizes, pairs_of);
  };
  // Of the matched pairs that the key keeps apart, the response joins these.
  const double joined = sum(columns, pairs_of) - shared_links(table);
  return shared_counts(apart(rows) - joined, apart(table.key_sizes), apart(table.response_sizes));
}

Counts lea(const Contingency& table) {
  return per_mention(table, [](double shared, double own, double other) {
    if (own == 1) {  // A singleton's one link is to itself.
      return other == 1 ? 1.0 : 0.0;
    }
    return own * pairs_of(shared) / pairs_of(own);
  });
}

double conll_mean(const Counts& by_links, const Counts& by_mentions, const Counts& by_entities) {
  return (to_figure("", by_links).f1 + to_figure("", by_mentions).f1 +
          to_figure("", by_entities).f1) /
         3;
}

Counts mention_overlap(const Matching& matching) {
  std::vector<Extent> key;
  std::vector<Extent> response;
  key.reserve(matching.key().size());
  for (const Placed& placed : matching.key()) {
    key.push_back(placed.extent);
  }
  for (const Placed& placed : matching.response()) {
    if (!placed.repeat) {
      response.push_back(placed.extent);
    }
  }
  return shared_counts(sum(best_assignment(overlapping_pairs(key, response)), &Edge::weight),
                       sum(key, length), sum(response, length));
}

Counts zero_anaphors(const Matching& matching) {
  const std::vector<Placed>& key = matching.key();
  const std::vector<Placed>& response = matching.response();
  const std::vector<bool> key_anaphors = find_anaphors(key);
  const std::vector<bool> response_anaphors = find_anaphors(response);

  int correct = 0;
  int wanted = 0;
  int found = 0;
  std::vector<bool> judged(response.size());
  std::set<std::pair<std::uint32_t, std::uint32_t>> entities_met;
  for (std::size_t index = 0; index < key.size(); ++index) {
    const Placed& placed = key[index];
    const bool scored = placed.zero && key_anaphors[index];
    wanted += scored ? 1 : 0;
    // In this figure alone, the CorefUD scorer puts a zero's place before its dependencies.
    const std::uint32_t other = placed.twin != unmatched ? placed.twin : placed.partner;
    if (other == unmatched) {
      continue;
    }
    const bool has_antecedent = !entities_met.emplace(placed.entity, response[other].entity).second;
    if (scored && response_anaphors[other]) {
      judged[other] = true;
      ++found;
      correct += has_antecedent ? 1 : 0;
    }
  }
  for (std::size_t index = 0; index < response.size(); ++index) {
    found += response[index].zero && response_anaphors[index] && !judged[index] ? 1 : 0;
  }
  return shared_counts(correct, wanted, found);
}

}  // namespace rimando::scoring
