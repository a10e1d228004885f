#pragma once

#include <string>
#include <vector>

#include "commands.hpp"
#include "rimando/config.hpp"

namespace rimando::cli {

/// Throws `ConfigError` on wrong usage.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);
std::string help(const Command& command);

/// Flags that several commands take.
inline constexpr Flag set_flag{"set", "KEY=VALUE", "Change a key of the configuration", true};
inline constexpr Flag threads_flag{"threads", "N", "Threads to use (default: one a core)"};
std::size_t thread_count(const Arguments& arguments);

/// Throws when -o names one of the operands.
void refuse_to_overwrite_input(const Arguments& arguments);

bool has_option(std::string_view format, std::string_view option);
/// For output to a file: a format can only ask whether standard output is a terminal.
void default_to_no_colour(Config& format);

/// To standard output, reporting a failure to write.
void print(std::string_view text);

}  // namespace rimando::cli
