#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <utility>

#include "subjects.hpp"
#include "support/jobs.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

/// Offers each executor in turn, with whatever it needs running. Each has the option `jobs`.
void for_each_executor(int at_once, const std::function<void(const Executor&)>& check) {
  for (const PluginInfo& info : subjects(Executor::kind)) {
    DYNAMIC_SECTION(info.name) {
      std::optional<SlurmCluster> cluster;
      std::optional<Variable> address;
      if (info.name == "slurm") {
        address.emplace(cluster.emplace().environment().front());
      }
      const auto executor = make_plugin<Executor>(
          choice_of(info, fmt::format("jobs: {}{}", at_once, cluster ? ", poll: 0.2" : "")));
      CHECK(std::cmp_equal(executor->width(), at_once));
      CHECK(executor->threads() >= 1);
      check(*executor);
    }
  }
}

}  // namespace

TEST_CASE("Every executor starts ready jobs in their order, within its width", "[executor]") {
  for_each_executor(1, [](const Executor& executor) {
    const Workshop shop;
    const auto step = [&](int number, std::vector<std::size_t> after) {
      return shop.job(fmt::format("printf '({}'; sleep 0.1; printf ')'", number), std::move(after));
    };
    CHECK(shop.run(executor, {step(0, {}), step(1, {}), step(2, {0}), step(3, {1, 0, 1})}) ==
          std::vector<std::string>(4));
    CHECK(shop.read("log") == "(0)(1)(2)(3)");
  });
}

TEST_CASE("Every executor runs jobs side by side, and a dependant after them", "[executor]") {
  for_each_executor(2, [](const Executor& executor) {
    const Workshop shop;
    const std::string meet =
        "; for i in $(seq 600); do [ -e a -a -e b ] && sleep 0.2 && exec echo met; sleep 0.1; done";
    CHECK(shop.run(executor, {shop.job(": >a" + meet), shop.job(": >b" + meet),
                              shop.job("echo last", {0, 1})}) == std::vector<std::string>(3));
    CHECK(shop.read("log") == "met\nmet\nlast\n");
  });
}

TEST_CASE("Every executor tells how a job failed, and goes on with the others", "[executor]") {
  for_each_executor(8, [](const Executor& executor) {
    const Workshop shop;
    const auto failures = shop.run(
        executor, {shop.job("exit 3"),
                   shop.job("kill -KILL $$"),
                   {.command = {"/no/such/program"}, .log = shop.scratch().path("other")},
                   {.command = {"/bin/true"}, .log = shop.scratch().path("no/such/folder")},
                   shop.job("true"),
                   shop.job("echo ran >child", {0, 4}),
                   shop.job("echo ran >child", {5, 1}),
                   shop.job("echo ran >cousin", {4})});
    CHECK_THAT(failures[0], ContainsSubstring("exited with status 3"));
    CHECK_THAT(failures[1], ContainsSubstring("SIGKILL") && ContainsSubstring("memory"));
    CHECK_THAT(failures[2], ContainsSubstring("cannot start"));
    CHECK_FALSE(failures[3].empty());
    CHECK(failures[4].empty());
    CHECK_THAT(failures[5], ContainsSubstring("did not start"));
    CHECK_THAT(failures[6], ContainsSubstring("did not start"));
    CHECK(failures[7].empty());
    CHECK(shop.read("child").empty());
    CHECK(shop.read("cousin") == "ran\n");
    CHECK_FALSE(executor.cancel(shop.folder()));
  });
}

TEST_CASE("Every executor passes on arguments, paths and the environment as they are",
          "[executor]") {
  for_each_executor(4, [](const Executor& executor) {
    const std::string odd =
        "a 'b\" $(echo c) `echo d` %j %% \\n\\ *\n#SBATCH --hold\r\n#PBS -h è\xff";
    const Workshop shop(odd);
    const Variable variable("status=" + odd);
    const fs::path log = shop.scratch().write(odd + "/" + odd, "earlier\n");
    const Job printer{
        .command = {"/usr/bin/printf", "[%s]", odd, "", "-n", "~", "a=b", ";;", "\0017"},
        .log = log};
    const Job witness{.command = {"/bin/sh", "-c", "cat; pwd -P >&2; printf %s \"$status\""},
                      .log = fs::relative(shop.scratch().path("log"))};
    CHECK(shop.run(executor, {printer, witness}) == std::vector<std::string>(2));
    CHECK(shop.read(odd + "/" + odd) == "earlier\n[" + odd + "][][-n][~][a=b][;;][\0017]");
    CHECK(shop.read("log") == fs::current_path().string() + "\n" + odd);
  });
}

TEST_CASE("Every executor stops its jobs on a signal, on cancel, and on an exception",
          "[executor]") {
  for_each_executor(4, [](const Executor& executor) {
    for (const int signal : {SIGINT, SIGTERM, 0}) {
      INFO("signal " << signal);
      const Workshop shop;
      Background runner([&] { shop.run(executor, {shop.sleeper("a"), shop.job("echo >b", {0})}); });
      shop.await("a");
      if (signal == 0) {
        CHECK(executor.cancel(shop.folder()));
      } else {
        runner.send(signal);
      }
      CHECK(runner.wait() == 1);
      CHECK(shop.ends("a"));
      CHECK_FALSE(executor.cancel(shop.folder()));
      CHECK(shop.read("b").empty());
    }

    const Workshop shop;
    const std::vector jobs{shop.sleeper("a"), shop.job("until [ -s a ]; do sleep 0.05; done")};
    const auto earlier = std::signal(SIGINT, SIG_IGN);
    CHECK_THROWS_AS(
        executor.run(jobs, shop.folder(),
                     [](std::size_t, const std::string&) { throw std::range_error(""); }),
        std::range_error);
    CHECK(std::signal(SIGINT, earlier) == SIG_IGN);
    CHECK(shop.ends("a"));
  });
}

TEST_CASE("Every executor copes with nothing to do, and refuses malformed jobs", "[executor]") {
  for_each_executor(1, [](const Executor& executor) {
    const Workshop shop;
    CHECK(shop.run(executor, {}).empty());
    executor.await_earlier(shop.folder() / "missing");
    CHECK_FALSE(executor.cancel(shop.folder() / "missing"));
    CHECK_FALSE(fs::exists(shop.folder() / "missing"));
    CHECK_THROWS_AS(shop.run(executor, {shop.job("true", {0})}), Error);
    CHECK_THROWS_AS(shop.run(executor, {Job{}}), Error);
    CHECK_THROWS_AS(shop.run(executor, {shop.job(std::string("a\0b", 3))}), Error);
  });
}

}  // namespace rimando::test
