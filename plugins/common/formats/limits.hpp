#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/error.hpp"

namespace rimando::formats {

/// Throws `Error` when `count` of `what`, such as "mentions", are too many on one word. A span
/// takes time and memory for each of its words, so a small file could otherwise take gigabytes.
void check_overlap(std::size_t count, std::string_view what, const Location& where);
/// The same for the parts of one mention.
void check_parts(std::size_t count, const Location& where);

/// The same for the columns that a header declares, each of which costs time in every row.
void check_columns(std::size_t count, const Location& where);

/// The same checks for spans that come in any order, be they of bytes or of nodes.
class Overlap {
 public:
  Overlap(std::string_view what, std::string file) : what_(what), file_(std::move(file)) {}

  void add(std::uint32_t begin, std::uint32_t end, std::size_t line);

  /// The gaps of a discontinuous mention count too, since writers give its whole extent.
  template <class Range>
  void add(const std::vector<Range>& parts, std::size_t line) {
    check_parts(parts.size(), {file_, line});
    for (std::size_t index = 0; index < parts.size(); ++index) {
      add(parts[index].begin, parts[index].end, line);
      if (index > 0) {
        add(parts[index - 1].end, parts[index].begin, line);
        add(parts[index].end, parts[index - 1].begin, line);
      }
    }
  }

  void check();

 private:
  struct Edge {
    std::uint32_t place;
    bool opens;
    std::size_t line;
  };

  std::string_view what_;
  std::string file_;
  std::vector<Edge> edges_;
};

}  // namespace rimando::formats
