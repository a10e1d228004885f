#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "experiment/training.hpp"
#include "rimando/cache.hpp"

namespace rimando {

/// The stages of one part of an experiment, each loaded, trained or run only for what the cache
/// lacks.
class CachedChain {
 public:
  /// What some work took in the process that did it.
  struct Cost {
    double seconds = 0;
    double peak_megabytes = 0;
    /// Whether that was this one.
    bool computed = false;

    Cost operator+(const Cost& other) const {
      return {seconds + other.seconds, std::max(peak_megabytes, other.peak_megabytes),
              computed || other.computed};
    }
  };

  /// The references must outlive it.
  CachedChain(const Design& design, std::size_t part, Ids held_out, const Cache& cache,
              const Workers& workers);
  CachedChain(const CachedChain&) = delete;
  CachedChain& operator=(const CachedChain&) = delete;
  ~CachedChain();

  [[nodiscard]] const StageChain& chain() const { return chain_; }

  /// Finds or learns the weights of the first `steps` stages.
  void train(std::size_t steps);
  [[nodiscard]] const Cost& training_cost(std::size_t step) const { return steps_[step].training; }

  /// As `StageChain::run`, for stages that `train` has reached. Gives each step's cost.
  std::vector<Cost> run(Batch& batch, std::size_t steps);
  /// The same on one thread and with every other cache paused; the seconds are the processor's.
  std::vector<Cost> time(Batch& batch, std::size_t steps);

 private:
  struct State {
    Cost training;
    /// The saved files, until the stage has them.
    std::string packed_weights;
    /// A stage may map its files, so they stay for as long as it does.
    std::unique_ptr<Cache::Workspace> unpacked;
  };

  void find_or_learn(std::size_t step);
  void load(std::size_t step);
  std::vector<Cost> run_steps(Batch& batch, std::size_t steps, bool timed);
  /// `documents` holds the batch's documents as bytes, before and after.
  Cost run_step(const Batch& batch, std::vector<std::string>& documents, bool timed);

  const Design* design_;
  std::size_t part_;
  const Cache* cache_;
  const Workers* workers_;
  std::vector<State> steps_;
  /// The output keys of the steps that have their weights.
  std::vector<std::string> keys_;
  /// Left out of a training's cost, since it depends on what the cache happens to hold.
  double seconds_in_earlier_stages_ = 0;
  StageChain chain_;
  Teacher teacher_;
};

/// The most memory that this process has held.
double peak_megabytes();

}  // namespace rimando
