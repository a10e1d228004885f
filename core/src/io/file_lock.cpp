#include "rimando/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "io/descriptor.hpp"

namespace rimando {
namespace {

/// The holder before us removes the file, and a lock on a removed file keeps nobody out.
bool is_still_named(int descriptor, const std::filesystem::path& file) {
  struct stat opened{};
  struct stat named{};
  return ::fstat(descriptor, &opened) == 0 && ::stat(file.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

}  // namespace

FileLock::FileLock(std::filesystem::path file, IfTaken if_taken) : file_(std::move(file)) {
  while (true) {
    descriptor_ = ::open(file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
      io::fail_with_errno(file_.string(), "write");
    }
    const int operation = if_taken == IfTaken::wait ? LOCK_EX : LOCK_EX | LOCK_NB;
    const int failure = ::flock(descriptor_, operation) == 0 ? 0 : errno;
    if (failure != EINTR && failure != EWOULDBLOCK && is_still_named(descriptor_, file_)) {
      return;
    }
    ::close(std::exchange(descriptor_, -1));
    if (failure == EWOULDBLOCK) {
      return;
    }
  }
}

FileLock::~FileLock() {
  if (is_held()) {
    ::unlink(file_.c_str());
    ::close(descriptor_);
  }
}

}  // namespace rimando
