#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "common/neural/options.hpp"
#include "rimando/plugin.hpp"

namespace rimando::pretrain {

/// The keys of a config. `steps` and `operations` are below 0 when they are not given.
struct Options : neural::DeviceOptions {
  std::vector<DataName> text{};
  std::vector<std::filesystem::path> catalogue{};
  double held_out = 0.01;

  std::string start{};
  std::string revision{};
  int layers = 12;
  int width = 256;
  int heads = 4;
  int inner_width = 0;
  int embedding_width = 0;
  int positions = 512;
  int vocabulary = 30000;
  bool lowercase = false;
  std::string tokenizer{};

  std::string objective = "replaced-tokens";
  double masked = 0.15;
  std::string generator{};
  double generator_size = 0.25;
  double discriminator_weight = 50;

  int steps = -1;
  double operations = -1;
  int segment = 128;
  int batch = 32;
  int accumulate = 1;
  double rate = 2e-4;
  double warmup = 0.1;
  double weight_decay = 0.01;
  double clip = 1;
  double dropout = 0.1;
  int report_every = 1000;
  int seed = 1;

  /// All of the above, as it was checked.
  Config config{};

  [[nodiscard]] bool detects_replacements() const { return objective == "replaced-tokens"; }
};

/// What the backend makes for the command.
class RIMANDO_API Pretraining : public Plugin {
 public:
  /// Writes the model as the folder `out`, and gives a summary for the user.
  [[nodiscard]] virtual std::string run(const std::filesystem::path& out,
                                        std::size_t threads) const = 0;
};

}  // namespace rimando::pretrain
