#include "io/draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

#include "io/locking.hpp"
#include "rimando/error.hpp"
#include "rimando/hash.hpp"

namespace rimando::io {
namespace {

namespace fs = std::filesystem;

/// Its writer locks a draft, so one that can be locked has lost its writer.
bool remove_if_abandoned(const fs::path& draft) {
  const int number = ::open(draft.c_str(), O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
  if (number < 0) {
    return false;
  }
  const Descriptor file(number, draft);
  return ::flock(number, LOCK_EX | LOCK_NB) == 0 && is_still_named(number, draft) &&
         ::unlink(draft.c_str()) == 0;
}

}  // namespace

Draft::Draft(fs::path target, std::string name)
    : target_(std::move(target)), name_(std::move(name)) {
  struct stat old{};
  const bool replaces = ::stat(target_.c_str(), &old) == 0;
  // A rename would go through where the file itself is protected.
  if (replaces && ::access(target_.c_str(), W_OK) != 0) {
    fail_with_errno(name_, "write");
  }
  if (open_unnamed()) {
    remove_if_abandoned(temporary_name(0));
  } else {
    take_temporary_name(false);
  }
  if (replaces) {
    ::fchmod(file_->number(), old.st_mode & 0777U);
  }
}

Draft::~Draft() {
  if (!temporary_.empty() && is_still_named(file_->number(), temporary_)) {
    ::unlink(temporary_.c_str());
  }
}

void Draft::commit() {
  file_->flush();
  if (temporary_.empty()) {
    if (link(target_)) {
      return;
    }
    // Only a rename replaces a file.
    take_temporary_name(true);
  }
  // Locks may not reach from one host to another.
  if (!is_still_named(file_->number(), temporary_)) {
    throw Error({name_}, "cannot write: another process has removed the unfinished file");
  }
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    fail_with_errno(name_, "write");
  }
  temporary_.clear();
}

bool Draft::open_unnamed() {
  static const bool can_link = ::access("/proc/self/fd", X_OK) == 0;
  const fs::path folder = target_.parent_path() / ".";
  const int number = can_link ? ::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666) : -1;
  if (number >= 0) {
    file_.emplace(number, name_);
    ::flock(number, LOCK_EX | LOCK_NB);
  }
  return number >= 0;
}

bool Draft::create(const fs::path& path) {
  const int number = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (number < 0) {
    return false;
  }
  file_.emplace(number, name_);
  ::flock(number, LOCK_EX);
  // Another writer may have found it before it was locked.
  const bool is_ours = is_still_named(number, path);
  errno = EEXIST;
  return is_ours;
}

bool Draft::link(const fs::path& path) const {
  const std::string source = fmt::format("/proc/self/fd/{}", file_->number());
  return ::linkat(AT_FDCWD, source.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

fs::path Draft::temporary_name(unsigned serial) const {
  return target_.parent_path() /
         fmt::format(".rimando-{:x}-{}.tmp", hash(target_.filename().native()), serial);
}

void Draft::take_temporary_name(bool is_open) {
  for (unsigned serial = 0; temporary_.empty();) {
    fs::path path = temporary_name(serial);
    if (is_open ? link(path) : create(path)) {
      temporary_ = std::move(path);
    } else if (errno == ENOENT) {
      throw Error({name_}, "cannot write: its folder does not exist", "make it first");
    } else if (errno != EEXIST) {
      fail_with_errno(name_, "write");
    } else if (!remove_if_abandoned(path)) {
      ++serial;
    }
  }
}

}  // namespace rimando::io
