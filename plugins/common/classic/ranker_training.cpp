#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "common/classic/ranker.hpp"
#include "common/classic/ranker_math.hpp"
#include "rimando/log.hpp"
#include "rimando/random.hpp"

namespace rimando::classic {

void Lessons::add(const Question& question, std::span<const std::uint32_t> correct, Hash source) {
  lessons_.push_back({vectors_.size(), question.options().size() + 1, question.views});
  add(question.shared, correct.empty(), source);
  for (std::uint32_t option = 0; option < question.options().size(); ++option) {
    add(question.options()[option], std::ranges::count(correct, option) > 0, source);
  }
}

void Lessons::add(const FeatureVector& features, bool correct, Hash source) {
  constexpr std::size_t most_sources = 16;
  vectors_.push_back({values_.size(), correct});
  for (const FeatureVector::Item& item : features.items()) {
    const std::uint32_t row = index_.insert(item.key);
    sources_.resize(index_.keys().size());
    std::vector<Hash>& sources = sources_[row];
    if (sources.size() < most_sources && std::ranges::count(sources, source) == 0) {
      sources.push_back(source);
    }
    values_.push_back({row, item.value});
  }
}

/// AdaGrad, one lesson at a time. The result is the mean of the weights after the later epochs, or
/// for a perceptron after every step.
class RankerTrainer {
 public:
  RankerTrainer(const Lessons& lessons, const RankerSettings& settings)
      : lessons_(&lessons),
        settings_(settings),
        width_(settings.views + settings.hidden),
        random_(settings.seed) {
    for (std::size_t row = 0; row < lessons.sources_.size(); ++row) {
      rows_.push_back(lessons.sources_[row].size() < settings.min_sources
                          ? KeyIndex::absent
                          : index_.insert(lessons.index_.keys()[row]));
    }
    // The last two rows hold the output weights of an option and of none.
    const std::size_t rows = index_.keys().size() + 2;
    weights_.resize(rows * width_);
    squares_.assign(rows * width_, settings.perceptron ? 0 : first_square);
    gradients_.resize(rows * width_);
    touched_in_.resize(rows);
    for (std::size_t row = 0; row < rows; ++row) {
      const float spread = row + 2 < rows ? 0.05F : 0.5F;
      for (std::size_t column = settings.views; column < width_; ++column) {
        weights_[row * width_ + column] = spread * (2 * random_.uniform() - 1);
      }
    }
  }

