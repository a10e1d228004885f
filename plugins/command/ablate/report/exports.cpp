#include "exports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "common/tables/table.hpp"

namespace rimando::ablate {
namespace {

using Json = nlohmann::ordered_json;
using tables::csv_text;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

template <class T>
std::string or_blank(const std::optional<T>& value) {
  return value ? fmt::to_string(*value) : "";
}

/// Costs are 0 where nobody measured them.
std::optional<double> measured(double value) {
  return value > 0 ? std::optional(value) : std::nullopt;
}

std::optional<double> training_seconds(const Repeat& repeat) {
  return repeat.seed && repeat.state == Repeat::State::done ? std::optional(repeat.training_seconds)
                                                            : std::nullopt;
}

Json figures_to_json(const std::vector<Figure>& figures) {
  return Json::parse(rimando::to_json(figures));
}

Json system_to_json(const System& system, const Settings& settings) {
  Json json{{"name", system.name},
            {"from_file", !system.response.empty()},
            {"setting", system.setting},
            {"folds", system.folds},
            {"words_per_second", or_null(measured(system.speed))}};
  if (system.score) {
    json["mean"] = system.score->mean;
    json["deviation"] = or_null(system.score->deviation);
    json["interval"] = {system.interval.low, system.interval.high};
    json["scores"] = figures_to_json(mean_figures(system.counted()));
  }
  for (const Repeat& repeat : system.repeats) {
    json["repeats"].push_back({{"seed", or_null(repeat.seed)},
                               {"share", repeat.share},
                               {"status", to_string(repeat.state)},
                               {"training_seconds", or_null(training_seconds(repeat))},
                               {"peak_megabytes", or_null(measured(repeat.peak_megabytes))},
                               {"scores", figures_to_json(repeat.figures)}});
  }
  if (const std::vector<double> shares = system.shares(); shares.size() > 1) {
    for (const double share : shares) {
      const auto [mean, deviation] = spread_of(system.counted(share), settings.metric);
      json["curve"].push_back(
          {{"share", share}, {"mean", mean}, {"deviation", or_null(deviation)}});
    }
  }
  return json;
}

}  // namespace

std::string to_csv(const std::vector<Comparison>& comparisons, const Settings& settings) {
  const std::vector<Figure> kinds = settings.scoreboard.figures(
      std::vector<std::vector<Tally>>(settings.scoreboard.choices().size()));
  std::string text =
      "test,corpus,documents,system,setting,folds,share,seed,status,training_seconds,"
      "peak_megabytes,words_per_second";
  for (const Figure& figure : kinds) {
    text += figure.recall ? fmt::format(",{0}_recall,{0}_precision,{0}_f1", figure.name)
                          : "," + figure.name;
  }
  text += '\n';
  for (std::size_t test = 0; test < comparisons.size(); ++test) {
    const Comparison& comparison = comparisons[test];
    for (const System& system : comparison.systems) {
      for (const Repeat& repeat : system.repeats) {
        text += fmt::format(
            "{},{},{},{},{},{},{},{},{},{},{},{}", test + 1, csv_text(comparison.corpus),
            comparison.documents, csv_text(system.name), csv_text(system.setting), system.folds,
            repeat.share, or_blank(repeat.seed), to_string(repeat.state),
            or_blank(training_seconds(repeat)), or_blank(measured(repeat.peak_megabytes)),
            or_blank(measured(system.speed)));
        for (const Figure& figure : repeat.figures) {
          text += figure.recall ? fmt::format(",{},{}", *figure.recall, or_blank(figure.precision))
                                : "";
          text += fmt::format(",{}", figure.f1);
        }
        for (std::size_t missing = repeat.figures.size(); missing < kinds.size(); ++missing) {
          text += kinds[missing].recall ? ",,," : ",";
        }
        text += '\n';
      }
    }
  }
  return text;
}

Json to_json(const Comparison& comparison, const Settings& settings) {
  Json json{{"corpus", comparison.corpus},
            {"documents", comparison.documents},
            {"systems", Json::array()},
            {"differences", Json::array()}};
  for (const System& system : comparison.systems) {
    json["systems"].push_back(system_to_json(system, settings));
  }
  for (const Difference& pair : comparison.differences) {
    json["differences"].push_back({{"system", comparison.systems[pair.system].name},
                                   {"against", comparison.systems[pair.against].name},
                                   {"points", pair.points},
                                   {"interval", {pair.interval.low, pair.interval.high}},
                                   {"p", pair.p},
                                   {"holm_p", pair.holm_p},
                                   {"verdict", to_string(pair.verdict)}});
  }
  return json;
}

Json runs_to_json(const Grid& grid, const Records& records) {
  Json runs = Json::array();
  for (std::size_t index = 0; index < records.size(); ++index) {
    const Run& run = grid.runs()[index];
    const std::optional<Record>& record = records[index];
    Json& json = runs.emplace_back(Json{{"name", run.name},
                                        {"variant", grid.variants()[run.variant].name},
                                        {"folder", run.folder},
                                        {"status", to_string(Repeat::State::not_run)}});
    if (is_done(record)) {
      json["status"] = to_string(Repeat::State::done);
      json["seconds"] = record->seconds;
    } else if (record) {
      json["status"] = to_string(Repeat::State::failed);
      json["error"] = record->failure;
    }
  }
  return runs;
}

}  // namespace rimando::ablate
