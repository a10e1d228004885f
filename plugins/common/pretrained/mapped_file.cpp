#include "common/pretrained/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "rimando/error.hpp"

namespace rimando::pretrained {

MappedFile::MappedFile(const std::filesystem::path& file) {
  // O_NONBLOCK keeps a FIFO from hanging the call.
  const int number = ::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (number < 0) {
    const int code = errno;
    throw Error(
        {.file = file.string()},
        code == ENOENT ? "no such file" : "cannot read: " + std::generic_category().message(code));
  }
  std::string failure;
  if (struct stat status{}; ::fstat(number, &status) != 0 || !S_ISREG(status.st_mode)) {
    failure = "this is not a regular file";
  } else if (const auto size = static_cast<std::size_t>(status.st_size); size > 0) {
    void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, number, 0);
    if (start == MAP_FAILED) {
      failure = std::generic_category().message(errno);
    } else {
      bytes_ = {static_cast<const char*>(start), size};
    }
  }
  ::close(number);
  if (!failure.empty()) {
    throw Error({.file = file.string()}, "cannot read: " + failure);
  }
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) {
    ::munmap(const_cast<char*>(bytes_.data()), bytes_.size());
  }
}

}  // namespace rimando::pretrained
