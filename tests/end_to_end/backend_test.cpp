// When LibTorch is set up and loaded, and what a neural config gets without it.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "rimando/io.hpp"
#include "rimando/registry.hpp"
#include "support/environment.hpp"
#include "support/tiny_transformer.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

/// Makes the dynamic loader name every file that it maps.
const std::string trace = "LD_DEBUG=files";

/// A config with its transformer in a folder beside it.
std::string write_config(const Scratch& scratch) {
  write_tiny_transformer(scratch.path("configs/tiny"));
  return scratch.write("configs/c.yaml",
                       "language: italian\ndata: {train: " +
                           source_path("configs/corpora/sample-it/test/letter.txt").string() +
                           "}\npipeline:\n"
                           "  preprocess: {use: tokenizer, model: it-fast}\n"
                           "  mentions: spans\n"
                           "  encoder: {use: fast, transformer: tiny, hidden: 8, epochs: 1}\n"
                           "  decoder: best-first\n");
}

/// The variable that names a shell script as the set-up.
std::string set_up_with(const Scratch& scratch, const std::string& commands) {
  const std::string script = scratch.write("set-up", "#!/bin/sh\n" + commands + "\n");
  fs::permissions(script, fs::perms::owner_exec, fs::perm_options::add);
  return "RIMANDO_NEURAL_SETUP=" + script;
}

TEST_CASE("classic runs, listings and checks neither set LibTorch up nor map it") {
  const Scratch scratch;
  const std::vector<std::vector<std::string>> commands{
      {"resolve"}, {"plugins"}, {"plugins", "fast"}, {"check", write_config(scratch), "--show"}};
  for (const std::vector<std::string>& command : commands) {
    CAPTURE(command);
    const Outcome outcome =
        run_rimando(command, "Anna entrò.", {trace, set_up_with(scratch, "exit 1")});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, ContainsSubstring("librimando-core.so"));
    CHECK_THAT(outcome.err, !ContainsSubstring("libtorch") && !ContainsSubstring("libc10") &&
                                !ContainsSubstring("libcurl"));
  }
}

TEST_CASE("a check finds a transformer's folder from its config, and refuses a bad device") {
  const Scratch scratch;
  const std::string config = write_config(scratch);
  const auto check = [&](const std::string& option) {
    const Outcome outcome =
        run_rimando({"check", config, "--show", "--set", "pipeline.encoder." + option});
    return std::to_string(outcome.status) + outcome.out + outcome.err;
  };
  using Catch::Matchers::StartsWith;
  CHECK_THAT(check("device=cuda:12"),
             StartsWith("0") && ContainsSubstring("transformer: " + scratch.path("configs/tiny")));
  CHECK_THAT(check("transformer=some/name"),
             StartsWith("0") && ContainsSubstring("transformer: some/name"));
  CHECK_THAT(check("transformer=./absent"), StartsWith("2") && ContainsSubstring("does not exist"));
  for (const std::string device : {"gpu", "'cuda:'", "cuda:N", "cuda:-1", "cuda:1x"}) {
    CHECK_THAT(check("device=" + device), StartsWith("2") && ContainsSubstring("device cannot be"));
  }
}

TEST_CASE("a backend that is absent, damaged or foreign, or whose set-up fails, is named") {
  const Scratch scratch;
  const std::string config = write_config(scratch);
  // A copy of the build, which has the shape of an installation, with this one plugin's backend
  // gone.
  const fs::path plugins = Registry::standard().find("encoder", "fast")->library.parent_path();
  const fs::path build = plugins.parent_path().parent_path();
  const fs::path backend = scratch.path("lib/rimando/backends/fast.so");
  fs::create_directories(backend.parent_path());
  fs::copy(build / "bin", scratch.path("bin"));
  fs::copy(build / "lib", scratch.path("lib"));
  fs::copy(plugins, scratch.path("lib/rimando"));
  fs::create_directory_symlink(build / "share", scratch.path("share"));

  const auto failure = [&](const std::string& set_up = "RIMANDO_NEURAL_SETUP=") {
    const Outcome outcome =
        run_program(scratch.path("bin/rimando"),
                    {"experiment", config, "--out", scratch.path("run")}, {}, {set_up});
    CHECK(outcome.status == 1);
    return outcome.err;
  };
  CHECK_THAT(failure(), ContainsSubstring("backend of \"fast\" has not been built"));
  CHECK_THAT(failure(set_up_with(scratch, "exit 3")), ContainsSubstring("could not be set up"));
  CHECK_THAT(failure("RIMANDO_NEURAL_SETUP=" + scratch.path("none")),
             ContainsSubstring("none: this cannot be run"));
  write_file(backend, "no library");
  CHECK_THAT(failure(), ContainsSubstring("fast.so: this neural backend cannot be loaded"));
  write_file(backend, read_bytes(RIMANDO_TEST_PLUGINS "/stale/libstale-plugin.so"));
  CHECK_THAT(failure(), ContainsSubstring("fast.so: this neural backend is stale"));
}

TEST_CASE("a neural run sets up away from its input and output, and then maps LibTorch") {
  if constexpr (RIMANDO_HAS_TORCH == 0) {
    SKIP("needs LibTorch");
  }
  const Scratch scratch;
  REQUIRE(run_rimando({"experiment", write_config(scratch), "--out", scratch.path("run")}, {},
                      {"RIMANDO_CACHE=" + scratch.path("cache")})
              .status == 0);
  // Neither has the config's folder beside it.
  CHECK(run_rimando({"check", scratch.path("run/config.yaml")}).status == 0);
  fs::rename(scratch.path("run/pipeline"), scratch.path("moved"));
  const Outcome outcome = run_rimando({"resolve", "--pipeline", scratch.path("moved")}, "Anna",
                                      {trace, set_up_with(scratch, "cat; echo Building")});
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out,
             ContainsSubstring("\"text\": \"Anna\"") && !ContainsSubstring("Building"));
  CHECK_THAT(outcome.err, ContainsSubstring("Building") && ContainsSubstring("libtorch_cpu.so"));
}

}  // namespace
}  // namespace rimando::test
