#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <sstream>

#include "outputs.hpp"
#include "rimando/file_lock.hpp"
#include "support/folders.hpp"
#include "support/slurm.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Words = std::vector<std::string>;

/// Commands run in a scratch folder, which has texts in in/.
struct Archive {
  Scratch scratch;
  Words environment;

  void add(const std::string& name, const std::string& text = "Anna entrò. Sorrideva.") const {
    scratch.write("in/" + name, text);
  }
  /// Gives the results that they have when each is resolved as an operand.
  Files add_many(int count) const {  // NOLINT(*-nodiscard)
    Words paths;
    for (int index = 0; index < count; ++index) {
      paths.push_back(fmt::format("in/{}/{:04}.txt", index % 3, index));
      scratch.write(paths.back(), fmt::format("Anna comprò {} mele. Le mangiò.", index + 2));
    }
    std::istringstream lines(resolve(paths).out);
    Files wanted;
    for (const std::string& path : paths) {
      std::string line;
      std::getline(lines, line);
      wanted[path.substr(3) + ".json"] = line + '\n';
    }
    return wanted;
  }

  /// "$0" is the program.
  Outcome shell(const std::string& script, Words words = {}) const {  // NOLINT(*-nodiscard)
    words.insert(words.begin(), {"-C", scratch.path(), "bash", "-c", script, rimando_path()});
    return run_program("env", words, {}, environment);
  }
  Outcome resolve(const Words& arguments) const {  // NOLINT(*-nodiscard)
    return shell(R"(exec "$0" resolve --threads 1 "$@")", arguments);
  }
  Outcome batch(Words more = {}) const {  // NOLINT(*-nodiscard)
    more.insert(more.end(), {"in", "-o", "out"});
    return resolve(more);
  }

  [[nodiscard]] Files results(const std::string& folder = "out") const {
    Files files = files_in(scratch.path(folder));
    std::erase_if(files, [](const auto& file) { return file.first.starts_with(".rimando/"); });
    return files;
  }
  [[nodiscard]] std::string read(const std::string& name) const {
    return read_bytes(scratch.path(name));
  }
};

std::string joined(const Files& files) {
  std::string all;
  for (const auto& [name, bytes] : files) {
    all += bytes;
  }
  return all;
}

auto counts(int resolved, int before, int failed) {
  return ContainsSubstring(
      fmt::format("files: {} resolved, {} done before, {} failed", resolved, before, failed));
}

TEST_CASE_METHOD(Archive, "a folder gives each file's own result, in a folder, a file or a pipe") {
  const Files wanted = add_many(150);
  CHECK_THAT(batch({"-v"}).err, counts(150, 0, 0));
  CHECK(results() == wanted);
  CHECK(resolve({"in"}).out == joined(wanted));
  CHECK(resolve({"in", "-o", "all.json.gz"}).status == 0);
  CHECK(Input(scratch.path("all.json.gz")).read_all() == joined(wanted));
  CHECK_FALSE(fs::exists(scratch.path("all.json.gz.partial")));
  resolve({"in/1/0001.txt", "in/2", "-o", "some/", "--include", "*49*", "--to", "conllu"});
  CHECK(names_of(results("some")) == Words{"1/0001.txt.conllu", "2/0149.txt.conllu"});
  CHECK(read("some/1/0001.txt.conllu") == resolve({"in/1/0001.txt", "--to", "conllu"}).out);
}

TEST_CASE_METHOD(Archive, "a rerun does only what is missing, changed or damaged") {
  Files wanted = add_many(6);
  batch();
  const auto date = fs::last_write_time(scratch.path("out/2/0005.txt.json"));
  CHECK_THAT(batch().err, counts(0, 6, 0));
  fs::remove(scratch.path("out/0/0000.txt.json"));
  scratch.write("out/1/0001.txt.json", "{");
  // Of the same size, and older than its result.
  add("2/0002.txt", "Luca comprò 4 mele. Le mangiò.");
  fs::last_write_time(scratch.path("in/2/0002.txt"), date - std::chrono::hours(1));
  add("new.txt");
  CHECK_THAT(batch().err, counts(4, 3, 0));
  wanted["2/0002.txt.json"] = resolve({"in/2/0002.txt"}).out;
  wanted["new.txt.json"] = resolve({"in/new.txt"}).out;
  CHECK(results() == wanted);
  CHECK((fs::last_write_time(scratch.path("out/2/0005.txt.json")) == date));
  CHECK_THAT(shell(R"(mkdir moved; mv in out moved; "$0" resolve moved/in -o moved/out)").err,
             counts(0, 7, 0));
}

