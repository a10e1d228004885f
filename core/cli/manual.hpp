#pragma once

#include <string>
#include <vector>

#include "commands.hpp"

/// Made from the commands' own declarations, so that neither falls behind them.
namespace rimando::cli {

/// In roff.
std::string manual_page(const std::vector<Action>& commands);
std::string bash_completion(const std::vector<Action>& commands);

}  // namespace rimando::cli
