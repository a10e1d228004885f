#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "common/neural/device.hpp"
#include "common/neural/parameters.hpp"
#include "rimando/stage.hpp"

namespace rimando::neural {

/// What a model is taught, step by step. Nothing but its parameters may outlast an epoch, since a
/// killed run resumes between two.
class Course {
 public:
  Course() = default;
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;
  virtual ~Course() = default;

  /// Draws an epoch's examples and their order, and tells how many there are.
  virtual std::size_t plan_epoch(Random& random) = 0;
  /// A float32 scalar. Called for each step in turn, inside `Device::learn`.
  virtual Tensor loss(std::size_t step, Noise& noise) = 0;
};

/// `data.dev` if there is one. Else early stopping holds out a tenth, and without it dev is empty.
/// Throws `Error` when no training document has a link.
Training::Split split_for(const TrainerOptions& options, Training& training);

struct TrainingJob {
  TrainerOptions options;
  const Device* device = nullptr;
  Parameters* parameters = nullptr;
  Training::Split examples;
  /// Of the transformer and of every training option that `options` lacks. With the examples and
  /// the seed, it tells whether a checkpoint is this run's own.
  Hash identity = 0;
  /// The options that lower memory, for that error.
  std::string_view costly_options;
  /// The stage being trained. After each epoch it resolves dev, for a CoNLL score.
  const Encoder* encoder = nullptr;
  const Context* context = nullptr;
};

/// AdamW with warm-up, linear decay, clipping and accumulation. Writes a checkpoint after each
/// epoch and resumes from it. Throws `Error` when the loss is no longer a number.
void fit(Course& course, const TrainingJob& job, Training& training);

}  // namespace rimando::neural
