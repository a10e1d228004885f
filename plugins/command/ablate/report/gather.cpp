// From the records of runs to the results of variants.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "comparison.hpp"

namespace rimando::ablate {
namespace {

void add_part(Repeat& repeat, const std::optional<Record>& record, std::size_t test,
              std::size_t parts) {
  if (!is_done(record)) {
    repeat.state = std::max(repeat.state, record ? Repeat::State::failed : Repeat::State::not_run);
    return;
  }
  for (const Trial::Prediction& prediction : record->outcome.predictions) {
    if (prediction.test == test) {
      repeat.predictions.push_back(&prediction);
    }
  }
  repeat.training_seconds += record->outcome.training_seconds / static_cast<double>(parts);
  repeat.peak_megabytes = std::max(repeat.peak_megabytes, record->outcome.peak_megabytes);
}

void pool(Repeat& repeat, const Scoreboard& scoreboard, const std::string& variant) {
  std::map<std::size_t, std::pair<const Trial::Prediction*, std::size_t>> by_place;
  bool fits = !repeat.predictions.empty();
  for (const Trial::Prediction* prediction : repeat.predictions) {
    fits = fits && prediction->tallies.size() == scoreboard.choices().size();
    for (std::size_t index = 0; index < prediction->documents.size(); ++index) {
      fits = by_place.try_emplace(prediction->documents[index], prediction, index).second && fits;
    }
  }
  if (!fits || by_place.rbegin()->first + 1 != by_place.size()) {
    throw Error({},
                fmt::format("the runs of \"{}\" had other test corpora, folds or scorers", variant),
                "run the grid again, without --report-only");
  }
  for (std::size_t scorer = 0; scorer < scoreboard.choices().size(); ++scorer) {
    std::vector<Tally>& tallies = repeat.tallies.emplace_back();
    for (const auto& [place, source] : by_place) {
      tallies.push_back(source.first->tallies[scorer][source.second]);
    }
  }
  repeat.figures = scoreboard.figures(repeat.tallies);
}

std::string setting_of(const Trial::Prediction& prediction, const Trial& trial) {
  const std::vector<std::string> gold = trial.gold_stages();
  return (prediction.given.empty() ? "from raw text"
                                   : fmt::format("given {}", fmt::join(prediction.given, ", "))) +
         (gold.empty() ? "" : fmt::format(", with {}", fmt::join(gold, ", ")));
}

}  // namespace

std::vector<System> gather_variants(const Grid& grid, const Records& records, std::size_t test,
                                    const Scoreboard& scoreboard) {
  std::vector<System> systems;
  for (const Variant& variant : grid.variants()) {
    systems.push_back({.name = variant.name, .folds = variant.trial.folds_of(test)});
  }
  for (std::size_t index = 0; index < records.size(); ++index) {
    const Run& run = grid.runs()[index];
    System& system = systems[run.variant];
    if (is_done(records[index]) && records[index]->outcome.speed > 0) {
      system.speed = records[index]->outcome.speed;
    }
    // A variant's parts come in their order, each seed and share in turn.
    if (run.part == 0) {
      system.repeats.push_back({run.trial.seed(), run.trial.share(), grid.is_full(run)});
    }
    if (run.trial.is_fold(run.part) == (system.folds > 0)) {
      add_part(system.repeats.back(), records[index], test, std::max<std::size_t>(system.folds, 1));
    }
  }
  for (std::size_t variant = 0; variant < systems.size(); ++variant) {
    System& system = systems[variant];
    for (Repeat& repeat : system.repeats) {
      if (repeat.state == Repeat::State::done) {
        pool(repeat, scoreboard, system.name);
        system.by_text = repeat.predictions.front()->by_text;
        system.setting = setting_of(*repeat.predictions.front(), grid.variants()[variant].trial);
      }
    }
  }
  return systems;
}

}  // namespace rimando::ablate
