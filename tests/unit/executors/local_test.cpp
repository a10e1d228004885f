#include <sched.h>

#include <catch2/catch_test_macros.hpp>

#include "support/jobs.hpp"

namespace rimando::test {

TEST_CASE("Local jobs divide the usable cores") {
  Background confined([] {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(::sched_getcpu(), &one);
    if (::sched_setaffinity(0, sizeof one, &one) != 0 ||
        make_plugin<Executor>("local")->threads() != 1) {
      throw Error("it counts cores that it may not use");
    }
  });
  CHECK(confined.wait() == 0);
  CHECK(make_plugin<Executor>("{use: local, jobs: 2}")->threads() ==
        std::max<std::size_t>(1, make_plugin<Executor>("local")->threads() / 2));
  CHECK(make_plugin<Executor>("{use: local, jobs: 5000}")->threads() == 1);
  CHECK(make_plugin<Executor>("{use: local, jobs: 2, threads: 7}")->threads() == 7);
  CHECK_THROWS_AS(make_plugin<Executor>("{use: local, jobs: 0}"), ConfigError);
}

TEST_CASE("Local jobs pause and die with their parent, which leaves nothing to cancel") {
  const Workshop shop;
  const auto executor = make_plugin<Executor>("local");
  Background runner([&] { shop.run(*executor, {shop.sleeper("a")}); });
  shop.await("a");
  runner.send(SIGTSTP);
  CHECK(eventually([&] { return shop.state("a") == 'T'; }));
  CHECK(eventually([&] {
    runner.send(SIGCONT);
    return shop.state("a") == 'S';
  }));

  runner.send(SIGKILL);
  CHECK(runner.wait() == 128 + SIGKILL);
  CHECK(shop.ends("a"));
  CHECK_FALSE(executor->cancel(shop.folder()));
  CHECK(shop.run(*executor, {shop.job("true")}) == std::vector<std::string>(1));
}

TEST_CASE("Cancelling ends a local job that ignores SIGTERM, and what it has started") {
  const Workshop shop;
  const auto executor = make_plugin<Executor>("local");
  Background runner([&] {
    shop.run(*executor, {shop.job("trap '' TERM; sleep 300 & echo $! >b; echo $$ >a; wait")});
  });
  shop.await("a");
  CHECK(executor->cancel(shop.folder()));
  CHECK(shop.state("a") == 'Z');
  CHECK(shop.ends("b"));
  CHECK(runner.wait() == 1);
}

}  // namespace rimando::test
