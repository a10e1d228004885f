#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <mutex>
#include <tuple>

#include "cache/hashing.hpp"
#include "rimando/cache.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;

/// In blocks, since a transformer's weights take gigabytes.
std::string read_and_digest(const fs::path& path) {
  std::vector<std::string> blocks;
  std::string block(std::size_t{1} << 18U, '\0');
  std::ifstream file(path, std::ios::binary);
  while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
    blocks.push_back(xxh128(std::string_view(block).substr(0, file.gcount())));
  }
  if (!file.eof()) {
    throw Error({path}, "cannot read this file");
  }
  return digest(blocks);
}

std::string digest_of_file(const fs::path& file) {
  static std::mutex mutex;
  static std::map<std::tuple<std::string, std::uintmax_t, fs::file_time_type>, std::string> known;
  std::error_code reported_on_reading;
  const std::tuple state(file.string(), fs::file_size(file, reported_on_reading),
                         fs::last_write_time(file, reported_on_reading));
  const std::scoped_lock lock(mutex);
  const auto found = known.find(state);
  return (found != known.end() ? found : known.emplace(state, read_and_digest(file)).first)->second;
}

}  // namespace

std::string xxh128(std::string_view bytes) {
  const XXH128_hash_t sum = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", sum.high64, sum.low64);
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::string digest(const std::vector<std::string>& texts) {
  std::string sums;
  for (const std::string& text : texts) {
    sums += xxh128(text);
  }
  return xxh128(sums);
}

std::string digest_of_files(const fs::path& path) {
  if (!fs::is_directory(path)) {
    return digest_of_file(path);
  }
  std::vector<std::string> parts;
  for (const fs::path& file : files_under(path)) {
    parts.push_back(file.lexically_relative(path));
    parts.push_back(digest_of_file(file));
  }
  return digest(parts);
}

}  // namespace rimando
