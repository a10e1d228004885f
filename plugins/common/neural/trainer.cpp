#include "common/neural/trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <utility>

#include "common/neural/training/checkpoint.hpp"
#include "common/neural/training/dev_score.hpp"
#include "common/neural/training/optimiser.hpp"
#include "rimando/log.hpp"

namespace rimando::neural {
namespace {

/// The bar's unit, since epochs may differ in steps.
constexpr std::size_t ticks_per_epoch = 10000;
/// A GPU is waited for only once in so many steps.
constexpr std::size_t steps_between_looks = 64;

Hash with_shapes(Hash identity, const Parameters& parameters) {
  for (const Parameter& parameter : parameters.all()) {
    identity = mix(identity, hash(parameter.name));
    for (const std::int64_t size : parameter.value.sizes()) {
      identity = mix(identity, size);
    }
  }
  return identity;
}

class Run {
 public:
  Run(Course& course, const TrainingJob& job, Training& training)
      : course_(&course),
        job_(&job),
        training_(&training),
        file_(training.checkpoints(),
              fingerprint(
                  job.options, job.examples, training.seed(),
                  with_shapes(mix(job.identity, job.device->arithmetic()), *job.parameters))) {}

  void complete() {
    on_device([&] { begin(); });
    log::Progress progress("learning", (job_->options.epochs - standing_.epochs) * ticks_per_epoch);
    while (!standing_.finished) {
      const auto start = std::chrono::steady_clock::now();
      std::string figures = fmt::format("loss {:.4g}", learn_epoch(progress));
      ++standing_.epochs;
      if (!job_->examples.dev.empty()) {
        const double score =
            dev_score(*job_->encoder, job_->examples.dev, *job_->context, training_->workers());
        figures += fmt::format(", dev CoNLL {:.2f}", score);
        on_device([&] { keep_if_best(score); });
      }
      on_device([&] { close_epoch(); });
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
      log::info(fmt::format("epoch {} of {}: {}, {:.1f} s", standing_.epochs, job_->options.epochs,
                            figures, spent.count()));
    }
    if (standing_.best_epoch > 0) {
      log::info(fmt::format("keeping epoch {}, with dev CoNLL {:.2f}", standing_.best_epoch,
                            standing_.best_score));
    }
  }

 private:
  [[nodiscard]] const std::vector<Parameter>& weights() const { return job_->parameters->all(); }

  void on_device(const std::function<void()>& work) const {
    job_->device->learn(job_->costly_options, training_->workers().size(), work);
  }

  /// What a checkpoint holds.
  [[nodiscard]] std::vector<Parameter> state() const {
    std::vector<Parameter> tensors = weights();
    if (!standing_.finished) {
      std::ranges::copy(optimiser_->state(), std::back_inserter(tensors));
      std::ranges::copy(best_, std::back_inserter(tensors));
    }
    return tensors;
  }

  void begin() {
    optimiser_.emplace(*job_->parameters, job_->options);
    if (job_->options.patience > 0 && !job_->examples.dev.empty()) {
      for (const Parameter& weight : weights()) {
        best_.push_back({"best/" + weight.name, at::zeros(weight.value.sizes())});
      }
    }
    if (const std::optional<Snapshot> checkpoint = file_.read()) {
      standing_ = checkpoint->standing;
      restore(state(), checkpoint->content);
      log::info(standing_.finished
                    ? fmt::format("{}: taking the weights of this finished run; remove it to "
                                  "train again",
                                  file_.path().string())
                    : fmt::format("{}: resuming after epoch {}", file_.path().string(),
                                  standing_.epochs));
    }
  }

  /// Gives the mean loss.
  double learn_epoch(log::Progress& progress) {
    const Hash seed = mix(training_->seed(), standing_.epochs);
    Random random(mix(seed, hash("plan")));
    const std::size_t steps = course_->plan_epoch(random);
    sums_ = at::zeros({2}, job_->device->where());
    double mean_loss = 0;
    for (std::size_t step = 0; step < steps; ++step) {
      on_device([&] {
        learn_step(step, steps, Noise(mix(seed, step)));
        if (job_->device->is_cpu() || step % steps_between_looks == 0 || step + 1 == steps) {
          const std::vector<float> sums = to_floats(sums_);
          require_finite(sums[0], "the loss");
          require_finite(sums[1], "the gradient");
          mean_loss = sums[0] / static_cast<double>(step + 1);
        }
      });
      progress.advance((step + 1) * ticks_per_epoch / steps - step * ticks_per_epoch / steps,
                       fmt::format("epoch {}, loss {:.4g}", standing_.epochs + 1, mean_loss));
    }
    on_device([&] { require_finite(weights_norm(), "a weight"); });
    return mean_loss;
  }

