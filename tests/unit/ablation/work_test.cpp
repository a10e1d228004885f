// No work twice, and no result lost, whatever happens to a grid.
#include <catch2/matchers/catch_matchers_string.hpp>
#include <future>

#include "rimando/file_lock.hpp"
#include "study.hpp"
#include "support/slurm.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

const std::string decoders =
    "vary: {pipeline.decoder: [best-first, closest-first], pipeline.decoder.threshold: [-4, 0, "
    "2]}\n";
/// Each test document is predicted once for its score, and once more for the speed.
constexpr std::size_t one_pass = 16;

std::vector<fs::path> files_in(const std::string& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      files.push_back(entry.path());
    }
  }
  return files;
}

TEST_CASE_METHOD(Study, "six decoders train and predict once, and a second call does nothing") {
  const Json results = run(decoders, {"--jobs", "3"});
  CHECK(system_names(results).size() == 6);
  CHECK(results["tests"][0]["systems"][0]["mean"] != results["tests"][0]["systems"][2]["mean"]);
  CHECK(diary("train").size() == 1);
  CHECK(diary("predict").size() == one_pass);

  fs::remove_all(scratch.path("cache"));
  CHECK(run(decoders) == results);
  CHECK(diary().empty());
  fs::remove(scratch.path("out/report.html"));
  CHECK(run(decoders) == results);
  CHECK(fs::exists(scratch.path("out/report.html")));
}

TEST_CASE_METHOD(Study, "a new variant redoes only what it changes") {
  std::string yaml = "compare:\n  a: {}\n";
  const auto work_for = [&](const std::string& variant) {
    yaml += "  " + variant + "\n";
    run(yaml);
    return std::pair(diary("train").size(), diary("predict").size());
  };
  run(yaml);
  using Work = std::pair<std::size_t, std::size_t>;
  CHECK(work_for("decoder: {pipeline: {decoder: closest-first}}") == Work{0, 0});
  CHECK(work_for("after training: {pipeline: {encoder: {bias: 3}}}") == Work{0, one_pass});
  CHECK(work_for("may affect training: {pipeline: {encoder: {reach: 2}}}") == Work{1, one_pass});
  CHECK(work_for("seed: {seed: 9}") == Work{1, one_pass});
  // Other documents that give the same weights make the same predictions.
  scratch.write("other.conll", stories("o", 4));
  CHECK(work_for("data: {data: {train: other.conll}}") == Work{1, 0});
}

TEST_CASE_METHOD(Study, "the cache follows a corpus's content, and not its date or its links") {
  run("seeds: [1]");
  scratch.write("train.conll", stories("t", 4));
  fs::create_symlink("train.conll", scratch.path("link.conll"));
  run("data: {train: link.conll}\nseeds: [1]", {}, "second");
  CHECK(diary().empty());

  scratch.write("train.conll", stories("u", 4));
  run("seeds: [1]", {}, "third");
  CHECK(diary("train") == Words{"train seed 1 on u0 u1 u2 u3"});

  // Only the annotation changes, which reaches the encoder through gold-mentions.
  std::string key = stories("d", 8);
  key.replace(key.find("(2)"), 3, "-");
  scratch.write("test.conll", key);
  run("seeds: [1]", {}, "fourth");
  CHECK(diary() == Words{"predict d0", "predict d0"});
}

TEST_CASE_METHOD(Study,
                 "a copy of a corpus is not that corpus, when paths are its documents' ids") {
  for (const char* file : {"own/a", "own/b", "copy/a", "copy/b"}) {
    scratch.write(std::string(file) + ".conllu",
                  "# global.Entity = eid\n1\tAnna\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1)\n\n");
  }
  run("data: {train: copy, test: own, folds: 2}\nseeds: [1]");
  run("data: {train: own/, test: own, folds: 2}\nseeds: [1]", {}, "corrected");
  const std::string start = "train seed 1 on " + fs::canonical(scratch.path("own")).string();
  CHECK(diary("train") == Words{start + "/b.conllu", start + "/a.conllu"});
}

TEST_CASE_METHOD(Study, "runs on data that changed under the grid do not count") {
  environment.push_back("WITNESS_CORPUS=" + scratch.path("train.conll"));
  CHECK(attempt("pipeline: {encoder: {trouble: change-the-corpus}}\nseeds: [1, 2]").status == 1);
  CHECK_THAT(Json::parse(file("out/results.json"))["runs"][1]["error"],
             ContainsSubstring("changed while"));
}

