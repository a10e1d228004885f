#include "common/viewer/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rimando::viewer {
namespace {

constexpr double most_steps = 6;
/// Keeps a rounding error from adding a step.
constexpr double slack = 1e-9;

std::string with_minus_sign(std::string number) {
  return number.starts_with('-') ? number.replace(0, 1, "−") : number;
}

std::string figure(double value, int decimals) {
  if (std::abs(value) >= 1e9 || decimals > 7) {
    return exact(value);
  }
  std::string digits = fmt::format("{:.{}f}", std::abs(value), std::max(decimals, 0));
  for (std::size_t end = std::min(digits.find('.'), digits.size()); end > 3; end -= 3) {
    digits.insert(end - 3, ",");
  }
  return value < 0 ? "−" + digits : digits;
}

int decimals_of(double step) { return -static_cast<int>(std::floor(std::log10(step) + slack)); }

/// …, 0.5, 1, 2, 5, 10, …, where 1 has the rank 0.
double round_number(int rank) {
  const int within_decade = (rank % 3 + 3) % 3;
  return (1 + within_decade * within_decade) * std::pow(10.0, (rank - within_decade) / 3.0);
}

int rank_at_least(double value) {
  int rank = -3 * decimals_of(value);
  while (round_number(rank) < value * (1 - slack)) {
    ++rank;
  }
  return rank;
}

std::ranges::minmax_result<double> bounds(const std::vector<double>& values, double floor) {
  constexpr double ceiling = 1e100;
  const auto [low, high] =
      values.empty() ? std::ranges::minmax({1.0}) : std::ranges::minmax(values);
  return {std::clamp(low, floor, ceiling), std::clamp(high, floor, ceiling)};
}

}  // namespace

Axis Axis::linear(const std::vector<double>& values) {
  auto [low, high] = bounds(values, -1e100);
  if (const double size = std::max(std::abs(low), std::abs(high));
      high - low <= std::max(size * 1e-5, 1e-100)) {
    const double margin = size < slack ? 1 : size / 50;
    low -= margin;
    high += margin;
  }
  const double step = round_number(rank_at_least((high - low) / most_steps));
  Axis axis;
  axis.decimals_ = std::max(decimals_of(step) + 1, step < 50 ? 1 : 0);
  const auto last = std::llround(std::ceil(high / step - slack));
  for (auto count = std::llround(std::floor(low / step + slack)); count <= last; ++count) {
    const double value = static_cast<double>(count) * step;
    axis.ticks_.push_back({value, figure(value, decimals_of(step))});
  }
  return axis;
}

Axis Axis::logarithmic(const std::vector<double>& values) {
  const auto [low, high] = bounds(values, 1e-100);
  const int last = rank_at_least(high * (1 + 2 * slack));
  // It takes three ticks to show that the scale is not linear.
  const int first = std::min(rank_at_least(low) - 1, last - 2);
  // Over a wide range only powers of ten get a tick.
  const int stride = last - first <= 7 ? 1 : 3 * (1 + (last - first) / 18);
  Axis axis;
  axis.is_logarithmic_ = true;
  for (int rank = first - (first % stride + stride) % stride; rank < last + stride;
       rank += stride) {
    const double value = round_number(rank);
    axis.ticks_.push_back({value, figure(value, decimals_of(value))});
  }
  return axis;
}

double Axis::share(double value) const {
  const auto scaled = [&](double plain) { return is_logarithmic_ ? std::log(plain) : plain; };
  const double low = scaled(ticks_.front().value);
  return std::clamp((scaled(value) - low) / (scaled(ticks_.back().value) - low), 0.0, 1.0);
}

std::string Axis::rounded(double value) const { return figure(value, decimals_); }

std::string exact(double value) { return with_minus_sign(fmt::format("{:.6g}", value + 0.0)); }

}  // namespace rimando::viewer
