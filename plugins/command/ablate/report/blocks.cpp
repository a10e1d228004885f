#include "blocks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace rimando::ablate {
namespace {

using tables::Cell;
using tables::Column;
using tables::Table;
using viewer::Chart;

const Column system_column{.heading = "System", .is_text = true};

std::string metric_label(const std::string& name) {
  static const std::map<std::string, std::string> labels{
      {"mentions", "Mentions"}, {"muc", "MUC"},     {"bcub", "B³"}, {"ceafm", "CEAF-m"},
      {"ceafe", "CEAF-e"},      {"blanc", "BLANC"}, {"lea", "LEA"}, {"mor", "MOR"},
      {"zero", "Zeros"},        {"conll", "CoNLL"}};
  return labels.contains(name) ? labels.at(name) : name;
}

std::string points(double value) { return fmt::format("{:.2f}", value); }

std::string signed_points(double value) {
  return std::abs(value) < 0.005 ? "0.00" : (value < 0 ? "−" : "+") + points(std::abs(value));
}

std::string with_spread(const statistics::Spread& spread) {
  return points(spread.mean) + (spread.deviation ? " ± " + points(*spread.deviation) : "");
}

std::string p_value(double p) { return p < 0.001 ? "<0.001" : fmt::format("{:.3f}", p); }

std::string full_setting(const System& system) {
  return system.setting +
         (system.folds > 0 ? fmt::format(", pooled over {} folds", system.folds) : "");
}

/// Empty when the variants differ in it.
std::string common_setting(const Comparison& comparison) {
  std::set<std::string> settings;
  for (const System& system : comparison.systems) {
    if (!system.setting.empty()) {
      settings.insert(full_setting(system));
    }
  }
  return settings.size() == 1 ? *settings.begin() : "";
}

class Blocks {
 public:
  Blocks(const Comparison& comparison, const Settings& settings)
      : comparison_(&comparison),
        settings_(&settings),
        metric_(metric_label(settings.scoreboard.names()[settings.metric]) + " F1"),
        interval_(fmt::format("{:g}% interval", 100 * settings.level)) {}

  [[nodiscard]] Table scores() const {
    Table table{.title = "Scores",
                .columns = {system_column,
                            {"Seeds"},
                            {metric_},
                            {interval_},
                            {"Training s"},
                            {"Words/s"},
                            {"Peak MB"}},
                .notes = {"Mean ± standard deviation over seeds; the interval is from a bootstrap "
                          "over documents."}};
    const bool settings_differ = common_setting(*comparison_).empty();
    for (const System& system : comparison_->systems) {
      table.rows.push_back(score_row(system));
      if (!system.response.empty()) {
        table.notes.push_back(system.name + ": predictions from a file, whatever it was given.");
      } else if (settings_differ && system.score) {
        table.notes.push_back(fmt::format("{}: {}.", system.name, full_setting(system)));
      }
    }
    constexpr std::size_t enough_documents = 20;
    if (comparison_->documents < enough_documents) {
      table.notes.push_back(fmt::format(
          "With fewer than {} documents, intervals come out too narrow.", enough_documents));
    }
    return table;
  }

  [[nodiscard]] Table differences() const {
    Table table{
        .title = "Differences in " + metric_,
        .columns = {system_column,
                    {.heading = "Against", .is_text = true},
                    {"Points"},
                    {interval_},
                    {"p"},
                    {"Holm's p"},
                    {.heading = "Verdict", .is_text = true}},
        .notes = {
            "Paired bootstrap and two-sided randomisation test over documents, of the means over "
            "seeds. They cover the luck of the documents, not that of the seeds."}};
    for (const Difference& pair : comparison_->differences) {
      table.rows.push_back(
          {name(pair.system), name(pair.against), signed_points(pair.points),
           signed_points(pair.interval.low) + " to " + signed_points(pair.interval.high),
           p_value(pair.p), p_value(pair.holm_p), std::string(to_string(pair.verdict))});
    }
    return table;
  }

  [[nodiscard]] Table metrics() const {
    Table table{.title = "Recall, precision and F1, as means over seeds"};
    for (const System& system : comparison_->systems) {
      if (!system.score || settings_->metrics.empty()) {
        continue;
      }
      const std::vector<Figure> figures = mean_figures(system.counted());
      table.columns = {system_column};
      std::vector<Cell>& row = table.rows.emplace_back(1, system.name);
      for (const std::size_t shown : settings_->metrics) {
        const Figure& figure = figures[shown];
        for (const auto& [heading, value] :
             {std::pair("R", figure.recall), std::pair("P", figure.precision),
              std::pair("F1", std::optional(figure.f1))}) {
          if (value) {
            table.columns.push_back({heading, metric_label(figure.name)});
            row.emplace_back(points(*value));
          }
        }
      }
    }
    return table;
  }

  [[nodiscard]] Table curve() const {
    Table table{.title = metric_ + " by the share of training documents",
                .columns = {system_column}};
    const std::set<double> shares = curve_shares();
    for (const double share : shares) {
      table.columns.push_back({fmt::format("{:g}%", 100 * share)});
    }
    for (const System& system : comparison_->systems) {
      if (!shares.empty() && !system.shares().empty()) {
        std::vector<Cell>& row = table.rows.emplace_back(1, system.name);
        for (const double share : shares) {
          const std::vector<const Repeat*> repeats = system.counted(share);
          row.emplace_back(repeats.empty() ? ""
                                           : with_spread(spread_of(repeats, settings_->metric)));
        }
      }
    }
    return table;
  }

