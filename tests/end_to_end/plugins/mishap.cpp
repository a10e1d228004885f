// Preloaded into the program, it counts the calls that change files, in all its processes, and
// kills them in the middle of a chosen one. A kill by the clock would hardly ever land there.
//
//   MISHAP_COUNTER   a file of 16 zero bytes, which gets the count and the first process's id
//   MISHAP_MOMENT    the call to die in, from 1; 0 for none
//   MISHAP_LIKE_NFS  if not empty, there are no unnamed files
#undef _FORTIFY_SOURCE

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstdlib>

namespace {

struct Shared {
  std::atomic<std::int64_t> calls;
  std::atomic<std::int64_t> first_process;
};

Shared* shared = nullptr;
std::int64_t moment = 0;
bool is_like_nfs = false;

[[gnu::constructor]] void start() {
  moment = std::strtoll(std::getenv("MISHAP_MOMENT"), nullptr, 10);
  is_like_nfs = *std::getenv("MISHAP_LIKE_NFS") != '\0';
  const int file = ::openat(AT_FDCWD, std::getenv("MISHAP_COUNTER"), O_RDWR | O_CLOEXEC);
  shared = static_cast<Shared*>(
      ::mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0));
  std::int64_t none = 0;
  shared->first_process.compare_exchange_strong(none, ::getpid());
}

bool is_due() { return shared != nullptr && ++shared->calls >= moment && moment > 0; }

void die() {
  if (const std::int64_t first = shared->first_process.exchange(-1); first > 0) {
    ::kill(static_cast<pid_t>(first), SIGKILL);
  }
  std::raise(SIGKILL);
}

template <class Result, class... Arguments>
Result pass_on(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(::dlsym(RTLD_NEXT, name))(arguments...);
}

template <class... Arguments>
int change(const char* name, Arguments... arguments) {
  if (is_due()) {
    die();
  }
  return pass_on<int>(name, arguments...);
}

/// Only files have a position.
template <class... Offset>
ssize_t write_or_half(const char* name, int file, const void* bytes, size_t size,
                      Offset... offset) {
  const bool is_last = file > STDERR_FILENO && ::lseek(file, 0, SEEK_CUR) >= 0 && is_due();
  const auto written = pass_on<ssize_t>(name, file, bytes, is_last ? size / 2 : size, offset...);
  if (is_last) {
    die();
  }
  return written;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,
// modernize-avoid-variadic-functions)
#pragma GCC visibility push(default)
extern "C" {

ssize_t write(int file, const void* bytes, size_t size) {
  return write_or_half("write", file, bytes, size);
}
ssize_t pwrite(int file, const void* bytes, size_t size, off_t offset) {
  return write_or_half("pwrite", file, bytes, size, offset);
}
int rename(const char* from, const char* to) noexcept { return change("rename", from, to); }
int renameat2(int from_folder, const char* from, int to_folder, const char* to,
              unsigned flags) noexcept {
  return change("renameat2", from_folder, from, to_folder, to, flags);
}
int linkat(int from_folder, const char* from, int to_folder, const char* to, int flags) noexcept {
  return change("linkat", from_folder, from, to_folder, to, flags);
}
int symlink(const char* target, const char* path) noexcept {
  return change("symlink", target, path);
}
int mkdir(const char* path, mode_t mode) noexcept { return change("mkdir", path, mode); }
int remove(const char* path) noexcept { return change("remove", path); }
int unlink(const char* path) noexcept { return change("unlink", path); }
int unlinkat(int folder, const char* path, int flags) noexcept {
  return change("unlinkat", folder, path, flags);
}

int open(const char* path, int flags, ...) {
  const bool is_unnamed = (flags & O_TMPFILE) == O_TMPFILE;
  if (is_unnamed && is_like_nfs) {
    errno = EOPNOTSUPP;
    return -1;
  }
  std::va_list rest;
  va_start(rest, flags);
  const mode_t mode = is_unnamed || (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return ::openat(AT_FDCWD, path, flags, mode);
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-inconsistent-declaration-parameter-name,
// modernize-avoid-variadic-functions)