TEST_CASE_METHOD(Archive, "results of other settings are neither mixed in nor replaced unasked") {
  add("a.txt");
  add("gone/b.txt");
  scratch.write("known.yaml", "[Anna]");
  scratch.write("other/a.txt", "Luca uscì.");
  batch({"--known", "known.yaml"});
  fs::remove_all(scratch.path("in/gone"));
  scratch.write("out/notes.json", "mine");
  const Files before = results();
  Words words = GENERATE(
      Words{"in", "--set", "singletons=true"}, Words{"in", "--set", "pipeline.encoder.link_bias=3"},
      Words{"in", "--pipeline", "it-fast-open"}, Words{"in", "--to", "conllu"},
      Words{"in", "--edits"}, Words{"in", "--from", "text"}, Words{"other"}, Words{"in"});
  CAPTURE(words);
  if (words == Words{"in"}) {
    scratch.write("known.yaml", "[Luca]");
  }
  words.insert(words.end(), {"--known", "known.yaml", "-o", "out"});
  const Outcome refused = resolve(words);
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err,
             ContainsSubstring("holds the results of") && ContainsSubstring("--overwrite"));
  CHECK(resolve({"misspelt", "-o", "out", "--overwrite"}).status == 1);
  CHECK(results() == before);
  words.emplace_back("--overwrite");
  CHECK_THAT(resolve(words).err, counts(1, 0, 0));
  const bool is_conllu = std::ranges::count(words, "conllu") > 0;
  CHECK(names_of(results()) == Words{is_conllu ? "a.txt.conllu" : "a.txt.json", "notes.json"});
}

TEST_CASE_METHOD(Archive, "a batch replaces no input, and no file that it has not made") {
  add("a.txt");
  scratch.write("out/a.txt.json", "mine");
  CHECK_THAT(batch().err, ContainsSubstring("which no batch has made"));
  CHECK(read("out/a.txt.json") == "mine");
  for (const char* output : {"in", "in/", ".", "in/a.txt"}) {
    CAPTURE(output);
    CHECK(resolve({"in", "-o", output}).status == 2);
  }
  CHECK(files_in(scratch.path("in")) == Files{{"a.txt", "Anna entrò. Sorrideva."}});
}

TEST_CASE_METHOD(Archive, "a later run leaves alone the files that were put among the results") {
  add("a.txt");
  add("scan.pdf", "%PDF-1.4\n");
  const Words jobs = GENERATE(Words{}, Words{"--jobs", "2"});
  batch(jobs);
  const std::string name = GENERATE("b.txt", "scan.pdf");
  scratch.write("out/" + name + ".json", "mine");
  add("b.txt");
  CHECK_THAT(batch(jobs).err, ContainsSubstring("which no batch has made"));
  CHECK(read("out/" + name + ".json") == "mine");

  fs::remove(scratch.path("in/scan.pdf"));
  Words anew = jobs;
  anew.insert(anew.end(), {"--edits", "--overwrite"});
  CHECK_THAT(batch(anew).err, counts(2, 0, 0));
  CHECK((read("out/" + name + ".json") == "mine") == (name == "scan.pdf"));
}

TEST_CASE_METHOD(Archive, "results are not overwritten for a pipeline that cannot be loaded") {
  const Files wanted = add_many(2);
  batch();
  environment = {"HF_HUB_OFFLINE=1", "HF_HUB_CACHE=" + scratch.path("empty")};
  CHECK(batch({"--overwrite", "--pipeline", "it-neural"}).status == 1);
  CHECK(results() == wanted);
}