  [[nodiscard]] Chart score_chart(Chart::Shape shape) const {
    const bool by_speed = shape == Chart::Shape::scatter;
    Chart chart{
        .shape = shape,
        .title =
            by_speed ? "Accuracy against speed" : fmt::format("{} with its {}", metric_, interval_),
        .x_label = by_speed ? "Words a CPU second" : "",
        .y_label = metric_,
        .note =
            by_speed
                ? "The whole pipeline on one thread and with no cache, on the opening documents "
                  "of the first test corpus."
                : ""};
    for (const System& system : comparison_->systems) {
      if (system.score && (!by_speed || system.speed > 0)) {
        chart.series.push_back(
            {system.name,
             {{system.speed, system.score->mean, system.interval.low, system.interval.high}}});
      }
    }
    return chart;
  }

  /// Against the baseline alone, so that a row is a system.
  [[nodiscard]] Chart difference_chart() const {
    Chart chart{.shape = Chart::Shape::differences, .y_label = "Points of " + metric_};
    for (const Difference& pair : comparison_->differences) {
      if (pair.against == comparison_->differences.front().against) {
        chart.title =
            fmt::format("Difference from {}, with its paired {}", name(pair.against), interval_);
        chart.series.push_back(
            {name(pair.system), {{0, pair.points, pair.interval.low, pair.interval.high}}});
      }
    }
    return chart;
  }

  [[nodiscard]] Chart curve_chart() const {
    Chart chart{.shape = Chart::Shape::lines,
                .title = "Learning curves",
                .x_label = "Training documents (%)",
                .y_label = metric_,
                .note = "Mean ± standard deviation over seeds."};
    for (const System& system : comparison_->systems) {
      viewer::Series series{system.name};
      for (const double share : system.shares()) {
        const auto [mean, deviation] = spread_of(system.counted(share), settings_->metric);
        series.points.push_back(
            {100 * share, mean, mean - deviation.value_or(0), mean + deviation.value_or(0)});
      }
      if (series.points.size() > 1) {
        chart.series.push_back(std::move(series));
      }
    }
    return chart;
  }

 private:
  [[nodiscard]] const std::string& name(std::size_t system) const {
    return comparison_->systems[system].name;
  }

  [[nodiscard]] std::set<double> curve_shares() const {
    std::set<double> all;
    for (const System& system : comparison_->systems) {
      if (const std::vector<double> shares = system.shares(); shares.size() > 1) {
        all.insert(shares.begin(), shares.end());
      }
    }
    return all;
  }

  static std::vector<Cell> score_row(const System& system) {
    const std::vector<const Repeat*> counted = system.counted();
    const auto planned =
        static_cast<std::size_t>(std::ranges::count(system.repeats, true, &Repeat::is_full));
    const std::string seeds = counted.size() == planned
                                  ? std::to_string(planned)
                                  : fmt::format("{} of {}", counted.size(), planned);
    if (!system.score) {
      return {system.name, seeds,
              std::string(to_string(std::ranges::max(system.repeats, {}, &Repeat::state).state))};
    }
    std::vector<Cell> row{system.name, system.response.empty() ? seeds : "",
                          with_spread(*system.score),
                          points(system.interval.low) + " to " + points(system.interval.high)};
    if (system.response.empty()) {
      double seconds = 0;
      double megabytes = 0;
      for (const Repeat* repeat : counted) {
        seconds += repeat->training_seconds / static_cast<double>(counted.size());
        megabytes = std::max(megabytes, repeat->peak_megabytes);
      }
      row.insert(row.end(), {fmt::format("{:.1f}", seconds),
                             system.speed > 0 ? fmt::format("{:.0f}", system.speed) : "",
                             fmt::format("{:.0f}", megabytes)});
    }
    return row;
  }

  const Comparison* comparison_;
  const Settings* settings_;
  std::string metric_;
  std::string interval_;
};

}  // namespace

std::string heading_of(const Comparison& comparison) {
  if (comparison.documents == 0) {
    return comparison.corpus;
  }
  const std::string setting = common_setting(comparison);
  return fmt::format("{}: {} document{}{}{}", comparison.corpus, comparison.documents,
                     comparison.documents == 1 ? "" : "s", setting.empty() ? "" : ", ", setting);
}

std::vector<viewer::Block> blocks_of(const Comparison& comparison, const Settings& settings) {
  const Blocks make(comparison, settings);
  std::vector<viewer::Block> blocks{make.scores(),      make.score_chart(Chart::Shape::intervals),
                                    make.differences(), make.difference_chart(),
                                    make.metrics(),     make.score_chart(Chart::Shape::scatter),
                                    make.curve_chart(), make.curve()};
  std::erase_if(blocks, [](const viewer::Block& block) {
    const auto* table = std::get_if<Table>(&block);
    return table != nullptr ? table->rows.empty() : std::get<Chart>(block).series.empty();
  });
  return blocks;
}

}  // namespace rimando::ablate
