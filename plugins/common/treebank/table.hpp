#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "rimando/error.hpp"

namespace rimando::treebank {

using Fields = std::vector<std::string_view>;

/// The non-empty pieces between any of the `separators`.
Fields split(std::string_view text, std::string_view separators);

/// Each line of a file that is neither blank nor a "#" comment, cut at tabs if it has any and else
/// at spaces.
void for_each_row(const std::filesystem::path& file,
                  const std::function<void(const Fields&, const Location&)>& visit);

}  // namespace rimando::treebank
