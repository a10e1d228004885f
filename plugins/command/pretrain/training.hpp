#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "blueprint.hpp"
#include "common/neural/device.hpp"

namespace rimando::pretrain {

/// The mean loss in nats, and the share that is right.
struct Score {
  float loss = 0;
  float accuracy = 0;
};

/// How training stands. It holds floats alone, so a checkpoint keeps it as a tensor's row.
struct Figures {
  /// The mean since the report before.
  float training_loss = 0;
  /// On the held-out pieces that are shown as masks, and the same for guesses by frequency alone.
  Score masked{};
  Score masked_baseline{};
  /// The discriminator's on all held-out pieces, and that of one which knows only how many are
  /// replaced.
  Score replaced{};
  Score replaced_baseline{};
};

struct Report {
  int step = 0;
  Figures figures{};
};

struct Result {
  /// Of all networks and heads.
  std::int64_t parameters = 0;
  /// From step 0 to the last.
  std::vector<Report> reports{};
};

struct Job {
  const Options* options = nullptr;
  const Blueprint* blueprint = nullptr;
  Examples* examples = nullptr;
  const neural::Device* device = nullptr;
  std::size_t threads = 1;
  std::filesystem::path checkpoints{};
  /// Tells this run's checkpoint from any other.
  Hash fingerprint = 0;
};

/// Trains from the last checkpoint on, and writes the weights into the blueprint's folders. Throws
/// `Error` when the loss is no longer a number.
Result train(const Job& job);

/// The held-out figures on one line; empty when nothing is held out.
std::string describe(const Figures& figures, const Options& options);

}  // namespace rimando::pretrain
