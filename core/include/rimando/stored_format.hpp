#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "rimando/error.hpp"

namespace rimando {

/// Throws `Error` when `file`, a `thing` such as "checkpoint", was written by a later release.
inline void check_stored_format(const std::filesystem::path& file, std::string_view thing,
                                std::int64_t found, int latest) {
  if (found > latest) {
    throw Error({file},
                "this " + std::string(thing) + " has format " + std::to_string(found) +
                    ", and this release reads up to " + std::to_string(latest),
                "upgrade Rimando");
  }
}

}  // namespace rimando
