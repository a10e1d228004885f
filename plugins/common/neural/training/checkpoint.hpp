#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "common/neural/options.hpp"
#include "common/pretrained/stored_tensors.hpp"
#include "rimando/hash.hpp"
#include "rimando/stage.hpp"

namespace rimando::neural {

/// How far a run has come.
struct Standing {
  /// Or steps, in a run that counts those.
  int epochs = 0;
  /// Counted from 1; 0 unless the best weights are being kept.
  int best_epoch = 0;
  double best_score = 0;
  bool finished = false;
};

struct Snapshot {
  Standing standing;
  pretrained::StoredTensors content;
};

/// Differs between any two runs that could end with different weights.
Hash fingerprint(const TrainerOptions& options, const Training::Split& examples, std::uint64_t seed,
                 Hash identity);

/// The one checkpoint of a run. With no folder, nothing is kept.
class CheckpointFile {
 public:
  /// `unit` is what `Standing::epochs` counts, for messages.
  CheckpointFile(const std::filesystem::path& folder, Hash fingerprint,
                 std::string_view unit = "epoch");

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Nothing if it is absent, or, with a warning, if it is damaged or another run's.
  [[nodiscard]] std::optional<Snapshot> read() const;
  /// Replaces the last one, or throws `Error` and leaves it.
  void write(Snapshot checkpoint) const;

 private:
  std::filesystem::path path_;
  Hash fingerprint_;
  std::string_view unit_;
};

}  // namespace rimando::neural
