#pragma once

#include <optional>
#include <vector>

#include "comparison.hpp"

namespace rimando::ablate {

/// The files that tell how a grid came out. The references must outlive it.
class Report {
 public:
  Report(const Grid& grid, const Settings& settings, const Folder& folder)
      : grid_(&grid), settings_(&settings), folder_(&folder) {}

  /// Reads and scores the outside systems, so that a fault in one shows before any run starts.
  void check_inputs();
  /// Leaves the files alone when they were made from just these records.
  void write(const Records& records);

 private:
  [[nodiscard]] std::string source(const Records& records) const;

  const Grid* grid_;
  const Settings* settings_;
  const Folder* folder_;
  std::optional<std::vector<std::vector<System>>> outside_;
};

}  // namespace rimando::ablate
