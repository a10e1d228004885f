#include "common/formats/brackets_in_order.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "common/formats/strings.hpp"

namespace rimando::formats {
namespace {

struct Candidate {
  MentionId mention;
  std::uint32_t entity;
  std::vector<NodeRange> runs;

  [[nodiscard]] auto place() const {
    return std::tuple(runs.front().begin, no_node - runs.back().end, runs.size(), mention);
  }
};

std::vector<Candidate> find_candidates(const Document& document, bool discontinuous,
                                       Losses& losses) {
  std::vector<Candidate> candidates;
  for (std::uint32_t entity = 0; entity < document.entities.size(); ++entity) {
    for (const MentionId mention : document.entities[entity].mentions) {
      std::vector<NodeRange> runs = parts(document.mentions[mention]);
      if (runs.size() > 1 && !discontinuous) {
        losses.add(document, "discontinuous mentions cut to one part");
        runs = {main_part(document.mentions[mention])};
      }
      candidates.push_back({mention, entity, std::move(runs)});
    }
  }
  std::ranges::sort(candidates, {}, &Candidate::place);
  return candidates;
}

/// A reader pairs the brackets of an entity by a stack, so its mentions must nest. `open_ends`
/// holds the ends of those that have begun.
bool nests(std::vector<NodeId>& open_ends, NodeRange run, bool may_touch) {
  const NodeId passed = may_touch && run.size() > 1 ? run.begin + 1 : run.begin;
  while (!open_ends.empty() && open_ends.back() <= passed) {
    open_ends.pop_back();
  }
  if (!open_ends.empty() && open_ends.back() < run.end) {
    return false;
  }
  open_ends.push_back(run.end);
  return true;
}

void add_brackets(const Candidate& candidate, std::string_view ranks, std::vector<Bracket>& all) {
  for (std::uint32_t part = 0; part < candidate.runs.size(); ++part) {
    const NodeRange run = candidate.runs[part];
    Bracket bracket{.node = run.begin,
                    .range = run,
                    .mention = candidate.mention,
                    .entity = candidate.entity,
                    .part = part + 1,
                    .parts = static_cast<std::uint32_t>(candidate.runs.size()),
                    .rank = to_number(take(ranks, ' ')).value_or(no_node)};
    all.push_back(bracket);
    bracket.rank = to_number(take(ranks, ' ')).value_or(no_node);
    if (run.size() > 1) {
      bracket.node = run.end - 1;
      all.push_back(bracket);
    }
  }
}

/// CorefUD's order: closings from the shortest, openings from the longest, then one-word mentions;
/// but those come first in a cell without openings.
void sort_cell(std::span<Bracket> cell) {
  const bool has_opening = !std::ranges::all_of(cell, &Bracket::closes);
  std::ranges::sort(cell, {}, [&](const Bracket& bracket) {
    if (!bracket.opens()) {
      return std::tuple(1, bracket.range.size(), no_node - bracket.mention);
    }
    return std::tuple(has_opening ? 2 : 0, no_node - bracket.range.size(), bracket.mention);
  });
}

/// The order that the file had, unless the cell has gained or lost an item since.
void restore_order(std::span<Bracket> cell) {
  std::vector<Bracket> ranked(cell.begin(), cell.end());
  std::ranges::sort(ranked, {}, &Bracket::rank);
  std::set<std::uint32_t> opened;
  for (std::uint32_t index = 0; index < ranked.size(); ++index) {
    const Bracket& bracket = ranked[index];
    if (bracket.rank != index || (!bracket.opens() && opened.contains(bracket.entity))) {
      return;
    }
    if (!bracket.closes()) {
      opened.insert(bracket.entity);
    }
  }
  std::ranges::copy(ranked, cell.begin());
}

}  // namespace

BracketsInOrder::BracketsInOrder(const Document& document, BracketRules rules, Losses& losses)
    : first_(document.nodes.size() + 1) {
  const std::vector<Candidate> candidates = find_candidates(document, rules.discontinuous, losses);
  std::vector<std::vector<NodeId>> open_ends(document.entities.size());
  std::vector<NodeId> gapped_ends(document.entities.size());
  const Candidate* last = nullptr;
  for (const Candidate& candidate : candidates) {
    const std::string_view ranks =
        rules.own_residues ? nth_field(document.mentions[candidate.mention].residue, 0) : "";
    if (last != nullptr && last->runs == candidate.runs && ranks.empty() &&
        (!rules.shared_spans || last->entity == candidate.entity)) {
      losses.add(document, "mentions left out because another has the same words");
    } else if (candidate.runs.size() == 1 && !nests(open_ends[candidate.entity], candidate.runs[0],
                                                    rules.discontinuous || !ranks.empty())) {
      losses.add(document, "mentions left out because they cross another of their entity");
    } else {
      if (NodeId& end = gapped_ends[candidate.entity]; candidate.runs.size() > 1) {
        if (candidate.runs.front().begin < end && ranks.empty()) {
          losses.add(document,
                     "discontinuous mentions whose parts a reader may mix up with another's");
        }
        end = std::max(end, candidate.runs.back().end);
      }
      add_brackets(candidate, ranks, brackets_);
      last = &candidate;
    }
  }

  std::ranges::stable_sort(brackets_, {}, &Bracket::node);
  for (const Bracket& bracket : brackets_) {
    ++first_[bracket.node + 1];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  for (NodeId node = 0; node < document.nodes.size(); ++node) {
    const auto cell = std::span(brackets_).subspan(first_[node], first_[node + 1] - first_[node]);
    if (cell.size() > 1) {
      sort_cell(cell);
      restore_order(cell);
    }
  }
}

NodeRange main_part(const Mention& mention) {
  const std::vector<NodeRange> runs = parts(mention);
  const auto found =
      std::ranges::find_if(runs, [&](NodeRange run) { return run.contains(mention.head); });
  return found == runs.end() ? runs.front() : *found;
}

}  // namespace rimando::formats
