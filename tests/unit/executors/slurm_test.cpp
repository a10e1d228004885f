#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <map>

#include "support/jobs.hpp"
#include "support/programs.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Failures = std::vector<std::string>;

std::unique_ptr<Executor> slurm(std::string_view options = {}) {
  return make_plugin<Executor>(fmt::format("{{use: slurm, poll: 0.2, {}}}", options));
}

struct Site {
  explicit Site(std::string_view settings = {}) : cluster(settings) {}

  /// Puts shell code before a program of Slurm's, which it can call as $real.
  void wrap(const std::string& program, const std::string& code) const {
    const std::string text = fmt::format("#!/bin/sh\nreal='{}'\ncd '{}'\n{}\nexec $real \"$@\"\n",
                                         required_program(program), shop.scratch().path(), code);
    fs::permissions(shop.scratch().write("bin/" + program, text), fs::perms::owner_all);
  }
  [[nodiscard]] std::string living() const { return cluster.ask("squeue", {"-h"}); }

  SlurmCluster cluster;
  /// Slurm would put a job's id in place of %j.
  Workshop shop{"jobs %j"};
  Variable address{cluster.environment().front()};
  Variable path{"PATH=" + shop.scratch().path("bin") + ":" + std::getenv("PATH")};
};

const std::string own_id = "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID";

}  // namespace

TEST_CASE("Slurm's options are checked where they are written") {
  for (const char* good :
       {"time: 90", "time: '1:30:00'", "time: 2-12", "memory: 16G", "memory: 500", "memory: 2GB",
        "gpus: 2", "gpus: 'a100:1'", "sbatch: [--mem-per-gpu=1G, --exclusive, --time-min=5]"}) {
    CHECK_NOTHROW(slurm(good));
  }
  for (const char* bad :
       {"time: 2h", "time: '1:2:3:4'", "time: '1-'", "time: -5", "memory: 1.5G", "memory: G",
        "gpus: a100", "gpus: ':1'", "cpus: 0", "jobs: -1", "poll: 0", "partition: \"a\\nb\"",
        "sbatch: [script.sh]", "sbatch: [-J]", "sbatch: [--constraint a]", "sbatch: [--array=1]",
        "sbatch: [--dep=singleton]", "sbatch: [--wrap=true]", "sbatch: ['--']"}) {
    INFO(bad);
    CHECK_THROWS_AS(slurm(bad), ConfigError);
  }
  const Choice choice{Config::parse("use: slurm\ntime: soon\nsbatch: [--mem=1G]", "grid.yaml")};
  CHECK_THROWS_WITH(Context(Registry::standard()).create<Executor>(choice),
                    ContainsSubstring("grid.yaml:2:") && ContainsSubstring("grid.yaml:3:") &&
                        ContainsSubstring("use the option \"memory\""));
}

TEST_CASE("Without sbatch, the error says so") {
  const Workshop shop;
  const Variable path("PATH=" + shop.scratch().path());
  CHECK_THROWS_WITH(shop.run(*slurm(), {shop.job("true")}),
                    ContainsSubstring("needs sbatch") && ContainsSubstring("local"));
}

TEST_CASE("Slurm gets as few arrays as it allows, and the scripts stay") {
  const Site site("MaxArraySize=5");
  const Workshop& shop = site.shop;
  const Variable filter("SQUEUE_PARTITION=other");
  const std::vector jobs(7, shop.job("echo " + own_id + " >>ids"));
  CHECK(shop.run(*slurm(), jobs) == Failures(7));
  std::istringstream lines(shop.read("ids"));
  std::map<std::string, int> sizes;
  for (std::string id; std::getline(lines, id);) {
    ++sizes[id.substr(0, id.find('_'))];
  }
  REQUIRE(sizes.size() == 2);
  CHECK(sizes.begin()->second == 5);
  CHECK_THAT(shop.read("jobs %j/slurm/array-1.sh"), ContainsSubstring("--array=0-1"));
  CHECK(fs::exists(shop.folder() / "slurm/slurm.log"));
}

