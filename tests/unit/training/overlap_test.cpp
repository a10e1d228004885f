#include "common/neural/overlap.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <latch>

namespace rimando::test {

TEST_CASE("Groups cover each document once, and are no larger than they must be") {
  std::vector<Document> documents(50);
  for (std::size_t index = 0; index < documents.size(); ++index) {
    documents[index].nodes.resize(index * 7 % 30);
  }
  std::atomic<int> oversized = 0;
  neural::overlap_groups(documents, 20, Workers(GENERATE(1, 4)), [&](std::span<Document> group) {
    std::size_t words = 0;
    for (Document& document : group) {
      oversized += words >= 40 ? 1 : 0;
      words += document.nodes.size();
      document.id += "seen";
    }
  });
  CHECK(oversized == 0);
  CHECK(std::ranges::count(documents, "seen", &Document::id) == 50);
}

TEST_CASE("Three groups are under way at once") {
  std::vector<Document> documents(3, Document{.nodes = std::vector<Node>(2)});
  std::latch together(3);
  std::atomic<int> met = 0;
  neural::overlap_groups(documents, 1, Workers(3), [&](std::span<Document> /*group*/) {
    together.arrive_and_wait();
    ++met;
  });
  CHECK(met == 3);
}

}  // namespace rimando::test
