#include "rimando/cache.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <random>

#include "cache/hashing.hpp"
#include "rimando/hash.hpp"
#include "rimando/unicode.hpp"

namespace rimando {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view work = "work";
constexpr auto elsewhere = "point RIMANDO_CACHE at a folder with room";

std::atomic<int> pauses = 0;

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path usual_folder() {
  if (const fs::path own = variable("RIMANDO_CACHE"); !own.empty()) {
    return own;
  }
  if (const fs::path shared = variable("XDG_CACHE_HOME"); !shared.empty()) {
    return shared / "rimando";
  }
  if (const fs::path home = variable("HOME"); !home.empty()) {
    return home / ".cache" / "rimando";
  }
  throw Error({}, "there is no home folder for the cache", elsewhere);
}

std::uintmax_t usual_limit() {
  constexpr auto name = "RIMANDO_CACHE_LIMIT";
  const std::string size = variable(name);
  return Cache::parse_limit(Config::scalar(size.empty() ? "20 GB" : size, {name}));
}

/// Covers the key too, so that a file under another's name is noticed.
Hash checksum(std::string_view key, std::string_view bytes) {
  return mix(XXH3_64bits(key.data(), key.size()), XXH3_64bits(bytes.data(), bytes.size()));
}

fs::path made(fs::path folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) {
    throw Error({folder}, "cannot make the cache: " + failure.message(), elsewhere);
  }
  return folder;
}

/// An entry, or a whole workspace.
struct Item {
  fs::path path;
  std::string_view shelf;
  std::uintmax_t bytes = 0;
  fs::file_time_type used = fs::file_time_type::min();
};

/// The folder may be one that holds its owner's files too, and ours are all named by a digest.
bool is_ours(const fs::path& path) {
  const std::string name = path.filename();
  return name.size() >= 32 && name.find_first_not_of("0123456789abcdef") >= 32;
}

/// Others add and remove files meanwhile, so what cannot be read is passed over.
template <class Visit>
void for_each_file(const fs::path& folder, const Visit& visit) {
  std::error_code gone;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, gone)) {
    if (fs::is_directory(entry.symlink_status(gone))) {
      for_each_file(entry.path(), visit);
    } else if (const std::uintmax_t bytes = entry.file_size(gone); !gone) {
      visit(Item{.path = entry.path(), .bytes = bytes, .used = entry.last_write_time(gone)});
    }
  }
}

std::vector<Item> list_items(const fs::path& folder) {
  std::vector<Item> items;
  for (const std::string_view shelf : {Cache::documents, Cache::weights, Cache::frozen}) {
    for_each_file(folder / shelf, [&](Item file) {
      if (is_ours(file.path)) {
        file.shelf = shelf;
        items.push_back(std::move(file));
      }
    });
  }
  std::error_code gone;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / work, gone)) {
    if (is_ours(entry.path()) && entry.is_directory(gone)) {
      Item& space = items.emplace_back(entry.path(), work);
      for_each_file(space.path, [&](const Item& file) {
        space.bytes += file.bytes;
        space.used = std::max(space.used, file.used);
      });
    }
  }
  return items;
}

fs::path lock_of(const fs::path& workspace) { return workspace.string() + ".lock"; }

bool remove_item(const Item& item) {
  std::error_code failure;
  if (item.shelf != work) {
    fs::remove(item.path, failure);
  } else if (const FileLock lock(lock_of(item.path), FileLock::IfTaken::give_up); lock.is_held()) {
    fs::remove_all(item.path, failure);
  } else {
    return false;
  }
  return !failure;
}

}  // namespace

Cache::Workspace::Workspace(const Cache& cache, std::string_view key)
    : folder_(made(cache.folder() / work) / xxh128(key)),
      lock_(lock_of(folder_), FileLock::IfTaken::wait) {
  made(folder_);
}

void Cache::Workspace::discard() const noexcept {
  std::error_code left_for_trimming;
  fs::remove_all(folder_, left_for_trimming);
}

Cache::Pause::Pause() { ++pauses; }
Cache::Pause::~Pause() { --pauses; }

