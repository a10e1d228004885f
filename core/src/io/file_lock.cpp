#include "rimando/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "io/descriptor.hpp"
#include "io/locking.hpp"

namespace rimando {

FileLock::FileLock(std::filesystem::path file, IfTaken if_taken) : file_(std::move(file)) {
  while (true) {
    descriptor_ = ::open(file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
      io::fail_with_errno(file_.string(), "write");
    }
    const int operation = if_taken == IfTaken::wait ? LOCK_EX : LOCK_EX | LOCK_NB;
    const int failure = ::flock(descriptor_, operation) == 0 ? 0 : errno;
    if (failure != EINTR && failure != EWOULDBLOCK && io::is_still_named(descriptor_, file_)) {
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
