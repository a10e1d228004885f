#include "common/neural/transformer/output_cache.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <cstdlib>
#include <fstream>
#include <string>

#include "rimando/error.hpp"
#include "rimando/io.hpp"

namespace rimando::neural {
namespace {

namespace fs = std::filesystem;

constexpr auto elsewhere = "point RIMANDO_CACHE at a folder with room, or set \"cache\" to never";

fs::path variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path cache_root() {
  if (const fs::path own = variable("RIMANDO_CACHE"); !own.empty()) {
    return own;
  }
  if (const fs::path shared = variable("XDG_CACHE_HOME"); !shared.empty()) {
    return shared / "rimando";
  }
  if (const fs::path home = variable("HOME"); !home.empty()) {
    return home / ".cache" / "rimando";
  }
  throw Error({}, "there is no home folder for the transformer's cache", elsewhere);
}

/// Covers the ids too, so that a file under another's name is noticed.
Hash checksum(OutputCache::Ids ids, std::span<const std::byte> output) {
  return mix(XXH3_64bits(ids.data(), ids.size_bytes()), XXH3_64bits(output.data(), output.size()));
}

}  // namespace

OutputCache::OutputCache(Hash setup)
    : folder_(cache_root() / "frozen" / fmt::format("{:016x}", setup)) {}

fs::path OutputCache::file_for(Ids ids) const {
  const XXH128_hash_t name = XXH3_128bits(ids.data(), ids.size_bytes());
  return folder_ / fmt::format("{:016x}{:016x}", name.high64, name.low64);
}

bool OutputCache::load(Ids ids, std::span<std::byte> output) const {
  std::ifstream file(file_for(ids), std::ios::binary);
  Hash stored = 0;
  file.read(reinterpret_cast<char*>(output.data()), std::ssize(output));
  file.read(reinterpret_cast<char*>(&stored), sizeof stored);
  return file.good() && stored == checksum(ids, output);
}

void OutputCache::store(Ids ids, std::span<const std::byte> output) const {
  const Hash sum = checksum(ids, output);
  try {
    fs::create_directories(folder_);
    Output file(file_for(ids));
    file.write({reinterpret_cast<const char*>(output.data()), output.size()});
    file.write({reinterpret_cast<const char*>(&sum), sizeof sum});
    file.commit();
  } catch (const fs::filesystem_error& error) {
    throw Error({.file = folder_.string()},
                "cannot make the transformer's cache: " + error.code().message(), elsewhere);
  } catch (const Error& error) {
    throw Error({}, fmt::format("the transformer's cache failed: {}", error.what()), elsewhere);
  }
}

}  // namespace rimando::neural
