#include "common/analysis/causes.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "common/scoring/metrics.hpp"

namespace rimando::analysis {
namespace {

using scoring::Edge;
using scoring::unmatched;

/// Who holds what. Ties go to the lower number, which is the earlier in the text.
struct Holdings {
  /// The mentions of each entity in each chain.
  std::vector<Edge> cells;
  /// By chain, the entity with most mentions in it; `unmatched` when it has none of the key's.
  std::vector<std::uint32_t> owners;
  /// By entity, the chain that has most of its mentions, among those that it owns if there are any.
  std::vector<std::uint32_t> homes;
};

/// A response under repair. Each fix gives the number of errors that it put right.
class Repair {
 public:
  Repair(const std::vector<std::uint32_t>& entities, std::vector<Answer> answers)
      : entities_(&entities), answers_(std::move(answers)) {
    for (const std::uint32_t entity : entities) {
      entity_count_ = std::max(entity_count_, entity + 1);
    }
    for (const Answer& answer : answers_) {
      chain_count_ = std::max(chain_count_, answer.chain + 1);
    }
    given_sizes_ = chain_sizes();
  }

  std::size_t fix_spans() {
    std::size_t count = 0;
    for (Answer& answer : answers_) {
      if (answer.key != unmatched && !answer.matched) {
        answer.matched = true;
        ++count;
      }
    }
    return count;
  }

  std::size_t add_missing_mentions() {
    const Holdings held = holdings();
    std::size_t count = 0;
    for (const std::uint32_t mention : missing()) {
      if (const std::uint32_t home = held.homes[(*entities_)[mention]]; home != unmatched) {
        answers_.push_back({home, mention, true});
        ++count;
      }
    }
    return count;
  }

  std::size_t add_missing_entities() {
    const Holdings held = holdings();
    std::set<std::uint32_t> added;
    for (const std::uint32_t mention : missing()) {
      if (const std::uint32_t entity = (*entities_)[mention]; held.homes[entity] == unmatched) {
        answers_.push_back({chain_count_ + entity, mention, true});
        added.insert(entity);
      }
    }
    chain_count_ += entity_count_;
    return added.size();
  }

  std::size_t drop_extra_mentions() {
    const Holdings held = holdings();
    return std::erase_if(answers_, [&](const Answer& answer) {
      return answer.key == unmatched && held.owners[answer.chain] != unmatched;
    });
  }

  std::size_t drop_extra_entities() {
    const Holdings held = holdings();
    std::set<std::uint32_t> dropped;
    for (const Answer& answer : answers_) {
      if (held.owners[answer.chain] == unmatched) {
        dropped.insert(answer.chain);
      }
    }
    std::erase_if(answers_, [&](const Answer& answer) { return dropped.contains(answer.chain); });
    return dropped.size();
  }

  /// Joins the chains that one entity owns.
  std::size_t join_split_entities() {
    const Holdings held = holdings();
    std::set<std::uint32_t> joined;
    for (Answer& answer : answers_) {
      const std::uint32_t owner = held.owners[answer.chain];
      if (owner != unmatched && held.homes[owner] != answer.chain) {
        joined.insert(std::exchange(answer.chain, held.homes[owner]));
      }
    }
    return joined.size();
  }

  /// Takes from each chain the mentions of entities that do not own it. They go to a chain that
  /// their entity owns, since cutting them loose would only turn a merge into a split.
  std::size_t part_merged_entities() {
    const Holdings held = holdings();
    for (Answer& answer : answers_) {
      if (answer.key == unmatched) {
        continue;
      }
      if (const std::uint32_t entity = (*entities_)[answer.key];
          held.owners[answer.chain] != entity) {
        const std::uint32_t home = held.homes[entity];
        answer.chain = held.owners[home] == entity ? home : chain_count_ + entity;
      }
    }
    chain_count_ += entity_count_;
    return std::ranges::count_if(
        held.cells, [&](const Edge& cell) { return held.owners[cell.response] != cell.key; });
  }