Cache::Cache() : Cache(usual_folder(), usual_limit()) {}
Cache::Cache(fs::path folder, std::uintmax_t limit) : folder_(std::move(folder)), limit_(limit) {}

std::uintmax_t Cache::parse_limit(const Config& size) {
  std::string text = unicode::lowercase(unicode::normalise(size.as_string()));
  std::erase(text, ' ');
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::string unit = text.substr(digits);
  const std::size_t power = unit.empty() ? 0 : std::string_view("bkmgt").find(unit.front());
  const std::string suffix = unit.substr(std::min<std::size_t>(unit.size(), 1));
  if (digits == 0 || power == std::string::npos ||
      (!suffix.empty() && suffix != "b" && suffix != "ib")) {
    throw ConfigError(size.location(),
                      fmt::format("expected a size such as 20 GB, found \"{}\"", size.as_string()));
  }
  const double count = Config::scalar(text.substr(0, digits), size.location()).as_number();
  return static_cast<std::uintmax_t>(
      std::min(count * std::pow(suffix == "ib" ? 1024 : 1000, power), 1e18));
}

std::optional<std::string> Cache::load(std::string_view shelf, std::string_view key) const {
  const fs::path path = folder_ / shelf / xxh128(key);
  std::error_code absent;
  const std::uintmax_t size = fs::file_size(path, absent);
  Hash stored = 0;
  if (pauses > 0 || absent || size < sizeof stored) {
    return std::nullopt;
  }
  std::string bytes(size - sizeof stored, '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(bytes.data(), std::ssize(bytes));
  file.read(reinterpret_cast<char*>(&stored), sizeof stored);
  if (!file.good() || stored != checksum(key, bytes)) {
    return std::nullopt;
  }
  // Its date tells `trim` when it was last of use.
  ::utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
  return bytes;
}

void Cache::store(std::string_view shelf, std::string_view key, std::string_view bytes) const {
  if (pauses > 0 || bytes.size() > limit_) {
    return;
  }
  const fs::path path = made(folder_ / shelf) / xxh128(key);
  std::random_device entropy;
  // Not an `Output`: the checksum makes its flush needless, and hosts may share process ids.
  const fs::path fresh = fmt::format("{}.partial-{:x}", path.string(), entropy());
  const Hash sum = checksum(key, bytes);
  std::ofstream file(fresh, std::ios::binary);
  file << bytes;
  file.write(reinterpret_cast<const char*>(&sum), sizeof sum);
  file.close();
  std::error_code trimmed_meanwhile;
  if (!file) {
    const std::string cause = std::strerror(errno);
    fs::remove(fresh, trimmed_meanwhile);
    throw Error({folder_}, "cannot write to the cache: " + cause, elsewhere);
  }
  fs::rename(fresh, path, trimmed_meanwhile);
  if (trimmed_meanwhile) {
    fs::remove(fresh, trimmed_meanwhile);
  }

  // Listing the folder is slow. By chance, all the writers together do it once for each twentieth
  // of the limit that they add, with no count to share.
  if (std::uniform_int_distribution<std::uintmax_t>(0, limit_ / 20)(entropy) <= bytes.size()) {
    trim(limit_);
  }
}

std::vector<Cache::Shelf> Cache::contents() const {
  const std::vector<Item> items = list_items(folder_);
  std::vector<Shelf> shelves;
  for (const std::string_view name : {documents, weights, frozen, work}) {
    Shelf& shelf = shelves.emplace_back(std::string(name));
    for (const Item& item : items) {
      shelf.files += item.shelf == name ? 1 : 0;
      shelf.bytes += item.shelf == name ? item.bytes : 0;
    }
  }
  return shelves;
}

void Cache::trim(std::uintmax_t bytes) const {
  std::vector<Item> items = list_items(folder_);
  std::ranges::sort(items, {}, &Item::used);
  std::uintmax_t total = 0;
  for (const Item& item : items) {
    total += item.bytes;
  }
  for (const Item& item : items) {
    if ((total > bytes || bytes == 0) && remove_item(item)) {
      total -= item.bytes;
    }
  }
}

}  // namespace rimando
