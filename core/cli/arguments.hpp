#pragma once

#include <string>
#include <vector>

#include "commands.hpp"

namespace rimando::cli {

/// Its own, and those that every command has.
std::vector<Flag> flags_of(const Action& command);
std::string long_name(const Flag& flag);
/// "-o, --output".
std::string spellings(const Flag& flag);
std::string usage(const Action& command);

/// Throws `ConfigError` on wrong usage.
Arguments parse_arguments(const Action& command, const std::vector<std::string>& words);
std::string help(const Action& command);

}  // namespace rimando::cli
