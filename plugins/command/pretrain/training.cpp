#include "training.hpp"

#include <c10/core/GradMode.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>

#include "common/neural/training/checkpoint.hpp"
#include "common/neural/training/optimiser.hpp"
#include "models.hpp"
#include "rimando/log.hpp"

namespace rimando::pretrain {
namespace {

using neural::to_floats;

constexpr std::string_view costly_options = R"("batch", and raise "accumulate" to match)";
/// A GPU is waited for only once in so many steps.
constexpr int steps_between_looks = 64;

class Tally {
 public:
  void add(double loss, double right, double cases = 1) {
    loss_ += loss;
    right_ += right;
    cases_ += cases;
  }
  [[nodiscard]] double cases() const { return std::max(cases_, 1.0); }
  [[nodiscard]] Score score() const {
    return {static_cast<float>(loss_ / cases()), static_cast<float>(right_ / cases())};
  }

 private:
  double loss_ = 0;
  double right_ = 0;
  double cases_ = 0;
};

float sum_of(const Tensor& values) { return to_floats(values.sum()).front(); }

/// The best that can be done without reading, when `share` of the pieces are replaced.
Score blind_score(double share) {
  const auto surprise = [](double chance) { return chance > 0 ? -chance * std::log(chance) : 0; };
  return {static_cast<float>(surprise(share) + surprise(1 - share)),
          static_cast<float>(std::max(share, 1 - share))};
}

class Run {
 public:
  explicit Run(const Job& job)
      : job_(&job),
        options_(job.options),
        steps_(job.blueprint->steps()),
        log_frequencies_(
            job.examples->log_frequencies(job.blueprint->network().architecture.vocabulary)),
        held_out_(job.examples->held_out_batches()),
        parameters_(job.device->where(), options_->seed),
        models_(*job.blueprint, *options_, log_frequencies_, parameters_),
        optimiser_(parameters_, {.rate = options_->rate,
                                 .warmup = options_->warmup,
                                 .weight_decay = options_->weight_decay,
                                 .clip = options_->clip}),
        file_(job.checkpoints, job.fingerprint, "step") {}

  Result complete() {
    if (const std::optional<neural::Snapshot> snapshot = file_.read()) {
      step_ = snapshot->standing.epochs;
      history_.resize(1 + (step_ + every() - 1) / every());
      neural::restore(state(), snapshot->content);
      log::info(fmt::format("{}: resuming after step {}", file_.path().string(), step_));
    } else {
      history_.push_back(measure());
    }
    log::Progress progress("learning", steps_ - step_);
    while (step_ < steps_) {
      learn_until(step_of(history_.size()), progress);
    }
    models_.save();

    Result result;
    for (const neural::Parameter& parameter : parameters_.all()) {
      result.parameters += parameter.value.numel();
    }
    for (const Figures& figures : history_) {
      result.reports.push_back({step_of(result.reports.size()), figures});
    }
    return result;
  }

 private:
  [[nodiscard]] std::size_t every() const { return options_->report_every; }
  [[nodiscard]] int step_of(std::size_t report) const {
    return static_cast<int>(std::min<std::size_t>(report * every(), steps_));
  }

  /// What a checkpoint holds.
  [[nodiscard]] std::vector<neural::Parameter> state() {
    std::vector<neural::Parameter> tensors = parameters_.all();
    std::ranges::copy(optimiser_.state(), std::back_inserter(tensors));
    constexpr std::int64_t columns = sizeof(Figures) / sizeof(float);
    tensors.push_back({"history", at::from_blob(history_.data(), {std::ssize(history_), columns})});
    return tensors;
  }

  /// Ends with a checkpoint and a report.
  void learn_until(int last, log::Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    const int first = step_;
    const Tensor sums = at::zeros({2}, job_->device->where());
    float mean_loss = 0;
    while (step_ < last) {
      learn_step(sums);
      ++step_;
      if (job_->device->is_cpu() || step_ % steps_between_looks == 0 || step_ == last) {
        const std::vector<float> seen = to_floats(sums);
        require_finite(seen[0], "the loss");
        require_finite(seen[1], "the gradient");
        mean_loss = seen[0] / static_cast<float>(step_ - first);
      }
      progress.advance(1, mean_loss > 0 ? fmt::format("loss {:.4g}", mean_loss) : "");
    }
    // No training loss has yet shown what the last update did.
    for (const neural::Parameter& weight : parameters_.all()) {
      require_finite(sum_of(weight.value.detach().square()), "a weight");
    }
    history_.push_back(measure());
    history_.back().training_loss = mean_loss;
    file_.write({{.epochs = step_}, neural::to_stored(state())});
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    const std::string held_out = describe(history_.back(), *options_);
    log::info(fmt::format("step {} of {}: loss {:.4g}, {:.1f} s{}{}", step_, steps_, mean_loss,
                          spent.count(), held_out.empty() ? "" : "; ", held_out));
  }