  void add_to(Score& score, bool singletons) const {
    scoring::Contingency table{std::vector<double>(entity_count_), chain_sizes(), {}};
    for (const std::uint32_t entity : *entities_) {
      ++table.key_sizes[entity];
    }
    // A fix can leave a mention alone. The scorer keeps one whose fellows were all repeats.
    for (std::size_t chain = 0; !singletons && chain < chain_count_; ++chain) {
      const bool came_alone = chain < given_sizes_.size() && given_sizes_[chain] == 1;
      if (table.response_sizes[chain] == 1 && !came_alone) {
        table.response_sizes[chain] = 0;
      }
    }
    table.cells = cells([&](const Answer& answer) {
      return answer.matched && table.response_sizes[answer.chain] > 0;
    });
    score.metrics[0] += scoring::muc(table);
    score.metrics[1] += scoring::b_cubed(table);
    score.metrics[2] += scoring::ceaf_entities(table);
  }

 private:
  [[nodiscard]] std::vector<double> chain_sizes() const {
    std::vector<double> sizes(chain_count_);
    for (const Answer& answer : answers_) {
      ++sizes[answer.chain];
    }
    return sizes;
  }

  template <class Filter>
  [[nodiscard]] std::vector<Edge> cells(const Filter& counts) const {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
    for (const Answer& answer : answers_) {
      if (counts(answer)) {
        pairs.emplace_back((*entities_)[answer.key], answer.chain);
      }
    }
    return scoring::count_pairs(std::move(pairs));
  }

  [[nodiscard]] Holdings holdings() const {
    Holdings held{cells([](const Answer& answer) { return answer.key != unmatched; }),
                  std::vector(chain_count_, unmatched), std::vector(entity_count_, unmatched)};
    std::ranges::stable_sort(held.cells, std::greater{}, &Edge::weight);
    for (const Edge& cell : held.cells) {
      if (held.owners[cell.response] == unmatched) {
        held.owners[cell.response] = cell.key;
      }
      std::uint32_t& home = held.homes[cell.key];
      if (home == unmatched ||
          (held.owners[home] != cell.key && held.owners[cell.response] == cell.key)) {
        home = cell.response;
      }
    }
    return held;
  }

  /// The mentions of the key that no answer stands for.
  [[nodiscard]] std::vector<std::uint32_t> missing() const {
    std::vector<std::uint32_t> mentions(entities_->size());
    std::iota(mentions.begin(), mentions.end(), 0);
    for (const Answer& answer : answers_) {
      if (answer.key != unmatched) {
        mentions[answer.key] = unmatched;
      }
    }
    std::erase(mentions, unmatched);
    return mentions;
  }

  const std::vector<std::uint32_t>* entities_;
  std::vector<Answer> answers_;
  std::uint32_t entity_count_ = 0;
  std::uint32_t chain_count_ = 0;
  std::vector<double> given_sizes_;
};

/// In the order of `cause_names`.
constexpr std::array fixes{
    &Repair::fix_spans,           &Repair::add_missing_mentions, &Repair::drop_extra_mentions,
    &Repair::join_split_entities, &Repair::part_merged_entities, &Repair::add_missing_entities,
    &Repair::drop_extra_entities};
static_assert(fixes.size() == cause_names.size());

}  // namespace

double Score::conll() const { return scoring::conll_mean(metrics[0], metrics[1], metrics[2]); }

void Causes::add(const std::vector<std::uint32_t>& entities, const std::vector<Answer>& answers,
                 bool singletons) {
  const Repair given(entities, answers);
  given.add_to(as_given, singletons);
  Repair all = given;
  for (std::size_t cause = 0; cause < fixes.size(); ++cause) {
    Repair alone = given;
    counts[cause] += (alone.*fixes[cause])();
    alone.add_to(fixed[cause], singletons);
    (all.*fixes[cause])();
  }
  all.add_to(all_fixed, singletons);
}

}  // namespace rimando::analysis
