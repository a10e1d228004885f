// Each way in which the runner shares work, for the thread sanitizer to watch.
#include <sched.h>

#include <atomic>
#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>
#include <thread>

#include "rimando/cache.hpp"
#include "rimando/format.hpp"
#include "rimando/pipeline.hpp"
#include "rimando/unicode.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

std::vector<Document> stories() {
  return read_documents(source_path("configs/corpora/sample-it/train/fiction.txt"));
}

std::string resolve(const std::string& threads, std::vector<std::string> operands,
                    std::string_view input = {}) {
  operands.insert(operands.begin(), {"resolve", "--to", "json", "--threads", threads});
  const Outcome outcome = run_rimando(operands, input);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

TEST_CASE("one long document on four threads gives what it does on one") {
  std::string text;
  for (const Document& story : stories()) {
    text += story.text + "\n\n";
  }
  CHECK(resolve("4", {"-"}, text) == resolve("1", {"-"}, text));
}

TEST_CASE("a stream and a folder on four threads give the same results in the same order") {
  const Scratch scratch;
  std::string lines;
  for (int number = 10; number < 60; ++number) {
    const std::string text = "Anna comprò " + std::to_string(number) + " mele. Le mangiò.";
    const std::string file = scratch.write("in/" + std::to_string(number) + ".txt", text);
    lines += nlohmann::json{{"id", file}, {"text", text}}.dump() + '\n';
  }
  resolve("4", {scratch.path("in"), "-o", scratch.path("all.json")});
  CHECK(resolve("4", {"-"}, lines) == read_bytes(scratch.path("all.json")));
}

TEST_CASE("a program's own threads share one pipeline from its first use on") {
  const Pipeline pipeline = Pipeline::load("it-fast");
  const std::string text = stories().front().text;
  std::vector<Document> results(3);
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (Document& result : results) {
      threads.emplace_back([&] { result = pipeline.resolve(text); });
    }
  }
  CHECK_FALSE(results[0].entities.empty());
  CHECK(results[0].entities == results[1].entities);
  CHECK(results[0].entities == results[2].entities);
}

TEST_CASE("a thread normalises text with what another has just set up") {
  // Relaxed, so that the second thread comes later and yet nothing here orders the two.
  std::atomic<bool> is_set_up = false;
  std::string first;
  std::string second;
  {
    const std::jthread follower([&] {
      while (!is_set_up.load(std::memory_order_relaxed)) {
        std::this_thread::yield();
      }
      second = unicode::normalise("ﬁni\u0300");
    });
    first = unicode::normalise("ﬁni\u0300");
    is_set_up.store(true, std::memory_order_relaxed);
  }
  CHECK(first == "finì");
  CHECK(second == "finì");
}

TEST_CASE("threads share a cache that is always full, and read only whole entries") {
  const Scratch scratch;
  const Cache cache(scratch.path(), 20'000);
  std::atomic<int> found = 0;
  std::atomic<int> wrong = 0;
  Workers(4).for_each(100, [&](std::size_t index) {
    const std::string key = digest({std::to_string(index % 10)});
    const std::string bytes = key + std::string(3000, 'a');
    cache.store(Cache::documents, key, bytes);
    if (const auto stored = cache.load(Cache::documents, key)) {
      ++(*stored == bytes ? found : wrong);
    }
  });
  CHECK(found > 0);
  CHECK(wrong == 0);
}

TEST_CASE("by default there is a worker for each core that the process may use") {
  std::size_t workers = 0;
  std::thread([&] {
    cpu_set_t one{};
    CPU_SET(::sched_getcpu(), &one);
    workers = ::sched_setaffinity(0, sizeof one, &one) == 0 ? Workers(0).size() : 0;
  }).join();
  CHECK(workers == 1);
}

TEST_CASE("an interruption stops nested tasks on every thread") {
  Workers workers(4);
  std::atomic<int> begun = 0;
  const auto inner = [&](std::size_t /*index*/) {
    if (++begun >= 50) {
      workers.interrupt();
    }
  };
  CHECK_THROWS_AS(workers.for_each(100, [&](std::size_t) { workers.for_each(100, inner); }),
                  Interrupted);
  CHECK(begun < 60);
}

}  // namespace
}  // namespace rimando::test