  /// Adds the loss and the gradient's norm to `sums`.
  void learn_step(const Tensor& sums) {
    const std::uint64_t batches = options_->accumulate;
    for (std::uint64_t number = step_ * batches; number < (step_ + 1) * batches; ++number) {
      neural::Noise noise(mix(mix(hash("dropout"), options_->seed), number));
      const Tensor loss =
          models_.run(job_->examples->training_batch(number), noise).loss.div(options_->accumulate);
      job_->device->in_float32([&] {
        sums[0].add_(loss.detach());
        loss.backward();
      });
    }
    // At the middle of the step, so that neither end of training has a rate of 0.
    job_->device->in_float32([&] { sums[1].add_(optimiser_.update((step_ + 0.5) / steps_)); });
  }

  [[nodiscard]] Figures measure() const {
    const c10::NoGradGuard no_gradients;
    const auto commonest = std::ranges::max_element(log_frequencies_) - log_frequencies_.begin();
    Tally masked;
    Tally by_frequency;
    Tally replaced;
    double replacements = 0;
    for (const Batch& batch : held_out_) {
      neural::Noise none;
      const Outcome outcome = models_.run(batch, none);
      const std::vector<float> losses = to_floats(outcome.masked_losses);
      const Tensor guesses = outcome.log_probabilities.argmax(1).cpu();
      for (std::size_t index = 0; index < batch.chosen.size(); ++index) {
        // A piece that is left in view would flatter the network.
        if (batch.shown(batch.chosen[index]) == job_->examples->alphabet().mask) {
          const std::int64_t answer = batch.answers[index];
          masked.add(losses[index],
                     guesses.const_data_ptr<std::int64_t>()[index] == answer ? 1 : 0);
          by_frequency.add(-log_frequencies_[answer], commonest == answer ? 1 : 0);
        }
      }
      if (outcome.replaced.defined()) {
        replaced.add(sum_of(outcome.replaced_losses),
                     sum_of(outcome.log_odds.gt(0).eq(outcome.replaced.gt(0))),
                     static_cast<double>(outcome.replaced.numel()));
        replacements += sum_of(outcome.replaced);
      }
    }
    require_finite(masked.score().loss + replaced.score().loss, "the held-out loss");
    return {.masked = masked.score(),
            .masked_baseline = by_frequency.score(),
            .replaced = replaced.score(),
            .replaced_baseline = blind_score(replacements / replaced.cases())};
  }

  void require_finite(float value, std::string_view what) const {
    if (!std::isfinite(value)) {
      throw Error({},
                  fmt::format("{} is not a finite number at step {}{}", what, step_,
                              history_.size() > 1 ? "; the last good checkpoint is kept" : ""),
                  step_ == 0 ? "the weights to start from are damaged; get them again"
                             : R"(lower "rate", or raise "warmup")");
    }
  }

  const Job* job_;
  const Options* options_;
  int steps_;
  int step_ = 0;
  std::vector<float> log_frequencies_;
  std::vector<Batch> held_out_;
  neural::Parameters parameters_;
  Models models_;
  neural::Optimiser optimiser_;
  neural::CheckpointFile file_;
  std::vector<Figures> history_;
};

std::string beside(const Score& score, const Score& baseline, std::string_view name) {
  return fmt::format("{:.4f}, {:.2f}% right ({} {:.4f}, {:.2f}%)", score.loss, 100 * score.accuracy,
                     name, baseline.loss, 100 * baseline.accuracy);
}

}  // namespace

Result train(const Job& job) {
  Result result;
  job.device->learn(costly_options, job.threads, [&] { result = Run(job).complete(); });
  return result;
}

std::string describe(const Figures& figures, const Options& options) {
  if (options.held_out == 0) {
    return {};
  }
  std::string line =
      "held out: masked " + beside(figures.masked, figures.masked_baseline, "by frequency");
  if (options.detects_replacements()) {
    line += ", replaced " + beside(figures.replaced, figures.replaced_baseline, "blind");
  }
  return line;
}

}  // namespace rimando::pretrain
