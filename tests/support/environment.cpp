#include "support/environment.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "rimando/shipped.hpp"

namespace rimando::test {
namespace {

std::string contents(const std::string& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(RIMANDO_SOURCE) / relative;
}

std::filesystem::path data_path(std::string_view relative) {
  const char* root = std::getenv("RIMANDO_DATA");
  if (root == nullptr || *root == '\0') {
    SKIP("needs " << relative << " under $RIMANDO_DATA");
  }
  return std::filesystem::path(root) / relative;
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "rimando-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    FAIL("cannot make " << pattern);
  }
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::path(std::string_view name) const { return folder_ / name; }

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  const std::filesystem::path file = folder_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

Outcome run_program(const std::string& program, const std::vector<std::string>& arguments,
                    std::string_view input, const std::vector<std::string>& environment) {
  const Scratch streams;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, streams.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, streams.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 2, streams.write("err", "").c_str(), O_WRONLY, 0);

  std::vector<std::string> words{"env"};
  words.insert(words.end(), environment.begin(), environment.end());
  words.push_back(program);
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) {
    argv.push_back(word.data());
  }
  argv.push_back(nullptr);

  pid_t child = 0;
  const int failure = posix_spawnp(&child, "env", &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (failure != 0 || waitpid(child, &status, 0) != child) {
    FAIL("cannot run " << program);
  }
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = contents(streams.path("out")),
          .err = contents(streams.path("err"))};
}

std::string rimando_path() { return installation_folder() / "bin/rimando"; }

Outcome run_rimando(const std::vector<std::string>& arguments, std::string_view input,
                    const std::vector<std::string>& environment) {
  return run_program(rimando_path(), arguments, input, environment);
}

void skip_without_gpu(const Outcome& probe) {
  if (probe.err.find("there is no GPU") != std::string::npos &&
      std::getenv("RIMANDO_REQUIRE_CUDA") == nullptr) {
    SKIP("needs a GPU");
  }
}

}  // namespace rimando::test
