#include "common/formats/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace rimando::formats {
namespace {

constexpr std::size_t deepest_overlap = 200;
constexpr std::size_t most_parts = 1000;
constexpr std::size_t most_columns = 1000;

}  // namespace

void check_overlap(std::size_t count, std::string_view what, const Location& where) {
  if (count > deepest_overlap) {
    throw Error(where, fmt::format("more than {} {} lie on one word", deepest_overlap, what),
                "check that they end where they should");
  }
}

void check_parts(std::size_t count, const Location& where) {
  if (count > most_parts) {
    throw Error(where, fmt::format("a mention has more than {} parts", most_parts));
  }
}

void check_columns(std::size_t count, const Location& where) {
  if (count > most_columns) {
    throw Error(where, fmt::format("the header declares more than {} columns", most_columns));
  }
}

void Overlap::add(std::uint32_t begin, std::uint32_t end, std::size_t line) {
  if (begin < end) {
    edges_.insert(edges_.end(), {{begin, true, line}, {end, false, line}});
  }
}

void Overlap::check() {
  std::ranges::sort(edges_, {},
                    [](const Edge& edge) { return std::tuple(edge.place, edge.opens, edge.line); });
  Location where{file_};
  std::size_t count = 0;
  for (const Edge& edge : edges_) {
    count = edge.opens ? count + 1 : count - 1;
    where.line = edge.line;
    check_overlap(count, what_, where);
  }
}

}  // namespace rimando::formats