TEST_CASE("Options reach a Slurm job") {
  const Site site;
  const Workshop& shop = site.shop;
  site.wrap("sbatch", "printf '%s\\n' \"$@\" >flags");
  const auto executor = slurm(
      "partition: other, account: 'a $(b) \"c', qos: high, gpus: 'fake:2', cpus: 3, time: 1-02, "
      "memory: 2G, sbatch: ['--comment=it''s `x`; y']");
  CHECK(executor->threads() == 3);
  CHECK(shop.run(*executor, {shop.job("scontrol show job " + own_id)}) == Failures(1));
  for (const char* field :
       {"Partition=other", "Account=a $(b) \"c", "gpu:fake:2", "CPUs/Task=3",
        "TimeLimit=1-02:00:00", "MinMemoryNode=2G", "Comment=it's `x`; y", "Requeue=1"}) {
    CHECK_THAT(shop.read("log"), ContainsSubstring(field));
  }
  // `scontrol` shows the first only with accounting, and the second never.
  CHECK_THAT(shop.read("flags"),
             ContainsSubstring("\n--qos=high\n") && ContainsSubstring("\n--signal=B:USR1@30\n"));
}

TEST_CASE("A refusal by sbatch is told, and cancels what was submitted") {
  const Site site;
  const Workshop& shop = site.shop;
  CHECK_THROWS_WITH(shop.run(*slurm("partition: nowhere"), {shop.job("true")}),
                    ContainsSubstring("invalid partition"));
  site.wrap("sbatch", "[ -e first ] && echo 'over the quota' >&2 && exit 1; : >first");
  CHECK_THROWS_WITH(shop.run(*slurm(), {shop.sleeper("a"), shop.job("true", {0})}),
                    ContainsSubstring("over the quota"));
  CHECK(site.living().empty());
  CHECK_THAT(site.cluster.ask("squeue", {"-h", "-t", "all", "-o", "%T"}),
             ContainsSubstring("CANCELLED"));
}

TEST_CASE("A requeued Slurm job finds its checkpoint, and its dependant waits") {
  const Site site;
  const Workshop& shop = site.shop;
  const auto resuming = [&](const std::string& name, const std::string& blow) {
    return shop.job(fmt::format(
        "echo start >>{0}; [ -e {0}.saved ] || {{ : >{0}.saved; {1}; exec sleep 300; }}", name,
        blow));
  };
  const std::string warn = "scancel --batch --signal=USR1 " + own_id;
  // This one is warned each time, and outlives the warning that comes after its only requeue.
  Job slow = shop.job("echo start; " + warn +
                      "; [ \"$SLURM_RESTART_COUNT\" ] || exec sleep 300; sleep 1; exit 5");
  slow.log = shop.scratch().path("slow");
  const Failures failures =
      shop.run(*slurm("requeues: 1"), {resuming("a", "scontrol requeue " + own_id),
                                       resuming("b", warn), slow, shop.job("cat a b >c", {0, 1})});
  CHECK(failures == Failures{"", "", failures[2], ""});
  CHECK_THAT(failures[2], ContainsSubstring("exited with status 5"));
  CHECK(shop.read("c") == "start\nstart\nstart\nstart\n");
  CHECK(shop.read("slow") == "start\nrimando: the time limit is near; requeue 1 of 1\nstart\n");
}

