#pragma once

#include <string>
#include <vector>

#include "common/tables/table.hpp"

namespace rimando::analysis {

/// One figure for each system in each category.
struct Grid {
  struct Category {
    /// Shared with its neighbours, or empty.
    std::string family{};
    std::string name{};
    std::string size{};
    /// By system.
    std::vector<std::string> cells{};

    [[nodiscard]] std::string label() const { return family.empty() ? name : family + " " + name; }
  };

  std::string title{};
  /// What the categories are, and what their sizes count; the latter is empty when they have none.
  std::string heading{};
  std::string size_heading{};
  std::vector<std::string> systems{};
  std::vector<Category> categories{};
  std::vector<std::string> notes{};
};

/// With the systems as columns if that fits a page or is narrower, else as rows. What is still too
/// wide goes on in further tables.
std::vector<tables::Table> lay_out(const Grid& grid);

}  // namespace rimando::analysis