TEST_CASE_METHOD(Archive, "links to a folder and to a part of it give each file once") {
  add("a.txt");
  scratch.write("real/part/x.txt", "Luca uscì.");
  scratch.write("real/y.txt", "Luca uscì.");
  shell("ln -s ../real/part in/b; ln -s ../real in/c");
  batch();
  CHECK(names_of(results()) == Words{"a.txt.json", "b/x.txt.json", "c/y.txt.json"});
}

TEST_CASE_METHOD(Archive, "results inside the input folder are no inputs") {
  add("a.txt");
  resolve({"in", "-o", "in/out"});
  CHECK_THAT(resolve({"in", "-o", "in/out"}).err, counts(0, 1, 0));
  CHECK_THAT(resolve({"in", "-o", "in/second"}).err, counts(1, 0, 0));
  CHECK(shell(R"("$0" resolve in >in/z.json)").status == 0);
  CHECK(read("in/z.json") == read("in/out/a.txt.json"));
}

TEST_CASE_METHOD(Archive, "every name gets a result of its own, and links make no loop") {
  const std::string stem(252, 'x');
  const Words names{"-a", "a", "a b\n\t'\"$*.txt", "a.md", "a.txt", "a.txt.json", "\xe8\xff.txt"};
  for (const std::string& name : names) {
    add(name);
  }
  add(stem + "1");
  add(stem + "2");
  add(".hidden");
  add(".git/config");
  scratch.write("elsewhere/b.txt", "Luca uscì.");
  shell(
      "ln -s . in/loop; ln -s .. in/up; ln -s ../elsewhere in/far; ln -s ../in elsewhere/back;"
      "ln -s a.txt in/link.txt; mkfifo in/pipe");
  const Words jobs = GENERATE(Words{}, Words{"--jobs", "2"});
  const Outcome outcome = batch(jobs);
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.err, counts(11, 0, 0) && ContainsSubstring("in/pipe is passed over"));
  const Files files = results();
  CHECK(files.size() == 11);
  for (const std::string& name : names) {
    CHECK(Json::parse(files.at(name + ".json"))["text"] == "Anna entrò. Sorrideva.");
  }
  CHECK(Json::parse(files.at("far/b.txt.json"))["id"] == "in/far/b.txt");
  CHECK_THAT(batch().err, counts(0, 11, 0));
}

TEST_CASE_METHOD(Archive, "bad files are listed and tried again, and stop no other") {
  add("good.txt");
  add("paper.pdf");
  const Words jobs = GENERATE(Words{}, Words{"--jobs", "2"});
  batch(jobs);
  add("paper.pdf", "%PDF-1.4\n");
  add("records.jsonl", "{\"text\": \"Ciao\"}\n{\"text\": 5}\n");
  add("cut.conll",
      "#begin document (a)\na 0 0 Ciao -\n\n#end document\n#begin document (b)\nb 0 0 Lui (1\n");
  fs::create_symlink("nowhere", scratch.path("in/dangling"));
  const Outcome outcome = batch(jobs);
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, counts(0, 1, 4) && ContainsSubstring("in/paper.pdf: this is a PDF"));
  CHECK(names_of(results()) == Words{"good.txt.json", "records.jsonl.json"});
  CHECK(std::ranges::count(read("out/records.jsonl.json"), '\n') == 2);
  CHECK(shell("cut -f1 out/.rimando/failed-all.tsv | sort").out ==
        "in/cut.conll\nin/dangling\nin/paper.pdf\nin/records.jsonl\n");
  CHECK_THAT(batch(jobs).err, counts(0, 1, 4));
  for (const char* name : {"paper.pdf", "records.jsonl", "cut.conll", "nowhere"}) {
    add(name);
  }
  CHECK(batch(jobs).status == 0);
  CHECK_FALSE(fs::exists(scratch.path("out/.rimando/failed-all.tsv")));
}

