#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "common/pretrained/hub/settings.hpp"

namespace rimando::pretrained::hub {

/// A file as the hub describes it.
struct RemoteFile {
  /// For messages.
  std::string label{};
  /// After the endpoint.
  std::string path{};
  /// Its SHA-256 if it is stored with LFS, or else its SHA-1 as a git blob.
  std::string etag{};
  std::optional<std::uint64_t> size{};
};

/// Makes `blob` appear, whole and verified, going on from what an earlier try left beside it. Hold
/// the blob's lock. Throws `Error`.
void download(const Settings& settings, const RemoteFile& remote,
              const std::filesystem::path& blob);

}  // namespace rimando::pretrained::hub
