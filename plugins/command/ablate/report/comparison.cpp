#include "comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace rimando::ablate {
namespace {

using Verdict = Difference::Verdict;

statistics::Repeats tallies_of(const System& system, const Settings& settings) {
  statistics::Repeats tallies;
  for (const Repeat* repeat : system.counted()) {
    tallies.push_back(repeat->tallies[settings.scoreboard.scorer_of(settings.metric)]);
  }
  return tallies;
}

std::vector<Difference> choose_pairs(const std::vector<System>& systems, const Settings& settings) {
  std::vector<std::size_t> scored;
  for (std::size_t system = 0; system < systems.size(); ++system) {
    if (systems[system].score) {
      scored.insert(systems[system].name == settings.baseline ? scored.begin() : scored.end(),
                    system);
    }
  }
  std::vector<Difference> pairs;
  for (std::size_t against = 0; against < (settings.all_pairs ? scored.size() : 1); ++against) {
    for (std::size_t system = against + 1; system < scored.size(); ++system) {
      pairs.push_back({scored[system], scored[against]});
    }
  }
  return pairs;
}

void judge(Comparison& comparison, const Settings& settings) {
  std::vector<double> p_values;
  std::ranges::transform(comparison.differences, std::back_inserter(p_values), &Difference::p);
  const std::vector<double> adjusted = statistics::holm(p_values);
  const double alpha = 1 - settings.level;
  const double least_wanted = alpha / static_cast<double>(adjusted.size());
  for (std::size_t index = 0; index < adjusted.size(); ++index) {
    Difference& difference = comparison.differences[index];
    difference.holm_p = adjusted[index];
    if (statistics::least_exact_p(comparison.documents) > least_wanted) {
      difference.verdict = Verdict::too_few_documents;
    } else if (1 / static_cast<double>(settings.draws.count + 1) > least_wanted) {
      difference.verdict = Verdict::too_few_samples;
    } else if (difference.holm_p <= alpha) {
      difference.verdict = difference.points > 0 ? Verdict::better : Verdict::worse;
    }
  }
}

}  // namespace

std::string_view to_string(Difference::Verdict verdict) {
  constexpr std::array names{"better", "worse", "no clear difference", "too few documents to tell",
                             "raise report.samples to tell"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::string_view to_string(Repeat::State state) {
  constexpr std::array names{"done", "not run", "failed"};
  return names.at(static_cast<std::size_t>(state));
}

std::vector<const Repeat*> System::counted(std::optional<double> share) const {
  std::vector<const Repeat*> done;
  for (const Repeat& repeat : repeats) {
    if (repeat.state == Repeat::State::done && (share ? repeat.share == *share : repeat.is_full)) {
      done.push_back(&repeat);
    }
  }
  return done;
}

std::vector<double> System::shares() const {
  std::set<double> distinct;
  for (const Repeat& repeat : repeats) {
    if (repeat.state == Repeat::State::done && repeat.seed) {
      distinct.insert(repeat.share);
    }
  }
  return {distinct.begin(), distinct.end()};
}

statistics::Spread spread_of(const std::vector<const Repeat*>& repeats, std::size_t figure) {
  std::vector<double> values(repeats.size());
  std::ranges::transform(repeats, values.begin(),
                         [&](const Repeat* repeat) { return repeat->figures[figure].f1; });
  return statistics::spread(values);
}

std::vector<Figure> mean_figures(const std::vector<const Repeat*>& repeats) {
  std::vector<Figure> means = repeats.front()->figures;
  for (std::size_t figure = 0; figure < means.size(); ++figure) {
    means[figure].f1 = spread_of(repeats, figure).mean;
    for (const auto side : {&Figure::recall, &Figure::precision}) {
      double sum = 0;
      for (const Repeat* repeat : repeats) {
        sum += (repeat->figures[figure].*side).value_or(0);
      }
      if (means[figure].*side) {
        means[figure].*side = sum / static_cast<double>(repeats.size());
      }
    }
  }
  return means;
}

Comparison compare(std::string corpus, std::vector<System> systems, const Settings& settings,
                   const Workers& workers) {
  Comparison comparison{.corpus = std::move(corpus), .systems = std::move(systems)};
  std::vector<statistics::Repeats> tallies;
  for (const System& system : comparison.systems) {
    for (const std::vector<Tally>& documents : tallies.emplace_back(tallies_of(system, settings))) {
      if (comparison.documents != 0 && comparison.documents != documents.size()) {
        throw Error({},
                    fmt::format("\"{}\" was tested on other documents than the rest", system.name));
      }
      comparison.documents = documents.size();
    }
  }

  const statistics::Metric metric = settings.scoreboard.metric(settings.metric);
  std::vector<std::vector<double>> resampled(tallies.size());
  workers.for_each(tallies.size(), [&](std::size_t index) {
    if (System& system = comparison.systems[index]; !tallies[index].empty()) {
      system.score = spread_of(system.counted(), settings.metric);
      resampled[index] = statistics::bootstrap(tallies[index], metric, settings.draws);
      system.interval = statistics::percentile_interval(resampled[index], settings.level);
    }
  });

  comparison.differences = choose_pairs(comparison.systems, settings);
  workers.for_each(comparison.differences.size(), [&](std::size_t index) {
    Difference& pair = comparison.differences[index];
    pair.points =
        comparison.systems[pair.system].score->mean - comparison.systems[pair.against].score->mean;
    std::vector<double> gaps(settings.draws.count);
    std::ranges::transform(resampled[pair.system], resampled[pair.against], gaps.begin(),
                           std::minus{});
    pair.interval = statistics::percentile_interval(std::move(gaps), settings.level);
    pair.p = statistics::randomisation_test(tallies[pair.system], tallies[pair.against], metric,
                                            settings.draws);
  });
  judge(comparison, settings);
  return comparison;
}

}  // namespace rimando::ablate
