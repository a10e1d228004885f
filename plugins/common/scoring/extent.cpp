#include "common/scoring/extent.hpp"

#include <algorithm>
#include <array>

namespace rimando::scoring {

void add(Extent& extent, Interval interval) {
  const auto first = std::ranges::lower_bound(extent, interval.begin, {}, &Interval::end);
  auto last = first;
  for (; last != extent.end() && last->begin <= interval.end; ++last) {
    interval = {std::min(interval.begin, last->begin), std::max(interval.end, last->end)};
  }
  extent.insert(extent.erase(first, last), interval);
}

std::uint32_t length(const Extent& extent) {
  std::uint32_t total = 0;
  for (const Interval interval : extent) {
    total += interval.end - interval.begin;
  }
  return total;
}

std::uint32_t shared_length(const Extent& left, const Extent& right) {
  std::uint32_t total = 0;
  for (auto one = left.begin(), other = right.begin(); one != left.end() && other != right.end();) {
    if (one->overlaps(*other)) {
      total += std::min(one->end, other->end) - std::max(one->begin, other->begin);
    }
    ++(one->end < other->end ? one : other);
  }
  return total;
}

std::vector<Edge> overlapping_pairs(const std::vector<Extent>& key,
                                    const std::vector<Extent>& response) {
  struct Hull {
    Interval units;
    std::uint32_t side;
    std::uint32_t index;
  };
  std::vector<Hull> hulls;
  for (const std::uint32_t side : {0, 1}) {
    const std::vector<Extent>& extents = side == 0 ? key : response;
    for (std::uint32_t index = 0; index < extents.size(); ++index) {
      if (const Extent& extent = extents[index]; !extent.empty()) {
        hulls.push_back({{extent.front().begin, extent.back().end}, side, index});
      }
    }
  }
  std::ranges::stable_sort(hulls, {}, [](const Hull& hull) { return hull.units.begin; });

  std::vector<Edge> pairs;
  std::array<std::vector<Hull>, 2> open;
  for (const Hull& hull : hulls) {
    std::vector<Hull>& others = open[1 - hull.side];
    std::erase_if(others, [&](const Hull& other) { return other.units.end <= hull.units.begin; });
    for (const Hull& other : others) {
      Edge pair = hull.side == 0 ? Edge{hull.index, other.index} : Edge{other.index, hull.index};
      pair.weight = shared_length(key[pair.key], response[pair.response]);
      if (pair.weight > 0) {
        pairs.push_back(pair);
      }
    }
    open[hull.side].push_back(hull);
  }
  return pairs;
}

}  // namespace rimando::scoring
