#include "common/pretrained/hub/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "rimando/error.hpp"
#include "rimando/io.hpp"
#include "rimando/log.hpp"

namespace rimando::pretrained::hub {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& file, int code) {
  const bool full = code == ENOSPC || code == EDQUOT;
  throw Error(
      {.file = file.string()},
      "cannot write: " + (full ? "the disk is full" : std::generic_category().message(code)),
      full ? "free some space, or point HF_HUB_CACHE at another disk"
           : "point HF_HUB_CACHE at a folder that can take the file");
}

void make_folder_for(const fs::path& file) {
  std::error_code failure;
  fs::create_directories(file.parent_path(), failure);
  if (failure) {
    fail_to_write(file.parent_path(), failure.value());
  }
}

void write_if_possible(const fs::path& file, std::string_view bytes) {
  try {
    make_folder_for(file);
    write_file(file, bytes);
  } catch (const Error& error) {
    log::debug(error.what());
  }
}

std::string folder_name(std::string repository) {
  if (const std::size_t slash = repository.find('/'); slash != std::string::npos) {
    repository.replace(slash, 1, "--");
  }
  return "models--" + repository;
}

}  // namespace

bool is_hash(std::string_view text, std::size_t digits) {
  return text.size() == digits &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

CacheFile::CacheFile(fs::path file) : file_(std::move(file)) {
  make_folder_for(file_);
  number_ = ::open(file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (number_ < 0) {
    fail_to_write(file_, errno);
  }
}

CacheFile::~CacheFile() { ::close(number_); }

void CacheFile::lock(const std::string& message_if_waiting) const {
  // So that a group can share the cache.
  ::fchmod(number_, 0664);
  // Where the file system has no locks, two downloads write the same bytes to the same places.
  if (::flock(number_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    log::info(message_if_waiting);
    while (::flock(number_, LOCK_EX) != 0 && errno == EINTR) {
    }
  }
}

std::uint64_t CacheFile::size() const {
  struct stat status{};
  if (::fstat(number_, &status) != 0) {
    fail_to_write(file_, errno);
  }
  return status.st_size;
}

void CacheFile::write_at(std::uint64_t offset, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::pwrite(number_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count >= 0) {
      bytes.remove_prefix(count);
      offset += count;
    } else if (const int code = errno; code != EINTR) {
      // A disk that stayed full would break the next run too, whatever it was.
      remove();
      fail_to_write(file_, code);
    }
  }
}

void CacheFile::rename_to(const fs::path& target) {
  if (::fsync(number_) != 0 && errno != EINVAL && errno != ENOTSUP) {
    const int code = errno;
    remove();
    fail_to_write(file_, code);
  }
  std::error_code failure;
  fs::rename(file_, target, failure);
  if (std::error_code ignored; failure && !fs::is_regular_file(target, ignored)) {
    fail_to_write(target, failure.value());
  }
}

void CacheFile::remove() { ::unlink(file_.c_str()); }

Cache::Cache(const fs::path& root, const std::string& repository)
    : folder_(root / folder_name(repository)) {}

std::optional<std::string> Cache::commit_of(const std::string& revision) const {
  std::error_code ignored;
  std::string commit = revision;
  if (const fs::path ref = folder_ / "refs" / revision;
      !is_hash(revision, sha1_digits) && fs::is_regular_file(ref, ignored)) {
    commit = read_bytes(ref);
    commit.erase(commit.find_last_not_of("\r\n") + 1);
  }
  if (is_hash(commit, sha1_digits) && fs::is_directory(folder_ / "snapshots" / commit, ignored)) {
    return commit;
  }
  return std::nullopt;
}

std::optional<fs::path> Cache::find(const std::string& commit, std::string_view file) const {
  fs::path path = folder_ / "snapshots" / commit / file;
  if (std::error_code ignored; fs::is_regular_file(path, ignored)) {
    return path;
  }
  return std::nullopt;
}

bool Cache::known_absent(const std::string& commit, std::string_view file) const {
  std::error_code ignored;
  return fs::is_regular_file(folder_ / ".no_exist" / commit / file, ignored);
}

void Cache::note_commit(const std::string& revision, const std::string& commit) const {
  if (revision != commit && commit_of(revision) != commit) {
    write_if_possible(folder_ / "refs" / revision, commit);
  }
}

void Cache::note_absent(const std::string& commit, std::string_view file) const {
  write_if_possible(folder_ / ".no_exist" / commit / file, "");
}

fs::path Cache::blob(const std::string& etag) const { return folder_ / "blobs" / etag; }

fs::path Cache::lock_file(const std::string& etag) const {
  return folder_.parent_path() / ".locks" / folder_.filename() / (etag + ".lock");
}

void Cache::link(const std::string& etag, const std::string& commit, std::string_view file) const {
  const fs::path link = folder_ / "snapshots" / commit / file;
  make_folder_for(link);
  std::error_code failure;
  // It may be a link whose blob was deleted.
  fs::remove(link, failure);
  fs::create_symlink(blob(etag).lexically_relative(link.parent_path()), link, failure);
  if (failure) {
    // Some file systems have no links.
    fs::rename(blob(etag), link, failure);
  }
  if (failure) {
    fail_to_write(link, failure.value());
  }
}

}  // namespace rimando::pretrained::hub
