#pragma once

#include <filesystem>
#include <string>

namespace rimando::pretrained::hub {

/// What the `HF_*` and certificate variables say.
struct Settings {
  static Settings from_environment();

  /// With no closing slash.
  std::string endpoint{};
  std::filesystem::path cache{};
  std::string token{};
  bool offline = false;
  bool progress = true;
  /// For a question about a file, and for a silence during its download.
  long question_seconds = 0;
  long silence_seconds = 0;
  /// Empty for libcurl's own.
  std::string certificate_file{};
  std::string certificate_folder{};
};

}  // namespace rimando::pretrained::hub
