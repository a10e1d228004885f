#include "io/descriptor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "rimando/error.hpp"

namespace rimando::io {
namespace {

bool wait_for(int number, short event, int milliseconds) {
  pollfd request{.fd = number, .events = event, .revents = 0};
  return ::poll(&request, 1, milliseconds) > 0;
}

/// A caller may hand us a stream that does not block.
bool worth_retrying(int number, short event) {
  if (errno == EAGAIN) {
    wait_for(number, event, -1);
    return true;
  }
  return errno == EINTR;
}

}  // namespace

Descriptor::Descriptor(int number, std::string name, bool borrowed)
    : number_(number), name_(std::move(name)), borrowed_(borrowed) {}

Descriptor::~Descriptor() {
  if (!borrowed_) {
    ::close(number_);
  }
}

bool Descriptor::ready() const { return wait_for(number_, POLLIN, 0); }

bool Descriptor::read(std::string& bytes) {
  const std::size_t before = bytes.size();
  bytes.resize(before + block_bytes);
  while (true) {
    const ssize_t count = ::read(number_, &bytes[before], block_bytes);
    if (count >= 0) {
      bytes.resize(before + count);
      return count > 0;
    }
    if (!worth_retrying(number_, POLLIN)) {
      fail_with_errno(name_, "read");
    }
  }
}

void Descriptor::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (!worth_retrying(number_, POLLOUT)) {
      fail_with_errno(name_, "write");
    }
  }
}

void Descriptor::flush() {
  if (::fsync(number_) != 0 && errno != EINVAL && errno != ENOTSUP) {
    fail_with_errno(name_, "write");
  }
}

int open_for_reading(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) {
    throw Error({.file = file.string()}, "this is a folder, not a file", "name the files in it");
  }
  const int number = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (number < 0) {
    if (errno == ENOENT) {
      throw Error({.file = file.string()}, "no such file");
    }
    fail_with_errno(file.string(), "read");
  }
  return number;
}

void fail_with_errno(const std::string& name, std::string_view action) {
  const int code = errno;
  const bool full = code == ENOSPC || code == EDQUOT;
  throw Error({.file = name},
              fmt::format("cannot {}: {}", action,
                          full ? "the disk is full" : std::generic_category().message(code)));
}

}  // namespace rimando::io
