#include "common/neural/backend.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <system_error>

#include "rimando/log.hpp"

namespace rimando::neural {
namespace {

constexpr const char* rebuild =
    "run Rimando through ./rimando, install the conda package rimando-neural, or build it with "
    "LibTorch in CMAKE_PREFIX_PATH (the CMake target \"neural\")";

/// Standard input and output carry the user's documents, so the program gets neither.
void run_setup(std::string program) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  const std::array<char*, 2> arguments{program.data(), nullptr};
  pid_t child = 0;
  const int failure =
      posix_spawn(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw Error({program}, "this cannot be run: " + std::generic_category().message(failure),
                "correct or unset RIMANDO_NEURAL_SETUP");
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (status != 0) {
    throw Error({}, "the neural stages could not be set up",
                "see the messages above, and run the command again");
  }
}

void set_up_once() {
  static std::mutex mutex;
  static bool done = false;
  const std::scoped_lock lock(mutex);
  const char* program = std::getenv("RIMANDO_NEURAL_SETUP");
  if (!done && program != nullptr && *program != '\0') {
    run_setup(program);
    done = true;
  }
}

/// This code is linked into the front, so the address of any of its constants tells where that
/// lies.
std::filesystem::path backend_file(std::string_view name) {
  Dl_info front{};
  dladdr(rebuild, &front);
  return std::filesystem::path(front.dli_fname).parent_path() / "backends" /
         fmt::format("{}.so", name);
}

}  // namespace

MakePlugin load_backend(std::string_view name, std::size_t options_size) {
  set_up_once();
  const std::filesystem::path file = backend_file(name);
  if (!std::filesystem::exists(file)) {
    throw Error({file}, fmt::format("the neural backend of \"{}\" has not been built", name),
                rebuild);
  }
  log::debug("loading " + file.string());
  void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_NODELETE);
  if (library == nullptr) {
    throw Error({file}, fmt::format("this neural backend cannot be loaded: {}", dlerror()),
                rebuild);
  }
  const auto* backend = static_cast<const BackendDescriptor*>(dlsym(library, "rimando_backend"));
  if (backend == nullptr || backend->abi_version != abi_version ||
      backend->options_size != options_size) {
    throw Error({file}, "this neural backend is stale: it is of another build than its plugin",
                rebuild);
  }
  return backend->make;
}

}  // namespace rimando::neural
