#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "rimando/command.hpp"
#include "rimando/registry.hpp"
#include "subjects.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

using Catch::Matchers::ContainsSubstring;

void check_help(const PluginInfo& info, const Usage& usage) {
  CHECK_FALSE(info.summary.empty());
  CHECK_THAT(run_rimando({"--help"}).out,
             ContainsSubstring("\n  " + info.name + " ") && ContainsSubstring(info.summary));
  // The loader then names each library that it maps.
  const Outcome help =
      run_rimando({info.name, "--help"}, {}, {"LD_DEBUG=files", "RIMANDO_NEURAL_SETUP=/bin/false"});
  CHECK(help.status == 0);
  CHECK(help.err.find(info.library.filename().string()) != std::string::npos);
  CHECK(help.err.find("libtorch") == std::string::npos);
  for (const Flag& flag : usage.flags) {
    CHECK_FALSE(flag.help.empty());
    CHECK_THAT(help.out,
               ContainsSubstring("--" + std::string(flag.name.substr(0, flag.name.find(',')))));
  }
}

void check_wrong_usage(const std::string& name, const Usage& usage) {
  const auto with_operands = [&](std::size_t count) {
    std::vector<std::string> words(count + 1, "operand");
    words.front() = name;
    return words;
  };
  std::vector<std::vector<std::string>> mistakes{with_operands(usage.fewest_operands)};
  mistakes.front().emplace_back("--no-such-flag");
  if (usage.fewest_operands > 0) {
    mistakes.push_back(with_operands(usage.fewest_operands - 1));
  }
  if (usage.most_operands < SIZE_MAX) {
    mistakes.push_back(with_operands(usage.most_operands + 1));
  }
  for (const std::vector<std::string>& words : mistakes) {
    CAPTURE(words);
    const Outcome outcome = run_rimando(words);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_FALSE(outcome.err.empty());
  }
}

}  // namespace

TEST_CASE("Every command keeps the contract", "[command]") {
  for (const PluginInfo& info : subjects(Command::kind)) {
    INFO(info.name);
    const auto command = make_plugin<Command>(choice_of(info));
    check_help(info, command->usage());
    check_wrong_usage(info.name, command->usage());
    CHECK_FALSE(command->check(Config::parse("{no-command-has-this-key: 1}")).has_value());
    CHECK_FALSE(command->check(Config::load(shipped_path("configs/sample.yaml"))).has_value());
  }
}

}  // namespace rimando::test