  void train(log::Progress& progress) {
    std::vector<std::size_t> order(lessons_->lessons_.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<float> mean(weights_.size());
    const int averaged = (settings_.epochs + 1) / 2;
    for (int epoch = 0; epoch < settings_.epochs; ++epoch) {
      random_.shuffle(order);
      for (const std::size_t lesson : order) {
        learn(lessons_->lessons_[lesson]);
      }
      if (epoch >= settings_.epochs - averaged) {
        for (std::size_t index = 0; index < mean.size(); ++index) {
          mean[index] += weights_[index] / static_cast<float>(averaged);
        }
      }
      progress.advance();
    }
    if (settings_.perceptron) {
      std::ranges::transform(weights_, squares_, mean.begin(), [&](float last, float dated) {
        return last - dated / static_cast<float>(std::max<std::size_t>(step_, 1));
      });
    }
    weights_ = std::move(mean);
  }

  /// The mean of the members' scores as one ranker: their linear weights are averaged, and their
  /// hidden units stand side by side.
  static Ranker join(std::span<RankerTrainer> members) {
    const std::size_t views = members.front().settings_.views;
    const float share = 1 / static_cast<float>(members.size());
    Ranker ranker;
    ranker.views_ = views;
    ranker.index_ = members.front().index_;
    for (RankerTrainer& member : members) {
      const auto scaled = [&](float weight) { return weight * share; };
      std::ranges::transform(member.output(false), std::back_inserter(ranker.output_), scaled);
      std::ranges::transform(member.output(true), std::back_inserter(ranker.none_output_), scaled);
    }
    std::vector<float> joined;
    for (std::size_t row = 0; row < ranker.index_.keys().size(); ++row) {
      joined.assign(views, 0);
      for (RankerTrainer& member : members) {
        const std::span own = member.row_of(member.weights_, row);
        add_scaled(std::span(joined).first(views), own, share);
        std::ranges::copy(own.subspan(views), std::back_inserter(joined));
      }
      append_quantised(joined, ranker);
    }
    return ranker;
  }

 private:
  static constexpr float first_square = 0.1F;

  [[nodiscard]] std::uint32_t output_row(bool none) const {
    return static_cast<std::uint32_t>(touched_in_.size()) - (none ? 1 : 2);
  }
  std::span<float> row_of(std::vector<float>& table, std::size_t row) const {
    return std::span(table).subspan(row * width_, width_);
  }
  std::span<float> output(bool none) {
    return row_of(weights_, output_row(none)).subspan(settings_.views);
  }

  static void add_scaled(std::span<float> target, std::span<const float> source, float scale) {
    float* __restrict to = target.data();
    const float* __restrict from = source.data();
    for (std::size_t column = 0; column < target.size(); ++column) {
      to[column] += scale * from[column];
    }
  }

  /// A feature is dropped from all the options of a lesson or from none.
  template <class Visit>
  void for_each_row(std::size_t vector, const Visit& visit) const {
    const auto& vectors = lessons_->vectors_;
    const std::size_t end =
        vector + 1 < vectors.size() ? vectors[vector + 1].begin : lessons_->values_.size();
    const auto kept_from = static_cast<std::uint32_t>(settings_.dropout * 0x1p16F);
    const float boost = 1 / (1 - settings_.dropout);
    for (std::size_t index = vectors[vector].begin; index < end; ++index) {
      const Lessons::Value& value = lessons_->values_[index];
      const std::uint32_t row = rows_[value.row];
      if (row != KeyIndex::absent && (mix(dropout_seed_, row) & 0xFFFFU) >= kept_from) {
        visit(row, value.value * boost);
      }
    }
  }

  void learn(const Lessons::Lesson& lesson) {
    ++step_;
    dropout_seed_ = random_.next();
    forward(lesson);
    if (settings_.perceptron) {
      find_perceptron_slopes(lesson);
    } else {
      find_likelihood_slopes(lesson);
    }
    shared_gradient_.assign(width_, 0);
    for (std::size_t option = 0; option < lesson.vectors; ++option) {
      // Most options are plainly wrong, and skipping them saves most of the work.
      if (std::abs(slopes_[option]) > 2e-3F) {
        backward(lesson, option, slopes_[option]);
      }
    }
    for_each_row(lesson.first_vector, [&](std::uint32_t row, float value) {
      add_scaled(gradient_of(row), shared_gradient_, value);
    });
    if (settings_.perceptron) {
      update_perceptron();
    } else {
      update();
    }
  }

  [[nodiscard]] bool is_correct(const Lessons::Lesson& lesson, std::size_t option) const {
    return lessons_->vectors_[lesson.first_vector + option].correct;
  }

  void find_likelihood_slopes(const Lessons::Lesson& lesson) {
    right_scores_.clear();
    for (std::size_t option = 0; option < lesson.vectors; ++option) {
      if (is_correct(lesson, option)) {
        right_scores_.push_back(scores_[option]);
      }
    }
    const float all = log_sum_exp(scores_);
    const float right = log_sum_exp(right_scores_);
    slopes_.clear();
    for (std::size_t option = 0; option < lesson.vectors; ++option) {
      slopes_.push_back(std::exp(scores_[option] - all) -
                        (is_correct(lesson, option) ? std::exp(scores_[option] - right) : 0));
    }
  }

  /// The best right option must beat the best wrong one by a margin.
  void find_perceptron_slopes(const Lessons::Lesson& lesson) {
    constexpr float margin = 4;
    std::array<std::optional<std::size_t>, 2> best;
    auto& [wrong, right] = best;
    for (std::size_t option = 0; option < lesson.vectors; ++option) {
      std::optional<std::size_t>& rival = is_correct(lesson, option) ? right : wrong;
      if (!rival || scores_[option] > scores_[*rival]) {
        rival = option;
      }
    }
    slopes_.assign(lesson.vectors, 0);
    if (wrong && right && scores_[*wrong] + margin > scores_[*right]) {
      slopes_[*wrong] = 1;
      slopes_[*right] = -1;
    }
  }

  /// `squares_` sums each change times its step, from which the mean follows.
  void update_perceptron() {
    for (const std::uint32_t row : touched_) {
      const std::span gradients = row_of(gradients_, row);
      add_scaled(row_of(weights_, row), gradients, -settings_.rate);
      add_scaled(row_of(squares_, row), gradients, -settings_.rate * static_cast<float>(step_ - 1));
      std::ranges::fill(gradients, 0.0F);
    }
    touched_.clear();
  }

  void forward(const Lessons::Lesson& lesson) {
    sums_.assign(lesson.vectors * width_, 0);
    scores_.clear();
    for (std::size_t option = 0; option < lesson.vectors; ++option) {
      const std::span sums = row_of(sums_, option);
      for_each_row(lesson.first_vector + option, [&](std::uint32_t row, float value) {
        add_scaled(sums, row_of(weights_, row), value);
      });
      const std::span<float> shared = option == 0 ? std::span<float>() : row_of(sums_, 0);
      scores_.push_back(score_of(sums, shared, lesson.views, output(option == 0)));
    }
  }

  void backward(const Lessons::Lesson& lesson, std::size_t option, float slope) {
    const bool none = option == 0;
    own_gradient_.assign(width_, 0);
    own_gradient_[0] = slope;
    for (const std::uint8_t view : lesson.views) {
      own_gradient_[view] = slope;
    }
    const std::span output_gradient = gradient_of(output_row(none));
    for (std::size_t column = settings_.views; column < width_; ++column) {
      const float input = sums_[column] + (none ? 0 : sums_[option * width_ + column]);
      if (input > 0) {
        own_gradient_[column] = slope * weights_[output_row(none) * width_ + column];
        output_gradient[column] += slope * input;
      }
    }
    const std::size_t first_shared = none ? 0 : settings_.views;
    add_scaled(std::span(shared_gradient_).subspan(first_shared),
               std::span(own_gradient_).subspan(first_shared), 1);
    if (!none) {
      for_each_row(lesson.first_vector + option, [&](std::uint32_t row, float value) {
        add_scaled(gradient_of(row), own_gradient_, value);
      });
    }
  }

  std::span<float> gradient_of(std::uint32_t row) {
    if (std::exchange(touched_in_[row], step_) != step_) {
      touched_.push_back(row);
    }
    return row_of(gradients_, row);
  }

  void update() {
    const float rate = settings_.rate;
    const float decay = settings_.decay;
    for (const std::uint32_t row : touched_) {
      float* __restrict weights = row_of(weights_, row).data();
      float* __restrict squares = row_of(squares_, row).data();
      float* __restrict gradients = row_of(gradients_, row).data();
      for (std::size_t column = 0; column < width_; ++column) {
        const float gradient = gradients[column] + decay * weights[column];
        squares[column] += gradient * gradient;
        weights[column] -= rate * gradient / std::sqrt(squares[column]);
        gradients[column] = 0;
      }
    }
    touched_.clear();
  }

  static void append_quantised(std::span<const float> row, Ranker& ranker) {
    float largest = 1e-12F;
    for (const float weight : row) {
      largest = std::max(largest, std::abs(weight));
    }
    ranker.scales_.push_back(largest / INT8_MAX);
    for (const float weight : row) {
      ranker.weights_.push_back(
          static_cast<std::int8_t>(std::lround(weight / ranker.scales_.back())));
    }
  }

  const Lessons* lessons_;
  RankerSettings settings_;
  std::size_t width_;
  Random random_;
  KeyIndex index_;
  /// From the lessons' rows to the ranker's.
  std::vector<std::uint32_t> rows_;
  /// Each [rows, width].
  std::vector<float> weights_;
  std::vector<float> squares_;
  std::vector<float> gradients_;
  std::vector<std::size_t> touched_in_;
  std::vector<std::uint32_t> touched_;
  std::size_t step_ = 0;
  Hash dropout_seed_ = 0;
  /// [options + 1, width], the shared features first.
  std::vector<float> sums_;
  std::vector<float> scores_;
  std::vector<float> right_scores_;
  std::vector<float> slopes_;
  std::vector<float> own_gradient_;
  std::vector<float> shared_gradient_;
};

Ranker Ranker::train(const Lessons& lessons, const RankerSettings& settings,
                     const Workers& workers) {
  if (settings.views + settings.hidden * settings.members > widest_row) {
    throw ConfigError("hidden times members may be at most " +
                      std::to_string(widest_row - settings.views));
  }
  std::vector<RankerTrainer> members;
  members.reserve(settings.members);
  for (RankerSettings own = settings; members.size() < settings.members;
       own.seed = mix(own.seed, 1)) {
    members.emplace_back(lessons, own);
  }
  log::Progress progress("learning", settings.epochs * settings.members);
  workers.for_each(members.size(), [&](std::size_t member) { members[member].train(progress); });
  return RankerTrainer::join(members);
}

}  // namespace rimando::classic