  void learn_step(std::size_t step, std::size_t steps, Noise noise) {
    const Tensor loss = course_->loss(step, noise);
    job_->device->in_float32([&] {
      sums_[0].add_(loss.detach());
      if (loss.requires_grad()) {
        loss.backward();
      }
      const std::size_t earlier = step % job_->options.accumulate;
      if (std::cmp_equal(earlier + 1, job_->options.accumulate) || step + 1 == steps) {
        // At the middle of the update's examples, so that neither end of training has a rate of 0.
        const double middle = static_cast<double>(2 * step + 1 - earlier) / 2;
        sums_[1].add_(optimiser_->update((standing_.epochs + middle / static_cast<double>(steps)) /
                                         job_->options.epochs));
      }
    });
  }

  /// No loss has yet shown what the epoch's last update did.
  [[nodiscard]] float weights_norm() const {
    Tensor sum = at::zeros({}, job_->device->where());
    for (const Parameter& weight : weights()) {
      if (weight.group != Group::fixed) {
        sum.add_(weight.value.detach().norm());
      }
    }
    return to_floats(sum).front();
  }

  void require_finite(float value, std::string_view what) const {
    if (std::isfinite(value)) {
      return;
    }
    const bool tunes =
        std::ranges::find(weights(), Group::transformer, &Parameter::group) != weights().end();
    throw Error(
        {},
        fmt::format("{} is no longer a finite number, in epoch {}{}", what, standing_.epochs + 1,
                    standing_.epochs > 0 ? "; the last good checkpoint is kept" : ""),
        fmt::format("lower the encoder's option \"rate\"{}{}",
                    tunes ? " or \"transformer_rate\"" : "",
                    job_->options.clip > 0 ? "" : ", or set \"clip\""));
  }

  void keep_if_best(double score) {
    // A model that links nothing yet uses up no patience.
    if (best_.empty() || (score <= standing_.best_score && standing_.best_score > 0)) {
      return;
    }
    standing_.best_epoch = standing_.epochs;
    standing_.best_score = score;
    for (std::size_t index = 0; index < best_.size(); ++index) {
      best_[index].value.copy_(weights()[index].value.detach());
    }
  }

  void close_epoch() {
    standing_.finished =
        standing_.epochs == job_->options.epochs ||
        (!best_.empty() && standing_.epochs - standing_.best_epoch >= job_->options.patience);
    for (std::size_t index = 0; standing_.finished && index < best_.size(); ++index) {
      weights()[index].value.detach().copy_(best_[index].value);
    }
    file_.write({standing_, to_stored(state())});
  }

  Course* course_;
  const TrainingJob* job_;
  Training* training_;
  CheckpointFile file_;
  std::optional<Optimiser> optimiser_;
  Standing standing_;
  /// On the CPU, in the order of the weights; empty without early stopping.
  std::vector<Parameter> best_;
  /// The epoch's losses and its gradient norms, each summed on the device.
  Tensor sums_;
};

bool has_link(const Example* example) {
  return std::ranges::any_of(example->gold.entities,
                             [](const Entity& entity) { return entity.mentions.size() > 1; });
}

}  // namespace

Training::Split split_for(const TrainerOptions& options, Training& training) {
  Training::Split split = training.split();
  if (options.patience == 0 && split.train.size() < training.examples().size()) {
    split = {};
    for (const Example& example : training.examples()) {
      split.train.push_back(&example);
    }
  }
  if (std::ranges::none_of(split.train, has_link)) {
    throw Error({}, "no training document has two mentions of one entity",
                "name a corpus with coreference in data.train");
  }
  if (options.patience > 0 && split.dev.empty()) {
    log::warning("no document can be held out, so training will not stop early; set data.dev");
  }
  return split;
}

void fit(Course& course, const TrainingJob& job, Training& training) {
  Run(course, job, training).complete();
}

}  // namespace rimando::neural
