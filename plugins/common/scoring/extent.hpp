#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "common/scoring/assignment.hpp"

namespace rimando::scoring {

/// A half-open run of the units, words or characters, that key and response have in common.
struct Interval {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool empty() const { return begin == end; }
  [[nodiscard]] bool overlaps(Interval other) const {
    return begin < other.end && other.begin < end;
  }
  auto operator<=>(const Interval&) const = default;
};

/// A set of units: ascending intervals that do not touch.
using Extent = std::vector<Interval>;

/// Adds an interval anywhere, and joins what it touches.
void add(Extent& extent, Interval interval);
std::uint32_t length(const Extent& extent);
std::uint32_t shared_length(const Extent& left, const Extent& right);

/// Every pair that shares a unit, weighted by how many, in time proportional to their number.
std::vector<Edge> overlapping_pairs(const std::vector<Extent>& key,
                                    const std::vector<Extent>& response);

}  // namespace rimando::scoring