TEST_CASE_METHOD(Archive, "a result that a folder's name is in the way of fails alone") {
  add("a");
  add("a.json/b");
  add("c");
  CHECK_THAT(batch().err, counts(2, 0, 1) && ContainsSubstring("a file and a folder"));
  CHECK(names_of(results()) == Words{"a.json/b.json", "c.json"});
}

TEST_CASE_METHOD(Archive, "one JSON file keeps its parts for a rerun while a file fails") {
  const Files wanted = add_many(3);
  add("paper.pdf", "%PDF-1.4\n");
  CHECK(resolve({"in", "-o", "all.json"}).status == 1);
  CHECK(read("all.json") == joined(wanted));
  add("paper.pdf");
  CHECK_THAT(resolve({"in", "-o", "all.json"}).err, counts(1, 3, 0));
  CHECK(read("all.json") == joined(wanted) + resolve({"in/paper.pdf"}).out);
  CHECK_FALSE(fs::exists(scratch.path("all.json.partial")));
}

TEST_CASE_METHOD(Archive, "a file whose result is too large to hold is written as it comes") {
  std::string records;
  for (int index = 0; index < 300; ++index) {
    records += Json{{"text", "Ciao"}, {"note", std::string(10'000, 'x')}}.dump() + '\n';
  }
  add("records.jsonl", records);
  batch();
  CHECK((read("out/records.jsonl.json") == resolve({"in/records.jsonl"}).out));
}

TEST_CASE_METHOD(Archive, "a project's folder stands for its documents, and follows their texts") {
  add("story.txt", "#doc story\n[Anna|a] entrò. [Lei|a] rise.");
  shell(
      R"("$0" convert in/story.txt --to brat -o in/brat; "$0" convert in/story.txt --to mmax2 -o in/mmax)");
  batch();
  CHECK(names_of(results()) ==
        Words{"brat/story.ann.json", "mmax/story.mmax.json", "story.txt.json"});
  shell("echo Fine. >>in/brat/story.txt; sed -i s/rise/pianse/ in/mmax/Basedata/*.xml");
  CHECK_THAT(batch().err, counts(2, 1, 0));
  CHECK(resolve({"in/brat", "-o", "one"}).status == 0);
  CHECK(fs::is_regular_file(scratch.path("one")));
  CHECK(resolve({"in", "--to", "brat", "-o", "project"}).status == 0);
  CHECK(fs::exists(scratch.path("project/story.ann")));
}

TEST_CASE_METHOD(Archive, "shards are disjoint and complete, and other files do not move them") {
  const Files wanted = add_many(60);
  Files all;
  for (const std::string shard : {"1", "2", "3"}) {
    resolve({"in", "--shard", shard + "/3", "-o", shard});
    CHECK(results(shard).size() > 10);
    for (const auto& file : results(shard)) {
      CHECK(all.insert(file).second);
    }
  }
  CHECK(all == wanted);
  CHECK(resolve({"in", "--shard", "2/3"}).out == joined(results("2")));
  Words second = names_of(results("2"));
  fs::rename(scratch.path("in"), scratch.path("renamed"));
  fs::remove_all(scratch.path("renamed/0"));
  std::erase_if(second, [](const std::string& name) { return name.starts_with("0/"); });
  resolve({scratch.path("renamed/"), "--shard", "2/3", "-o", "again"});
  CHECK(names_of(results("again")) == second);
}

TEST_CASE_METHOD(Archive, "shards run at once into one folder, and another split finishes them") {
  const Files wanted = add_many(60);
  const Outcome outcome = shell(R"(
    for shard in 1 2 3; do "$0" resolve in -o out --threads 1 --shard $shard/4 || echo failed & done
    wait)");
  CHECK(outcome.out.empty());
  const int done = static_cast<int>(results().size());
  CHECK(done < 60);
  CHECK_THAT(batch({"--jobs", "2"}).err, counts(60 - done, done, 0));
  CHECK(results() == wanted);
}

TEST_CASE_METHOD(Archive, "a shard that is running keeps out its double, and other settings") {
  add("a.txt");
  batch();
  const FileLock running(scratch.path("out/.rimando/running/1-of-2"), FileLock::IfTaken::give_up);
  CHECK_THAT(batch({"--shard", "1/2"}).err, ContainsSubstring("doing the same work"));
  CHECK_THAT(batch({"--edits", "--overwrite"}).err, ContainsSubstring("another batch is running"));
  CHECK(batch({"--shard", "2/2"}).status == 0);
}

TEST_CASE_METHOD(Archive, "wrong use of a batch is refused before anything is written") {
  add("a.txt");
  for (const char* shard : {"0/2", "3/2", "1/0", "1", "1/2/3", "a/b", "-1/2", "/"}) {
    CAPTURE(shard);
    CHECK_THAT(batch({fmt::format("--shard={}", shard)}).err, ContainsSubstring("from 1 to N"));
  }
  for (const Words& words :
       {Words{"--shard", "1/2"}, Words{"in", "--jobs", "2"},
        Words{"in", "--jobs", "2", "-o", "all.csv"}, Words{"in", "-j0", "-o", "out"},
        Words{"in", "--jobs", "2", "--shard", "1/2", "-o", "out"},
        Words{"in", "--executor", "slurm", "-o", "out"}, Words{"in", "--to", "jsn", "-o", "out"},
        Words{"in", "--set", "singleton=true", "-o", "out"}}) {
    CAPTURE(words);
    CHECK(resolve(words).status == 2);
  }
  CHECK_THAT(batch({"--include", "*.md"}).err, ContainsSubstring("no file in this folder"));
  CHECK(names_of(files_in(scratch.path())) == Words{"in/a.txt"});
}

TEST_CASE_METHOD(Archive, "a log shows the count, the rate and the time left") {
  add("1.txt");
  add("3.txt");
  ::mkfifo(scratch.path("in/2.txt").c_str(), 0600);
  ::mkfifo(scratch.path("in/4.txt").c_str(), 0600);
  // The pipes hold the run back, until a line is due and until it has come.
  const Outcome outcome = shell(R"(
    "$0" resolve in/* -o out/ 2>log &
    { sleep 2.1; echo Ciao; } >in/2.txt
    for _ in {1..600}; do grep -q left log && break; sleep 0.1; done
    echo Ciao >in/4.txt; wait $!)");
  CHECK(outcome.status == 0);
  CHECK_THAT(read("log"), Catch::Matchers::Matches(
                              R"([1-3] of 4 files, [\d.]+ a minute, 0:\d\d:\d\d left\n[^]*)"));
}

TEST_CASE_METHOD(Archive, "jobs stop at Ctrl-C or --cancel, and a rerun finishes their work") {
  Files wanted = add_many(6);
  // Its reader waits for ever.
  ::mkfifo(scratch.path("in/last").c_str(), 0600);
  const std::string stop = GENERATE("kill -INT $!", R"("$0" resolve in/* -o out --cancel)");
  const Outcome stopped = shell(R"(
    "$0" resolve in/* -o out --jobs 2 &
    exec 3>in/last; )" + stop + "; wait $!");
  CHECK(stopped.status == 1);
  CHECK_THAT(stopped.err, ContainsSubstring("the jobs were"));
  fs::remove(scratch.path("in/last"));
  CHECK(batch({"--jobs", "2"}).status == 0);
  CHECK(results() == wanted);
}

TEST_CASE_METHOD(Archive, "a batch runs on Slurm") {
  const SlurmCluster cluster;
  environment = cluster.environment();
  const Files wanted = add_many(20);
  add("paper.pdf", "%PDF-1.4\n");
  const Outcome outcome = batch({"--executor", "{use: slurm, partition: other}", "--jobs", "3"});
  CHECK_THAT(outcome.err, counts(20, 0, 1));
  CHECK(outcome.status == 1);
  CHECK(results() == wanted);
  CHECK_THAT(read("out/.rimando/executor/slurm/array-0.sh"),
             ContainsSubstring("--partition=other") && ContainsSubstring("--shard=3/3"));
}

}  // namespace
}  // namespace rimando::test