TEST_CASE_METHOD(Study, "one variant's bad corpus does not fail a step that others share") {
  scratch.write("broken.conll",
                "#begin document (x); part 000\nx 0 0 Anna - - - - - - - (1\n#end document\n");
  CHECK(attempt("compare: {bad: {pipeline: {encoder: {train: broken.conll}}}, good: {}}").status ==
        1);
  const Json runs = Json::parse(file("out/results.json"))["runs"];
  CHECK_THAT(runs[0]["error"], ContainsSubstring("broken.conll:"));
  CHECK(runs[1]["status"] == "done");
}

TEST_CASE_METHOD(Study, "a grid that is killed resumes, from its checkpoint") {
  const std::string yaml =
      "compare: {a: {}, b: {pipeline: {encoder: {trouble: kill-the-grid-once}}}}";
  CHECK(attempt(yaml).status != 0);
  CHECK_FALSE(fs::exists(scratch.path("out/results.json")));
  CHECK_THAT(
      attempt(yaml, {"--dry-run"}).out,
      Catch::Matchers::Matches("[^]*a, seed 1 +done[^]*b, seed 1 +to do +about [0-9.]+ s[^]*"));
  CHECK_THAT(attempt(yaml, {"--report-only"}).out,
             ContainsSubstring("1 of the 2 runs have not been done"));

  const Json results = run(yaml);
  CHECK(diary("train").size() == 1);
  CHECK(diary("resume").size() == 1);
  CHECK(results["tests"][0]["systems"][1]["mean"] == results["tests"][0]["systems"][0]["mean"]);
}

TEST_CASE_METHOD(Study, "a dry run lists the runs, and writes nothing") {
  const Outcome outcome = attempt(decoders + "seeds: [1, 2]\ndata: {folds: 2}", {"--dry-run"});
  CHECK_THAT(outcome.out, ContainsSubstring("24 runs") &&
                              ContainsSubstring("threshold=2, seed 2, fold 2") &&
                              !ContainsSubstring("about"));
  CHECK_FALSE(fs::exists(scratch.path("out")));
}

TEST_CASE_METHOD(Study, "failed runs are shown as failed, and the rest go on") {
  const Outcome outcome = attempt(
      "compare:\n  error: {pipeline: {encoder: {trouble: error}}}\n"
      "  crash: {pipeline: {encoder: {trouble: crash}}}\n  sound: {}\n"
      "vary: {pipeline.decoder.threshold: [0, 1]}");
  CHECK(outcome.status == 1);
  CHECK(diary("train").size() == 3);
  const Json results = Json::parse(file("out/results.json"));
  CHECK(results["runs"][1]["error"] == "the witness <b>was told</b> to fail");
  CHECK_THAT(results["runs"][3]["error"], ContainsSubstring("SIGKILL"));
  CHECK(results["runs"][5]["status"] == "done");
  CHECK(results["tests"][0]["differences"].size() == 1);
  CHECK_THAT(outcome.out, Catch::Matchers::Matches("[^]*error, threshold=0 +0 of 1 +failed[^]*"));
  CHECK_THAT(file("out/results.csv"), ContainsSubstring(",failed,"));
  CHECK_THAT(file("out/report.html"), ContainsSubstring("&lt;b&gt;was told"));
}

TEST_CASE_METHOD(Study, "damaged entries and damaged runs are made again") {
  const Json results = without_costs(run(decoders));
  std::size_t kind = 0;
  for (const fs::path& entry : files_in(scratch.path("cache"))) {
    std::string bytes = read_bytes(entry);
    bytes[bytes.size() / 2] ^= 1;
    write_file(entry, std::array{bytes, bytes.substr(0, 5), std::string()}.at(kind++ % 3));
  }
  CHECK(without_costs(run(decoders, {}, "again")) == results);
  CHECK(diary("train").size() == 1);

  const auto folder = [&](std::size_t run) {
    return "out/" + results["runs"][run]["folder"].get<std::string>();
  };
  scratch.write(folder(0) + "/predictions-1.conll", "");
  std::string record = file(folder(1) + "/run.json");
  scratch.write(folder(1) + "/run.json", record.insert(record.find("[[[") + 3, "1"));
  CHECK_THAT(attempt(decoders).err, ContainsSubstring("2 of 6 runs to do"));
  CHECK(without_costs(run(decoders)) == results);
}

TEST_CASE_METHOD(Study, "two grids share one cache, even one too small to keep anything") {
  const std::string yaml = decoders + "seeds: [1, 2]\n";
  const auto side_by_side = [&](const std::string& grid, const std::string& name) {
    const Words first = arguments(grid, {"--jobs", "2", "--json"}, name + "-1");
    const Words second = arguments(grid, {"--jobs", "2", "--json"}, name + "-2");
    auto other =
        std::async(std::launch::async, [&] { return run_rimando(second, {}, environment); });
    const Json results = without_costs(Json::parse(run_rimando(first, {}, environment).out));
    CHECK(without_costs(Json::parse(other.get().out)) == results);
    return results;
  };
  const Json results = side_by_side(yaml, "roomy");
  CHECK(diary("train").size() == 2);
  CHECK(side_by_side(yaml + "cache: {folder: small, limit: 6 kB}", "tight") == results);
  std::uintmax_t bytes = 0;
  for (const fs::path& entry : files_in(scratch.path("small"))) {
    bytes += fs::file_size(entry);
  }
  CHECK((bytes > 0 && bytes <= 6000));
}

