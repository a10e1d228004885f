#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string broken(const std::string& name) {
  return RIMANDO_TEST_PLUGINS "/broken/" + name + ".so";
}

TEST_CASE("a library that cannot be used is reported with its path and the cure") {
  const auto [name, cause, cure] = GENERATE(table<std::string, std::string, std::string>(
      {{"no-entry-point", "has no entry point", "RIMANDO_LIBRARY"},
       {"throws-on-loading", "no luck", "correct the plugin"},
       {"misses-a-library", "libabsent.so", "install that library"},
       {"takes-a-name", "\"best-first\" is already taken by", "rename"}}));
  for (const Outcome& outcome :
       {run_rimando({"plugins"}, {}, {"RIMANDO_PLUGIN_PATH=" + broken(name)}),
        run_rimando({"check", "--plugin", broken(name)})}) {
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, ContainsSubstring(broken(name) + ": ") && ContainsSubstring(cause) &&
                                ContainsSubstring(cure));
  }
}

TEST_CASE("a plugin that throws is reported with its path and the cure") {
  const std::string when = GENERATE("when-made", "when-run", "a-number");
  const Outcome outcome =
      run_rimando({"resolve", "--set", "pipeline.decoder={use: faulty, throws: " + when + "}"},
                  "Ciao", {"RIMANDO_PLUGIN_PATH=" + broken("faulty")});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsSubstring(broken("faulty") + ": the decoder \"faulty\" failed") &&
                              ContainsSubstring("fix: correct the plugin"));
}

TEST_CASE("check --plugin fails a plugin that breaks its contract") {
  const Outcome outcome = run_rimando({"check", "--plugin", broken("faulty")});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, ContainsSubstring("every decoder recovers a partition"));
  CHECK_THAT(outcome.err, ContainsSubstring("1 of 1 plugins break their contract"));
}

TEST_CASE("new leaves an empty folder as it was when it cannot write") {
  const Scratch scratch;
  const std::string command = R"(ulimit -f 0; trap "" XFSZ; "$0" new decoder mine --out "$1")";
  CHECK(run_program("bash", {"-c", command, rimando_path(), scratch.path("p")}).status == 1);
  CHECK(run_program("bash", {"-c", command, rimando_path(), scratch.path()}).status == 1);
  CHECK(std::filesystem::is_empty(scratch.path()));
}

TEST_CASE("new refuses wrong names and a folder that holds something") {
  const Scratch scratch;
  const auto make = [&](const std::string& kind, const std::string& name) {
    return run_rimando({"new", kind, name, "--out", scratch.path("p")});
  };
  CHECK_THAT(make("decodr", "mine").err, ContainsSubstring("did you mean \"decoder\""));
  CHECK_THAT(make("decoder", "best-first").err, ContainsSubstring("already taken"));
  CHECK(make("decoder", "../mine").status == 2);
  CHECK_FALSE(std::filesystem::exists(scratch.path("p")));
  scratch.write("p/notes.txt", "mine");
  CHECK(make("decoder", "mine").status == 1);
  CHECK_FALSE(std::filesystem::exists(scratch.path("p/CMakeLists.txt")));
}

}  // namespace
}  // namespace rimando::test
