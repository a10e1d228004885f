#include "rimando/config.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "rimando/registry.hpp"
#include "support/environment.hpp"

namespace rimando {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string normal(std::string_view yaml) { return Config::parse(yaml).to_yaml(); }

std::string merged(std::string_view base, std::string_view overrides) {
  Config config = Config::parse(base);
  config.merge(Config::parse(overrides));
  return config.to_yaml();
}

std::string assigned(std::string_view base, std::string_view assignment) {
  Config config = Config::parse(base);
  config.assign(assignment);
  return config.to_yaml();
}

Config resolve(std::string_view kind, std::string_view yaml) {
  return Registry::standard().resolve(kind, Config::parse(yaml, "a.yaml"));
}

TEST_CASE("text that looks like the edge of a YAML document is written as text") {
  for (const std::string text : {"---", "--- a", "...", "... a"}) {
    CHECK(Config::parse(Config::scalar(text).to_yaml()).as_string() == text);
    CHECK(Config::parse(normal("'" + text + "': b"))[text].as_string() == "b");
  }
}

TEST_CASE("maps merge, lists replace and null deletes") {
  CHECK(merged("{a: {b: 1, c: 2}}", "{a: {c: 3, d: 4}}") == normal("{a: {b: 1, c: 3, d: 4}}"));
  CHECK(merged("{a: [1, 2]}", "{a: [3]}") == normal("{a: [3]}"));
  CHECK(merged("{a: 1, b: 2}", "{a: null}") == normal("{b: 2}"));
  CHECK(merged("{use: x, compare: a}", "{compare: b, vary: c}") ==
        normal("{use: x, compare: b, vary: c}"));
}

TEST_CASE("another plugin discards the inherited options, and the same one keeps them") {
  const std::string_view base = "{e: {use: x, depth: 2}}";
  CHECK(merged(base, "{e: {use: y, width: 1}}") == normal("{e: {use: y, width: 1}}"));
  CHECK(merged(base, "{e: y}") == normal("{e: y}"));
  CHECK(merged(base, "{e: x}") == normal(base));
  CHECK(merged("{e: x}", "{e: {depth: 2}}") == normal(base));
}

TEST_CASE("an assignment addresses list items by name") {
  const std::string_view base = "{p: [one, {use: two, n: 1}]}";
  CHECK(assigned(base, "p.one.n=5") == normal("{p: [{use: one, n: 5}, {use: two, n: 1}]}"));
  CHECK(assigned(base, "p.two=null") == normal("{p: [one]}"));
  CHECK(assigned(base, "p=[a, b]") == normal("{p: [a, b]}"));
  CHECK_THROWS_WITH(assigned(base, "p.twoo.n=1"), ContainsSubstring("did you mean \"two\""));
  CHECK_THROWS_AS(assigned(base, "p"), ConfigError);
}

TEST_CASE("a path is relative to the file that states it, also when inherited") {
  const test::Scratch scratch;
  scratch.write("base/a.yaml", "first: one.txt\nsecond: old.txt\n");
  const Config config =
      Config::load(scratch.write("b.yaml", "extends: base/a.yaml\nsecond: two.txt\n"));
  CHECK(config["first"].as_path() == scratch.path("base/one.txt"));
  CHECK(config["second"].as_path() == scratch.path("two.txt"));
  CHECK(config["extends"].is_null());
}

TEST_CASE("lines may end in any of the three ways") {
  CHECK(normal("a: 1\rb:\r  - x\r\n  - y\nc: 2\r") == normal("{a: 1, b: [x, y], c: 2}"));
}

TEST_CASE("a key that could not be written back is refused") {
  CHECK(normal("città: 1") == "città: 1\n");
  CHECK_THROWS_AS(Config::parse("citt\xe0: 1"), ConfigError);
  CHECK_THROWS_AS(Config::parse("a\xef\xbf\xbe: 1"), ConfigError);
}

TEST_CASE("faulty YAML is refused with its place") {
  const test::Scratch scratch;
  scratch.write("b.yaml", "extends: a.yaml\n");
  CHECK_THROWS_WITH(Config::load(scratch.write("a.yaml", "extends: b.yaml\n")),
                    ContainsSubstring("b.yaml:1:10") && ContainsSubstring("extends itself"));
  CHECK_THROWS_WITH(Config::parse("a: 1\nb: 2\na: 3\n", "c.yaml"),
                    ContainsSubstring("c.yaml:3:1: the key \"a\" appears twice"));
  CHECK_THROWS_WITH(Config::parse("a: [1, 2\nb: 2\n", "c.yaml"), ContainsSubstring("c.yaml:2"));
  CHECK_THROWS_WITH(Config::parse("a:\n  b: 1\n\tc: 2\n"), ContainsSubstring("not tabs"));
  CHECK_THROWS_WITH(Config::parse("a:\u00A01\nb: 2\n"), ContainsSubstring("non-breaking"));
  CHECK_THROWS_WITH(Config::parse("a: &x [*x]\n"), ContainsSubstring("aliases included"));
  CHECK_THROWS_WITH(Config::parse("a: 0,5\n", "c.yaml")["a"].as_number(),
                    ContainsSubstring("c.yaml:1:4: expected a number"));
}

TEST_CASE("a plugin's options are checked together, nested ones too") {
  CHECK_THROWS_WITH(
      resolve("encoder", "use: pairwise\nwindw: 3\nwindow: 0\nlearner: {use: maxent, epochs: x}\n"),
      ContainsSubstring("a.yaml:2:1") && ContainsSubstring("did you mean \"window\"") &&
          ContainsSubstring("a.yaml:3:9: window is 0, and must be at least 1") &&
          ContainsSubstring("a.yaml:4:32: expected a whole number"));
  CHECK_THROWS_WITH(resolve("decoder", "best-frist"),
                    ContainsSubstring("did you mean \"best-first\""));
}

TEST_CASE("the named feature sets keep their meaning") {
  const auto features = [](std::string_view set) {
    return resolve("encoder", "{use: pairwise, features: " + std::string(set) + "}")["features"]
        .to_yaml();
  };
  const std::string soon =
      "distance, mention-type, string-match, alias, gender, number, semantic-class, apposition";
  CHECK(features("[soon, gender]") == normal("[" + soon + "]"));
  CHECK(features("discourse") == normal("[" + soon +
                                        ", person, binding, grammatical-role, recency, salience, "
                                        "prominence, lookahead, speech, lexical]"));
}

}  // namespace
}  // namespace rimando
