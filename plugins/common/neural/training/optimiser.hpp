#pragma once

#include <vector>

#include "common/neural/options.hpp"
#include "common/neural/parameters.hpp"

namespace rimando::neural {

/// The share of the peak rate when `done` of training is over: up from 0 until `warmup`, then down.
constexpr double rate_factor(double done, double warmup) {
  return done < warmup ? done / warmup : (1 - done) / (1 - warmup);
}

/// AdamW (Loshchilov and Hutter 2019), which never waits for the device.
class Optimiser {
 public:
  Optimiser(const Parameters& parameters, const TrainerOptions& options);

  /// Clips, applies and drops the gradients. A tensor that has none stays as it is, moments and
  /// all. Gives the sum of the groups' norms before clipping, as a scalar on the device.
  Tensor update(double done);
  /// The moments and step counts, to be saved or overwritten.
  [[nodiscard]] std::vector<Parameter> state() const;

 private:
  struct Slot {
    Parameter parameter;
    Tensor mean;
    Tensor square;
    Tensor steps;
  };

  Tensor update_group(Group group, double rate, double decay);

  TrainerOptions options_;
  at::Device device_;
  std::vector<Slot> slots_;
};

}  // namespace rimando::neural
