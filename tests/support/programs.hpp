#pragma once

#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>

namespace rimando::test {

/// The path of an outside program. Without it the test is skipped, visibly, or fails when
/// `$RIMANDO_REQUIRE_PROGRAMS` is set.
inline std::string required_program(std::string_view name) {
  const char* path = std::getenv("PATH");
  // Daemons are not on an ordinary user's path.
  std::istringstream folders(std::string(path != nullptr ? path : "") + ":/usr/sbin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path program = std::filesystem::path(folder) / name;
    if (program.is_absolute() && ::access(program.c_str(), X_OK) == 0) {
      return program;
    }
  }
  const std::string reason =
      "needs the program " + std::string(name) + "; see third_party/debian-packages.txt";
  const char* required = std::getenv("RIMANDO_REQUIRE_PROGRAMS");
  if (required != nullptr && *required != '\0') {
    FAIL(reason);
  }
  SKIP(reason);
  return {};
}

}  // namespace rimando::test
