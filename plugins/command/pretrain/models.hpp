#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "blueprint.hpp"
#include "common/neural/parameters.hpp"

namespace rimando::pretrain {

using neural::Tensor;

/// What the networks make of a batch, in float32.
struct Outcome {
  /// The mean of `masked_losses`, plus the weighted mean of `replaced_losses`.
  Tensor loss{};
  /// [chosen, vocabulary]
  Tensor log_probabilities{};
  /// [chosen]
  Tensor masked_losses{};
  /// The rest is [rows], and defined only with a generator. What the discriminator reads:
  Tensor corrupted{};
  /// Whether each of those differs from the text, and the discriminator's log-odds for that.
  Tensor replaced{};
  Tensor log_odds{};
  Tensor replaced_losses{};
};

/// A masked language model, or else a generator and a discriminator (Clark et al. 2020).
class Models {
 public:
  /// Adds what learns to `parameters`. A fresh head's guesses start at `log_frequencies`.
  Models(const Blueprint& blueprint, const Options& options,
         const std::vector<float>& log_frequencies, neural::Parameters& parameters);
  Models(const Models&) = delete;
  Models& operator=(const Models&) = delete;
  ~Models();

  [[nodiscard]] Outcome run(const Batch& batch, neural::Noise& noise) const;
  /// Into each network's folder, under the names that `transformers` gives them.
  void save() const;

 private:
  class Filler;
  class Judge;

  at::Device device_;
  double discriminator_weight_;
  std::unique_ptr<Judge> judge_;
  std::unique_ptr<Filler> filler_;
};

}  // namespace rimando::pretrain