TEST_CASE("Slurm jobs outlive their submitter, and are awaited or cancelled") {
  const Site site;
  const Workshop& shop = site.shop;
  const auto executor = slurm();
  const auto orphan = [&](int signal, const std::vector<Job>& jobs) {
    Background runner([&] { shop.run(*executor, jobs); });
    REQUIRE(eventually([&] { return site.living().find("Dependency") != std::string::npos; }));
    runner.send(signal);
    CHECK(runner.wait() == 128 + signal);
  };

  orphan(SIGHUP,
         {shop.job("until [ -e go ]; do sleep 0.1; done"), shop.job("sleep 0.5; echo done", {0})});
  shop.scratch().write("go", "");
  executor->await_earlier(shop.folder());
  CHECK(shop.read("log") == "done\n");

  orphan(SIGKILL, {shop.sleeper("a"), shop.job("true", {0})});
  shop.await("a");
  CHECK(executor->cancel(shop.folder()));
  CHECK(site.living().empty());
  CHECK_NOTHROW(executor->await_earlier(shop.folder()));

  // Whoever waits must not go on to submit the cancelled jobs again.
  orphan(SIGKILL, {shop.sleeper("b"), shop.job("true", {0})});
  site.wrap("squeue", "echo >asked");
  Background waiter([&] { executor->await_earlier(shop.folder()); });
  shop.await("asked");
  CHECK(executor->cancel(shop.folder()));
  CHECK(waiter.wait() == 1);
  CHECK(site.living().empty());
}

TEST_CASE("A cancel from another machine, which no pipe reaches, ends the run") {
  const Site site;
  const Workshop& shop = site.shop;
  const auto executor = slurm();
  Background runner([&] { shop.run(*executor, {shop.sleeper("a")}); });
  shop.await("a");
  REQUIRE(fs::remove(shop.folder() / "stop-requests"));
  CHECK(executor->cancel(shop.folder()));
  CHECK(runner.wait() == 1);
}

TEST_CASE("A job that Slurm ends is told from one that exits") {
  const Site site;
  const Workshop& shop = site.shop;
  // A real time limit takes a minute, and a memory limit takes control groups.
  site.wrap("squeue",
            "$real \"$@\" | sed -E '/_1 /s/FAILED/TIMEOUT/; /_2 /s/FAILED/OUT_OF_MEMORY/'; exit");
  // The first job cancels the fourth while that waits for its CPUs, and then itself.
  const Failures failures = shop.run(
      *slurm("cpus: 8"),
      {shop.job(
           "trap 'exit 0' TERM; until [ $(squeue -h | grep -c Depend) = 1 ]; do sleep 0.1; done;"
           "scancel ${SLURM_ARRAY_JOB_ID}_3 " +
           own_id + "; sleep 300 & wait"),
       shop.job("false"), shop.job("false"), shop.job("echo >ran"), shop.job("true"),
       shop.job("echo >ran", {3})});
  CHECK_THAT(failures[0], ContainsSubstring("cancelled from outside"));
  CHECK_THAT(failures[1], ContainsSubstring("out of time"));
  CHECK_THAT(failures[2], ContainsSubstring("out of memory"));
  CHECK_THAT(failures[3], ContainsSubstring("cancelled"));
  CHECK(failures[4].empty());
  CHECK_THAT(failures[5], ContainsSubstring("did not start"));
  CHECK(shop.read("ran").empty());
  CHECK(site.living().empty());
}

TEST_CASE("Results survive a failing squeue, and a Slurm that forgets ended jobs") {
  const Site site;
  const Workshop& shop = site.shop;
  const std::string squeue = required_program("squeue");
  site.wrap("squeue",
            "echo >>calls; [ $(wc -l <calls) -le 3 ] && echo 'timed out' >&2 && exit 1\n"
            "$real \"$@\" | grep -vE 'COMPLETED|FAILED|CANCELLED'; exit 0");
  site.wrap("sbatch",
            "case $* in *afterok*) until [ -z \"$(" + squeue +
                " -h)\" ]; do sleep 0.1; done\n"
                "echo 'Batch job submission failed: Job dependency problem' >&2; exit 1; esac");
  const Failures failures = shop.run(
      *slurm(),
      {shop.job("true"), shop.job("exit 4"), shop.job("echo ran", {0}), shop.job("echo no", {1})});
  CHECK(failures == Failures{"", failures[1], "", failures[3]});
  CHECK_THAT(failures[1], ContainsSubstring("exited with status 4"));
  CHECK_THAT(failures[3], ContainsSubstring("did not start"));
  CHECK(shop.read("log") == "ran\n");
}

}  // namespace rimando::test
