#include "common/analysis/grid.hpp"

#include <algorithm>

#include "rimando/unicode.hpp"

namespace rimando::analysis {
namespace {

using tables::Table;

Table systems_as_columns(const Grid& grid) {
  Table table{grid.title, {{.heading = grid.heading, .is_text = true}}, {}, grid.notes};
  const bool sized = !grid.size_heading.empty();
  if (sized) {
    table.columns.push_back({grid.size_heading});
  }
  for (const std::string& system : grid.systems) {
    table.columns.push_back({system});
  }
  for (const Grid::Category& category : grid.categories) {
    std::vector<tables::Cell>& row = table.rows.emplace_back(1, category.label());
    if (sized) {
      row.emplace_back(category.size);
    }
    row.insert(row.end(), category.cells.begin(), category.cells.end());
  }
  return table;
}

Table systems_as_rows(const Grid& grid) {
  Table table{grid.title, {{.heading = "System", .is_text = true}}, {}, grid.notes};
  std::vector<tables::Cell> sizes{"(" + unicode::lowercase(grid.size_heading) + ")"};
  for (const std::string& system : grid.systems) {
    table.rows.emplace_back(1, system);
  }
  for (const Grid::Category& category : grid.categories) {
    table.columns.push_back({category.name, category.family});
    sizes.emplace_back(category.size);
    for (std::size_t system = 0; system < grid.systems.size(); ++system) {
      table.rows[system].emplace_back(category.cells[system]);
    }
  }
  if (!grid.size_heading.empty()) {
    table.rows.insert(table.rows.begin(), std::move(sizes));
  }
  return table;
}

std::size_t width_of(const Table& table) {
  constexpr std::size_t gap = 2;
  std::size_t total = 0;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::size_t width = unicode::count_code_points(table.columns[column].heading);
    for (const std::vector<tables::Cell>& row : table.rows) {
      width = std::max(width, unicode::count_code_points(row[column].phrases.front().text));
    }
    total += width + gap;
  }
  return total;
}

/// The categories are dealt evenly to several tables, each with all the systems.
std::vector<Table> in_slices(const Grid& grid, std::size_t slices) {
  std::vector<Table> all;
  all.reserve(slices);
  const auto start = [&](std::size_t slice) {
    return grid.categories.begin() +
           static_cast<std::ptrdiff_t>(slice * grid.categories.size() / slices);
  };
  for (std::size_t slice = 0; slice < slices; ++slice) {
    all.push_back(systems_as_rows({grid.title + (slice == 0 ? "" : ", continued"),
                                   grid.heading,
                                   grid.size_heading,
                                   grid.systems,
                                   {start(slice), start(slice + 1)},
                                   slice + 1 == slices ? grid.notes : std::vector<std::string>()}));
  }
  return all;
}

}  // namespace

std::vector<Table> lay_out(const Grid& grid) {
  constexpr std::size_t page_width = 100;
  constexpr std::size_t widest = 130;
  Table usual = systems_as_columns(grid);
  const std::size_t turned_width = width_of(systems_as_rows(grid));
  if (width_of(usual) <= std::clamp(turned_width, page_width, widest)) {
    return {usual};
  }
  return in_slices(grid, std::min(grid.categories.size(), 1 + turned_width / (widest + 1)));
}

}  // namespace rimando::analysis
