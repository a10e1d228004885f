// Whenever a run is killed or finds the disk full, every file is whole or absent, and a rerun ends
// with the files of a run that nothing disturbed. RIMANDO_TEST_ROUNDS asks for more moments.
#include <fmt/format.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <numeric>

#include "outputs.hpp"
#include "rimando/file_lock.hpp"
#include "rimando/random.hpp"
#include "support/folders.hpp"
#include "support/tiny_corpus.hpp"
#include "support/tiny_transformer.hpp"
#include "unit/pretrained/local_server.hpp"

namespace rimando::test {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Words = std::vector<std::string>;

bool has_any(const std::string& name, const Words& parts) {
  return std::ranges::any_of(
      parts, [&](const std::string& part) { return name.find(part) != std::string::npos; });
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// A command that writes only under `disk`.
class Ordeal {
 public:
  Scratch scratch;
  std::string disk = scratch.path("disk");
  Words arguments;
  Words environment{"RIMANDO_CACHE=" + scratch.path("cache")};
  /// Parts of the names of files that may differ from run to run, as logs and timings do.
  Words varying;
  /// Parts of the names of files that a rerun may or may not have.
  Words optional;
  std::size_t rounds = 4;

  void endure() {
    if (const std::string more = variable("RIMANDO_TEST_ROUNDS"); !more.empty()) {
      rounds = std::stoul(more);
    }
    SECTION("killed") { kill_at_random(false); }
    SECTION("killed twice on a network file system") {
      like_nfs_ = "1";
      kill_at_random(true);
    }
    SECTION("on a full disk") { fill_disk(); }
    SECTION("under a limit on the size of files") { limit_files(); }
  }

 private:
  void clear() const {
    fs::remove_all(scratch.path("cache"));
    fs::remove_all(disk);
    fs::create_directories(disk);
  }

  [[nodiscard]] Files files() const {
    Files all = files_in(disk);
    std::erase_if(all, [&](const auto& file) { return has_any(file.first, optional); });
    return all;
  }

  std::int64_t run_undisturbed() {
    clear();
    const std::int64_t calls = run_until(0);
    wanted_ = files();
    REQUIRE_FALSE(wanted_.empty());
    return calls;
  }

  void check_whole() const {
    for (const auto& [name, bytes] : files()) {
      CAPTURE(name);
      if (wanted_.contains(name) && !has_any(name, varying)) {
        CHECK((bytes == wanted_.at(name)));
      } else if (wanted_.contains(name)) {
        CHECK((!name.ends_with(".json") || Json::accept(bytes)));
      } else {
        CHECK(has_any(name, {".rimando", ".partial", ".incomplete", ".lock", "checkpoint"}));
      }
    }
  }

  void check_rerun() const {
    check_whole();
    run_until(0);
    check_whole();
    CHECK(names_of(files()) == names_of(wanted_));
  }

  /// Gives the number of calls that changed files.
  std::int64_t run_until(std::int64_t moment) const {  // NOLINT(*-nodiscard)
    const std::string counter = scratch.write("counter", std::string(16, '\0'));
    Words variables = environment;
    variables.insert(variables.end(),
                     {fmt::format("LD_PRELOAD={}/libmishap.so", RIMANDO_TEST_PLUGINS),
                      "MISHAP_COUNTER=" + counter, fmt::format("MISHAP_MOMENT={}", moment),
                      "MISHAP_LIKE_NFS=" + like_nfs_,
                      "ASAN_OPTIONS=verify_asan_link_order=0:" + variable("ASAN_OPTIONS")});
    const Outcome outcome = run_rimando(arguments, {}, variables);
    std::int64_t calls = 0;
    std::memcpy(&calls, read_bytes(counter).data(), sizeof calls);
    INFO(outcome.err);
    REQUIRE(outcome.status == (moment > 0 && calls >= moment ? 128 + SIGKILL : 0));
    return calls;
  }

  void kill_at_random(bool twice) {
    std::vector<std::int64_t> moments(run_undisturbed());
    REQUIRE(moments.size() > 1);
    std::iota(moments.begin(), moments.end(), 1);
    Random random(twice ? 2 : 1);
    random.shuffle(moments);
    for (std::size_t round = 0; round < std::min(rounds, moments.size()); ++round) {
      CAPTURE(moments[round]);
      clear();
      run_until(moments[round]);
      if (twice) {
        check_whole();
        run_until(moments[random.below(moments.size())]);
      }
      check_rerun();
    }
  }

  /// `script` gets the disk, `amount`, and then the command.
  [[nodiscard]] Outcome run_under(const Words& shell, const std::string& script,
                                  std::size_t amount) const {
    Words words(shell.begin() + 1, shell.end());
    words.insert(words.end(), {"-c", script, disk, std::to_string(amount), rimando_path()});
    words.insert(words.end(), arguments.begin(), arguments.end());
    return run_program(shell.front(), words, {}, environment);
  }

  void fill_disk() {
    const Words shell{"unshare", "--map-root-user", "--mount", "bash"};
    fs::create_directories(disk);
    if (run_under(shell, R"(mount -t tmpfs none "$0")", 0).status != 0) {
      SKIP("needs leave to mount a tmpfs in a namespace of its own");
    }
    run_undisturbed();
    std::size_t pages = 0;
    for (const auto& [name, bytes] : wanted_) {
      pages += has_any(name, varying) ? 0 : (bytes.size() + 4095) / 4096;
    }
    // The small disk ends with the script, which copies it to the folder that it has covered.
    const std::string script = R"(cd "$0" && mount -t tmpfs -o size=$1 none "$0" && "${@:2}"
                                  status=$?; cp -a "$0/." . && exit $status)";
    Random random(3);
    for (std::size_t round = 0; round < rounds / 2; ++round) {
      const std::size_t room = 1 + random.below(pages - 1);
      CAPTURE(room);
      clear();
      const Outcome outcome = run_under(shell, script, room * 4096);
      CHECK(outcome.status == 1);
      CHECK_THAT(outcome.err, ContainsSubstring("the disk is full"));
      check_rerun();
    }
  }

  void limit_files() {
    run_undisturbed();
    std::size_t largest = 0;
    for (const auto& [name, bytes] : wanted_) {
      largest = std::max(largest, has_any(name, varying) ? 0 : bytes.size());
    }
    Random random(4);
    for (std::size_t round = 0; round < rounds / 2; ++round) {
      const std::size_t blocks = 1 + random.below((largest - 1) / 1024);
      CAPTURE(blocks);
      clear();
      const Outcome outcome =
          run_under({"bash"}, R"(set -o pipefail; (ulimit -f $1; "${@:2}") 2>&1 | cat)", blocks);
      CHECK(outcome.status == 1);
      CHECK_THAT(outcome.out, ContainsSubstring("File too large"));
      check_rerun();
    }
  }

  Files wanted_;
  std::string like_nfs_;
};

std::string write_texts(const Scratch& scratch, int count) {
  for (int index = 0; index < count; ++index) {
    std::string text;
    for (int line = 0; line <= index % 8; ++line) {
      text += fmt::format("Anna comprò {} mele. Poi le diede a Luca.\n", index + 2);
    }
    scratch.write(fmt::format("texts/{}/{}.txt", index % 2, index), text);
  }
  return scratch.path("texts");
}

TEST_CASE_METHOD(Ordeal, "a batch into a folder loses nothing") {
  arguments = {"resolve", write_texts(scratch, 8), "--threads", "1", "-o", disk + "/out/"};
  varying = {"journals/"};
  endure();
}

TEST_CASE_METHOD(Ordeal, "a batch in jobs into one JSON file loses nothing") {
  arguments = {"resolve", write_texts(scratch, 8), "--jobs", "2", "-o", disk + "/all.json"};
  endure();
}

TEST_CASE_METHOD(Ordeal, "a stream into one file loses nothing") {
  arguments = {"resolve", write_texts(scratch, 8), "--threads", "1", "-o", disk + "/all.conllu"};
  rounds = 2;
  endure();
}

std::string classic_config(const Scratch& scratch, const std::string& more = {}) {
  return scratch.write(
      "config.yaml",
      fmt::format(
          "extends: {0}/sample.yaml\n"
          "data: {{train: {0}/{1}, test: {0}/{1}}}\n"
          "pipeline: {{mentions: dependency-rules, encoder: {{members: 1, epochs: 1}}}}\n{2}",
          source_path("configs").string(), "corpora/sample-it/test/news.txt", more));
}

TEST_CASE_METHOD(Ordeal, "classic training loses nothing") {
  arguments = {"experiment", classic_config(scratch), "--threads", "1", "--out", disk + "/run"};
  endure();
}

TEST_CASE("an experiment clears away an unfinished pipeline, unless its writer still runs") {
  const Scratch scratch;
  const std::string leftover = scratch.write("run/pipeline.partial-1/manifest.yaml", "");
  const Words arguments{"experiment", classic_config(scratch), "--out", scratch.path("run")};
  {
    const FileLock running(scratch.path("run/experiment.lock"), FileLock::IfTaken::give_up);
    CHECK_THAT(run_rimando(arguments).err, ContainsSubstring("another experiment is running"));
    CHECK(fs::exists(leftover));
  }
  CHECK(run_rimando(arguments).status == 0);
  CHECK_FALSE(fs::exists(leftover));
}

TEST_CASE_METHOD(Ordeal, "a grid loses nothing") {
  const std::string grid = "compare: {best: {}, closest: {pipeline: {decoder: closest-first}}}\n";
  arguments = {"ablate", classic_config(scratch, grid), "--threads", "1", "--out", disk + "/grid"};
  varying = {"run.json", "results.", "report.", "grid.json", "log"};
  optional = {"/shared-steps/"};
  rounds = 2;
  endure();
}

/// Serves a folder as the model "owner/model", and honours ranges.
LocalServer::Handler hub_of(const fs::path& folder) {
  Files etags;
  for (const auto& [name, bytes] : files_in(folder)) {
    etags[name] = run_program("sha256sum", {}, bytes).out.substr(0, 64);
  }
  return [files = files_in(folder), etags](const Request& request) {
    const std::string head = "Connection: close\r\nX-Repo-Commit: " + std::string(40, 'a');
    const std::string name = fs::path(request.path()).filename();
    if (!files.contains(name)) {
      return fmt::format("HTTP/1.1 404 -\r\n{}\r\nContent-Length: 0\r\n\r\n", head);
    }
    const std::string& bytes = files.at(name);
    const std::string range = request.header("Range");
    const std::size_t start = range.empty() ? 0 : std::stoul(range.substr(6));
    return fmt::format(
        "HTTP/1.1 {} -\r\n{}\r\nETag: \"{}\"\r\nContent-Length: {}\r\n"
        "Content-Range: bytes {}-{}/{}\r\n\r\n{}",
        range.empty() ? 200 : 206, head, etags.at(name), bytes.size() - start, start,
        bytes.size() - 1, bytes.size(), request.is_get() ? bytes.substr(start) : "");
  };
}

TEST_CASE_METHOD(Ordeal, "a download and the neural training after it lose nothing") {
  if constexpr (RIMANDO_HAS_TORCH == 0) {
    SKIP("needs LibTorch");
  }
  const LocalServer hub(hub_of(write_tiny_transformer(scratch.path("model"))));
  environment.insert(environment.end(),
                     {"HF_ENDPOINT=" + hub.url(), "HF_HOME=" + scratch.path("home"),
                      "HF_HUB_CACHE=" + disk + "/hub", "HF_TOKEN=", "HUGGING_FACE_HUB_TOKEN=",
                      "HF_TOKEN_PATH=", "HF_HUB_OFFLINE=", "TRANSFORMERS_OFFLINE=", "no_proxy=*"});
  scratch.write("corpus.conll", tiny_corpus());
  const std::string config = scratch.write(
      "config.yaml",
      fmt::format("data: {{train: corpus.conll, test: corpus.conll, given: [words, zeros]}}\n"
                  "pipeline:\n  mentions: spans\n  decoder: best-first\n"
                  "  encoder: {{{}, device: cpu, epochs: 3, transformer: owner/model}}\n"
                  "scorer: conll\n",
                  tiny_c2f));
  arguments = {"experiment", config, "--threads", "1", "--out", disk + "/run"};
  varying = {"checkpoint.safetensors"};
  endure();
}

TEST_CASE("a closed pipe ends a command without a word, and a full device with an error") {
  const std::string story = source_path("configs/corpora/sample-it/test/news.txt");
  const Words command =
      GENERATE_REF(Words{"resolve", source_path("configs/corpora/sample-it/test")},
                   Words{"convert", story, "--to", "conllu"}, Words{"score", story, story},
                   Words{"plugins"}, Words{"--help"});
  const auto run = [&](const std::string& script) {
    Words words{"-c", script, rimando_path()};
    words.insert(words.end(), command.begin(), command.end());
    return run_program("bash", words);
  };
  CAPTURE(command);
  const std::string closed = R"(exec 3> >(:); wait $!; "$0" "$@" >&3)";
  const Outcome quiet = run(closed);
  CHECK(quiet.status == 128 + SIGPIPE);
  CHECK(quiet.err.empty());
  const Outcome told = run("trap '' PIPE; " + closed);
  CHECK(told.status == 1);
  CHECK(told.err == "error: standard output: cannot write: Broken pipe\n");
  const Outcome full = run(R"("$0" "$@" >/dev/full)");
  CHECK(full.status == 1);
  CHECK(full.err == "error: standard output: cannot write: the disk is full\n");
}

}  // namespace
}  // namespace rimando::test
