#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "rimando/config.hpp"

namespace rimando::ablate {

/// One experiment of a grid, before seeds, shares and folds multiply it.
struct Draft {
  std::string name;
  Config config;
};

/// The variants that `compare`, `vary` and `leave_out` make of an experiment.
class VariantMaker {
 public:
  /// `base` is the config less the keys of a grid.
  VariantMaker(const Config& config, Config base);

  /// The variants of `compare`, or the base alone.
  [[nodiscard]] const std::vector<Draft>& named() const { return named_; }
  /// How many ways there are to choose the values of `vary`.
  [[nodiscard]] double combinations() const;
  [[nodiscard]] Draft varied(Draft draft, std::size_t combination) const;
  /// The draft whole, and then without each thing in turn. Throws `ConfigError` if it is faulty.
  [[nodiscard]] std::vector<Draft> left_out(const Draft& draft) const;

 private:
  struct Axis {
    std::vector<std::string> path;
    Location location;
    std::vector<Config> values;
    /// As much of the path's end as tells it from the others.
    std::string label{};
  };

  std::vector<Draft> named_;
  std::vector<Axis> axes_;
  std::vector<Config> leave_out_;
};

}  // namespace rimando::ablate
