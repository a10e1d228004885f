#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/jobs/process.hpp"

namespace rimando::jobs {

/// A name with a slash is a path; any other is looked for on the PATH.
std::optional<std::string> find_program(const std::string& name);

/// A file with no name, which a child can read or write at its own pace. Throws `Error`.
Handle memory_file();

struct Filtered {
  enum class End : std::uint8_t { exited, out_of_time, too_much_output };

  End end = End::exited;
  /// As `waitpid` gives it.
  int status = 0;
  std::string output{};
  /// The last of its standard error.
  std::string complaints{};
};

/// Runs a program, with no shell, from `input` to its output. Nothing that it started outlives the
/// call, unless that left its process group. Throws `Error` when it cannot start.
Filtered run_filter(std::vector<std::string> command, std::string_view input,
                    std::chrono::duration<double> time_limit, std::size_t output_limit);

}  // namespace rimando::jobs
