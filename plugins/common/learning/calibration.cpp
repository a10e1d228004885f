#include "common/learning/calibration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include "rimando/weights.hpp"

namespace rimando::learning {
namespace {

/// Keeps the slope from magnifying scores that differ only by rounding.
constexpr double ridge = 0.01;

struct Line {
  double slope = 0;
  double intercept = 0;
};

/// The cross-entropy of a sigmoid over the scores.
class Loss {
 public:
  Loss(std::span<const float> scores, const Samples& samples) : scores_(scores) {
    const auto positives = static_cast<double>(count_positives(samples));
    const double negatives = static_cast<double>(samples.size()) - positives;
    prior_ = std::log((positives + 1) / (negatives + 1));
    // Targets short of 0 and 1 keep the odds finite where the scores part the classes.
    for (const Sample* sample : samples) {
      targets_.push_back(sample->positive ? 1 - 1 / (positives + 2) : 1 / (negatives + 2));
    }
  }

  [[nodiscard]] Line flat() const { return {0, prior_}; }

  [[nodiscard]] double at(Line line) const {
    double sum = ridge * line.slope * line.slope / 2;
    for (std::size_t index = 0; index < scores_.size(); ++index) {
      const double odds = line.slope * scores_[index] + line.intercept;
      sum += std::max(odds, 0.0) + std::log1p(std::exp(-std::abs(odds))) - targets_[index] * odds;
    }
    return sum;
  }

  [[nodiscard]] Line newton_step(Line line) const {
    Line gradient{ridge * line.slope, 0};
    Line curvature{ridge, 1e-9};
    double mixed = 0;
    for (std::size_t index = 0; index < scores_.size(); ++index) {
      const double score = scores_[index];
      const double chance = 1 / (1 + std::exp(-line.slope * score - line.intercept));
      const double variance = chance * (1 - chance);
      gradient.slope += (chance - targets_[index]) * score;
      gradient.intercept += chance - targets_[index];
      curvature.slope += variance * score * score;
      curvature.intercept += variance;
      mixed += variance * score;
    }
    const double determinant = curvature.slope * curvature.intercept - mixed * mixed;
    return {(mixed * gradient.intercept - curvature.intercept * gradient.slope) / determinant,
            (mixed * gradient.slope - curvature.slope * gradient.intercept) / determinant};
  }

 private:
  std::span<const float> scores_;
  std::vector<double> targets_;
  double prior_ = 0;
};

}  // namespace

Calibration Calibration::read(BinaryReader& reader) {
  const std::vector<float> numbers = read_weights(reader);
  reader.require(numbers.size() == 2, "its calibration is not two numbers");
  return {numbers[0], numbers[1]};
}

/// Newton's method with backtracking, as Lin, Lin and Weng (2007) advise.
Calibration fit_sigmoid(std::span<const float> scores, const Samples& samples) {
  const Loss loss(scores, samples);
  Line line = loss.flat();
  double least = loss.at(line);
  bool has_gained = true;
  for (int iteration = 0; iteration < 100 && has_gained; ++iteration) {
    const Line step = loss.newton_step(line);
    has_gained = false;
    for (int halvings = 0; halvings < 12 && !has_gained; ++halvings) {
      const Line next{line.slope + std::ldexp(step.slope, -halvings),
                      line.intercept + std::ldexp(step.intercept, -halvings)};
      if (const double reached = loss.at(next); reached < least * (1 - 1e-10)) {
        line = next;
        least = reached;
        has_gained = true;
      }
    }
  }
  // A model that does worse than chance knows nothing, and turning it round would not help.
  line = line.slope < 0 ? loss.flat() : line;
  return {static_cast<float>(line.slope), static_cast<float>(line.intercept)};
}

Calibration calibrate(const Samples& samples, std::size_t folds, const Fit& fit) {
  const std::size_t positives = count_positives(samples);
  const std::array totals{samples.size() - positives, positives};
  folds = std::min(folds, std::ranges::min(totals));
  // Each class is cut into stretches, since neighbours come from one document and are too alike.
  std::vector<std::size_t> fold_of;
  std::array<std::size_t, 2> seen{};
  for (const Sample* sample : samples) {
    const std::size_t label = sample->positive ? 1 : 0;
    fold_of.push_back(seen[label]++ * folds / totals[label]);
  }
  std::vector<float> scores(samples.size());
  for (std::size_t fold = 0; fold < folds; ++fold) {
    Samples others;
    for (std::size_t index = 0; index < samples.size(); ++index) {
      if (fold_of[index] != fold || folds == 1) {
        others.push_back(samples[index]);
      }
    }
    const Model model = fit(others);
    for (std::size_t index = 0; index < samples.size(); ++index) {
      if (fold_of[index] == fold) {
        scores[index] = model(samples[index]->features);
      }
    }
  }
  return fit_sigmoid(scores, samples);
}

}  // namespace rimando::learning
