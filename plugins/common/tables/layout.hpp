#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "common/tables/table.hpp"

namespace rimando::tables {

/// Neighbouring columns under one heading.
struct Group {
  std::string heading;
  std::size_t first = 0;
  std::size_t count = 0;
};

/// They tile the columns; there are none when no column has a group.
inline std::vector<Group> groups_of(const Table& table) {
  std::vector<Group> groups;
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    if (groups.empty() || groups.back().heading != table.columns[index].group) {
      groups.push_back({table.columns[index].group, index});
    }
    ++groups.back().count;
  }
  if (groups.size() == 1 && groups.front().heading.empty()) {
    groups.clear();
  }
  return groups;
}

/// How one form of report writes text: `escape` first, then each style's pair of marks.
struct Notation {
  struct Marks {
    const char* open;
    const char* close;
  };

  std::string (*escape)(std::string_view);
  Marks bold;
  Marks italic;
  Marks underlined;

  /// One text for each column.
  [[nodiscard]] std::vector<std::string> write(const Table& table,
                                               const std::vector<Cell>& row) const {
    std::vector<std::string> texts(table.columns.size());
    for (std::size_t index = 0; index < std::min(row.size(), texts.size()); ++index) {
      for (const Phrase& phrase : row[index].phrases) {
        std::string text = escape(phrase.text);
        for (const auto& [wanted, marks] :
             {std::pair(phrase.underlined, underlined), std::pair(phrase.italic, italic),
              std::pair(phrase.bold, bold)}) {
          if (wanted) {
            text.insert(0, marks.open).append(marks.close);
          }
        }
        texts[index] += text;
      }
    }
    return texts;
  }
};

}  // namespace rimando::tables
