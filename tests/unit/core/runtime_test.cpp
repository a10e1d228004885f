#include <algorithm>
#include <atomic>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "rimando/binary.hpp"
#include "rimando/feature.hpp"
#include "rimando/io.hpp"
#include "rimando/tree.hpp"
#include "rimando/unicode.hpp"
#include "rimando/workers.hpp"
#include "support/environment.hpp"

namespace rimando {
namespace {

using Catch::Matchers::ContainsSubstring;

/// "a b _ c" and "d", where _ is an empty node, c hangs from a and b from c.
Document two_sentences() {
  Document document{.text = "a b c d", .sentences = {{.nodes = {0, 4}}, {.nodes = {4, 5}}}};
  document.nodes = {{.form = "a", .span = {0, 1}, .root = true},
                    {.form = "b", .span = {2, 3}, .head = 3, .relation = "det:poss"},
                    {.span = {3, 3}, .empty = true},
                    {.form = "c", .span = {4, 5}, .head = 0, .relation = "obj"},
                    {.form = "d", .span = {6, 7}, .sentence = 1, .root = true}};
  document.mentions = {make_mention({1, 4}, 3), make_mention({2, 3}), make_mention({4, 5})};
  document.entities = {{.mentions = {0, 2}}, {.mentions = {1}}};
  return document;
}

TEST_CASE("a tree knows each word's dependents and extent") {
  const Document document = two_sentences();
  const Tree tree(document);
  CHECK(tree.child(3, "det") == 1);
  CHECK(tree.child(3, "de") == no_node);
  CHECK(tree.extent(3) == NodeRange{1, 4});
  CHECK(tree.extent(0) == NodeRange{0, 4});
}

TEST_CASE("a mention on an empty node shows as the word before it") {
  const Document document = two_sentences();
  CHECK(document.slice(extent(document, document.mentions[1])) == "b");
  CHECK(document.slice(extent(document, document.mentions[0])) == "b c");
}

TEST_CASE("removing nodes renumbers heads, sentences, mentions and entities") {
  Document document = two_sentences();
  remove_nodes(document, [](const Node& node) { return node.empty; });
  CHECK(document.nodes[1].head == 2);
  CHECK(document.sentences[1].nodes == NodeRange{3, 4});
  CHECK(document.mentions == std::vector{make_mention({1, 3}, 2), make_mention({3, 4})});
  CHECK(document.entities == std::vector<Entity>{{.mentions = {0, 1}}});
}

TEST_CASE("features of a word stay in alphabetical order") {
  Node node{.features = "Case=Acc|NumType=Card"};
  node.set_feature("Number", "Sing");
  node.set_feature("Case", "Dat");
  CHECK(node.features == "Case=Dat|Number=Sing|NumType=Card");
  CHECK(node.feature("Number") == "Sing");
  CHECK(node.feature("Num").empty());
}

TEST_CASE("normalising undoes how a word was typed") {
  CHECK(unicode::normalise("perche\u0301") == "perché");
  CHECK(unicode::normalise("l’u\u00ADnica") == "l'unica");
  CHECK(unicode::normalise("ﬁne") == "fine");
  CHECK(unicode::lowercase("ÈRA") == "èra");
  CHECK(unicode::count_code_points("a😀é") == 3);
}

TEST_CASE("the values that trained models store never change") {
  // FNV-1a's published test vector.
  STATIC_CHECK(hash("foobar") == 0x85944171f73967e8ULL);
  const std::vector<std::uint32_t> buckets{bucket(4), bucket(5), bucket(6),  bucket(7),
                                           bucket(8), bucket(9), bucket(12), bucket(13)};
  CHECK(buckets == std::vector<std::uint32_t>{4, 5, 5, 6, 6, 7, 7, 8});
}

TEST_CASE("workers run every task once, nested ones too") {
  const Workers workers(4);
  std::vector<std::atomic<int>> runs(400);
  workers.for_each(20, [&](std::size_t outer) {
    workers.for_each(20, [&](std::size_t inner) { ++runs[outer * 20 + inner]; });
  });
  CHECK(std::ranges::count(runs, 1, [](const std::atomic<int>& count) { return count.load(); }) ==
        400);
}

TEST_CASE("workers report the failure of the first task that failed") {
  const auto fail_from_seven = [](std::size_t index) {
    if (index >= 7) {
      throw Error(std::to_string(index));
    }
  };
  CHECK_THROWS_WITH(Workers(4).for_each(50, fail_from_seven), "7");
}

TEST_CASE("a weight file is refused when it is cut short, newer or of another layout") {
  const test::Scratch scratch;
  BinaryWriter writer("test", 2);
  writer.write_vector<float>({1.5F, 2.5F});
  writer.save(scratch.path("w"));
  CHECK(BinaryReader(scratch.path("w"), "test", 2).read_vector<float>() == std::vector{1.5F, 2.5F});
  CHECK_THROWS_WITH(BinaryReader(scratch.path("w"), "test", 1), ContainsSubstring("upgrade"));
  CHECK_THROWS_WITH(BinaryReader(scratch.path("w"), "other", 2), ContainsSubstring("damaged"));

  const std::string bytes = read_bytes(scratch.path("w"));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    const std::string file = scratch.write("cut", bytes.substr(0, size));
    CHECK_THROWS_WITH(BinaryReader(file, "test", 2).read_vector<float>(),
                      ContainsSubstring("damaged"));
  }
}

}  // namespace
}  // namespace rimando
