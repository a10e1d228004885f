#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "rimando/trial.hpp"

namespace rimando::ablate {

/// The files of a run's folder, beside its predictions.
inline constexpr const char* config_file = "config.yaml";
inline constexpr const char* record_file = "run.json";
inline constexpr const char* log_file = "log.txt";

/// How a run ended.
struct Record {
  std::string fingerprint{};
  /// Empty when it finished.
  std::string failure{};
  /// On the clock, for its own process.
  double seconds = 0;
  std::vector<std::string> milestones{};
  Trial::Outcome outcome{};
};

/// Adds the versions and the data that it ran with.
void write_record(const std::filesystem::path& folder, const Record& record, const Trial& trial,
                  std::size_t part);
/// That of the results which the folder says it holds, whole or not; empty when it is illegible.
std::optional<std::string> claimed_fingerprint(const std::filesystem::path& folder);
/// Nothing when it, or a file of predictions, is missing or damaged. Throws `Error` for a later
/// format.
std::optional<Record> read_record(const std::filesystem::path& folder);

}  // namespace rimando::ablate