TEST_CASE_METHOD(Study, "rimando cache clear removes the entries, and nothing else") {
  run("seeds: [1]");
  const std::string own = scratch.write("cache/documents/notes.txt", "mine");
  CHECK_THAT(run_rimando({"cache"}, {}, environment).out,
             Catch::Matchers::Matches("[^]*weights +1 [^]*"));
  CHECK(run_rimando({"cache", "claer"}, {}, environment).status == 2);
  CHECK(run_rimando({"cache", "clear"}, {}, environment).status == 0);
  CHECK(files_in(scratch.path("cache")) == std::vector<fs::path>{own});
}

TEST_CASE_METHOD(Study, "other results are never overwritten unasked") {
  run("compare: {a: {}, b: {seed: 2}}");
  const std::string before = file("out/results.json");
  const auto refusal = [&](const std::string& yaml, const std::string& out = "out") {
    const Outcome outcome = attempt(yaml, {}, out);
    CHECK(outcome.status == 1);
    return outcome.err;
  };
  CHECK_THAT(refusal("compare: {a: {}}"), ContainsSubstring("runs/b/seed-2"));
  CHECK_THAT(refusal("compare: {a: {pipeline: {encoder: {bias: 1}}}, b: {seed: 2}}"),
             ContainsSubstring("--overwrite"));
  CHECK(attempt("compare: {a: {}}", {"--report-only"}).status == 1);
  CHECK(run_rimando({"experiment", scratch.path("base.yaml"), "--out", scratch.path("out")}, {},
                    environment)
            .status == 1);
  {
    const FileLock running(scratch.path("out/grid.lock"), FileLock::IfTaken::wait);
    CHECK_THAT(refusal("compare: {a: {}, b: {seed: 2}}"), ContainsSubstring("is running"));
  }
  fs::rename(scratch.path("out/runs/b/seed-2/predictions-1.conll"),
             scratch.path("out/runs/b/seed-2/packed"));
  CHECK_THAT(refusal("compare: {a: {}}"), ContainsSubstring("runs/b/seed-2"));
  CHECK(file("out/results.json") == before);
  CHECK_THAT(
      attempt("compare: {a: {pipeline: {encoder: {bias: 1}}}}", {"--report-only", "--overwrite"})
          .out,
      ContainsSubstring("1 of the runs were made with another config"));
  run("compare: {a: {}, b: {seed: 2}}");
  CHECK(fs::exists(scratch.path("out/runs/b/seed-2/packed")));

  REQUIRE(run_rimando({"experiment", scratch.path("base.yaml"), "--out", scratch.path("plain")}, {},
                      environment)
              .status == 0);
  CHECK_THAT(refusal("seeds: [1]", "plain"), ContainsSubstring("not an ablation's"));

  const std::string own = scratch.write("out/notes.txt", "mine");
  CHECK(system_names(run("compare: {a: {}}", {"--overwrite"})) == Words{"a"});
  CHECK_FALSE(fs::exists(scratch.path("out/runs/b")));
  CHECK(fs::exists(own));
}

TEST_CASE_METHOD(Study, "slurm gives the results of this machine, with shared steps done once") {
  const SlurmCluster cluster;
  const std::string yaml =
      "compare: {'$(touch pwned); \"a\"': {}, b: {pipeline: {decoder: {threshold: 2}}},\n"
      "  broken: {pipeline: {encoder: {trouble: error}}}}\nseeds: [1, 2]\n";
  CHECK(attempt(yaml, {}, "local").status == 1);

  std::ranges::copy(cluster.environment(), std::back_inserter(environment));
  const Outcome outcome =
      attempt(yaml + "executor: {use: slurm, poll: 0.2}\ncache: {folder: fresh}",
              {"--threads", "2"}, "on %j's slurm");
  INFO(outcome.err);
  CHECK(outcome.status == 1);
  CHECK(diary("train").size() == 4);
  const Json results = without_costs(Json::parse(file("on %j's slurm/results.json")));
  CHECK(results["runs"][0]["status"] == "done");
  CHECK(results == without_costs(Json::parse(file("local/results.json"))));
  CHECK_THAT(cluster.ask("scontrol", {"show", "job"}), ContainsSubstring("ArrayTaskId=1"));
}

}  // namespace
}  // namespace rimando::test
