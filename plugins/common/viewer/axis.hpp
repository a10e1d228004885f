#pragma once

#include <string>
#include <vector>

namespace rimando::viewer {

struct Tick {
  double value = 0;
  std::string label{};
};

/// A scale that runs from one round number to another.
class Axis {
 public:
  /// It takes in all `values`, which are finite; there may be none.
  static Axis linear(const std::vector<double>& values);
  /// The same for values above 0.
  static Axis logarithmic(const std::vector<double>& values);

  /// From 0 at the first tick to 1 at the last.
  [[nodiscard]] double share(double value) const;
  [[nodiscard]] const std::vector<Tick>& ticks() const { return ticks_; }
  /// With enough decimals to tell apart what the eye can on this scale.
  [[nodiscard]] std::string rounded(double value) const;

 private:
  std::vector<Tick> ticks_;
  bool is_logarithmic_ = false;
  int decimals_ = 0;
};

/// To six significant digits.
std::string exact(double value);

}  // namespace rimando::viewer
