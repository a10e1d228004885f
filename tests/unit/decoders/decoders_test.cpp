#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>

#include "graphs.hpp"
#include "rimando/pipeline.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"
#include "support/italian.hpp"

namespace rimando::test {
namespace {

constexpr std::array decoders{"aggressive-merge", "correlation", "bell-tree", "best-cut", "ilp"};

/// One warning, which names the document and has `cause`; none if that is empty.
void check_warning(const std::string& output, std::string_view cause) {
  INFO(output);
  CHECK(std::ranges::count(output, '\n') == (cause.empty() ? 0 : 1));
  CHECK(output.starts_with("warning: story: ") == !cause.empty());
  CHECK(output.find(cause) != std::string::npos);
}

/// One group, with conflicts all through it.
Links tangle(MentionId size, MentionId reach, std::uint64_t seed = 1) {
  Random random(seed);
  Links links = random_links(random, size, 1, reach);
  for (MentionId mention = 1; mention < size; ++mention) {
    links.candidates[mention].front().score = 2;
    if (mention > reach) {
      links.candidates[mention].push_back(
          {static_cast<MentionId>(random.below(mention - reach)), 6 * random.uniform() - 3});
    }
  }
  return links;
}

TEST_CASE("a mention that two rivals accept joins both, the nearer or the better") {
  const Links links{.candidates = {{}, {{0, -4}}, {{0, 2}, {1, 1}}}};
  CHECK(decode("aggressive-merge", links).partition == Partition{0, 0, 0});
  CHECK(decode("closest-first", links).partition == Partition{0, 1, 1});
  for (const char* decoder : {"best-first", "correlation", "bell-tree", "best-cut", "ilp"}) {
    INFO(decoder);
    CHECK(decode(decoder, links).partition == Partition{0, 1, 0});
  }
}

TEST_CASE("a link must exceed the threshold, unless it is decided") {
  for (const char* decoder : decoders) {
    INFO(decoder);
    const auto at = [&](int threshold, Links::Scale scale) {
      return decode(fmt::format("{{use: {}, threshold: {}}}", decoder, threshold),
                    {scale, {{}, {{0, -1}}, {}, {{2, 1}}}})
          .partition;
    };
    CHECK(at(-2, Links::Scale::pairwise) == Partition{0, 0, 1, 1});
    CHECK(at(-1, Links::Scale::pairwise) == Partition{0, 1, 2, 2});
    CHECK(at(1, Links::Scale::pairwise) == Partition{0, 1, 2, 3});
    CHECK(at(0, Links::Scale::ranking) == Partition{0, 1, 2, 2});
    CHECK(at(50, Links::Scale::decided) == Partition{0, 0, 1, 1});
    CHECK(decode(decoder, {}).partition.empty());
  }
}

TEST_CASE("links for more mentions than there are make any decoder fail") {
  for (const char* decoder : decoders) {
    Document document;
    document.links = {Links::Scale::pairwise, {{}, {{0, 1}}}};
    CHECK_THROWS(make_plugin<Decoder>(decoder)->process(document, Workers(1)));
  }
}

TEST_CASE("best-cut parts two groups that one link joins, if the others outweigh it") {
  Links links{.candidates = {{},
                             {{0, 3}},
                             {{0, 3}, {1, 3}},
                             {{1, -1}, {2, 1.5}},
                             {{0, -1}, {3, 3}},
                             {{3, 3}, {4, 3}}}};
  CHECK(decode("best-cut", links).partition == Partition{0, 0, 0, 1, 1, 1});
  links.candidates[3][1].score = 2.5;
  CHECK(decode("best-cut", links).partition == Partition(6, 0));
}

TEST_CASE("best-cut attaches a pronoun by its best link alone, and reaches a name through it") {
  using enum MentionKind;
  const Links links{.candidates = {{}, {{0, 5}}, {{0, -9}, {1, 1}}, {{2, 2}}}};
  CHECK(decode("best-cut", links, {name, name, pronoun, nominal}).partition == Partition(4, 0));
  CHECK(decode("best-cut", links, {name, name, zero, nominal}).partition == Partition(4, 0));
  CHECK(decode("best-cut", links).partition == Partition{0, 0, 1, 1});
}

TEST_CASE("bell-tree with max is best-first, however long the document") {
  Random random(2);
  const Links links = random_links(random, 1000, 0.05F, 100);
  CHECK(decode("bell-tree", links).partition == decode("best-first", links).partition);
}

TEST_CASE("every decoder finishes a tangle, and says once when its search was not exact") {
  const std::array<std::pair<const char*, const char*>, 7> cases{{
      {"aggressive-merge", ""},
      {"correlation", "over the limit of 12"},
      {"bell-tree", ""},
      {"{use: bell-tree, linkage: sum}", "only the best 16 partial partitions"},
      {"best-cut", "over `largest`, 200"},
      {"{use: ilp, time_limit: 0}", "`time_limit` of 0 s"},
      {"{use: ilp, time_limit: 1000, size_limit: 1000}", "`size_limit` of 1000 terms"},
  }};
  for (const Links& links : {tangle(10000, 20), tangle(250, 250)}) {
    for (const auto& [decoder, cause] : cases) {
      INFO(decoder);
      check_warning(decode(decoder, links).output, cause);
    }
  }
}

TEST_CASE("a long chain with a few doubts is decoded with no warning") {
  Links links{.candidates = {{}, {{0, 6}}}};
  for (MentionId mention = 2; mention < 100; ++mention) {
    links.candidates.push_back({{mention - 1, 9}, {mention - 2, mention % 10 == 0 ? -1.0F : 5}});
  }
  for (const char* decoder : {"correlation", "{use: bell-tree, linkage: sum}", "best-cut", "ilp"}) {
    INFO(decoder);
    const Decoded found = decode(decoder, links);
    CHECK(found.partition == Partition(100, 0));
    CHECK(found.output.empty());
  }
}

TEST_CASE("best-cut clusters greedily once its work is spent") {
  const Links links = tangle(150, 150);
  const Decoded idle = decode("{use: best-cut, work_limit: 0}", links);
  check_warning(idle.output, "`work_limit` of 0 million steps");
  CHECK(idle.partition == decode("correlation", links).partition);
  check_warning(decode("{use: best-cut, work_limit: 2}", links).output, "of 2 million steps");
}

TEST_CASE("every decoder follows two chains through 10,000 mentions of ranking links") {
  Links links{.scale = Links::Scale::ranking, .candidates = {{}, {{0, -3}}}};
  Partition expected{0, 1};
  for (MentionId mention = 2; mention < 10000; ++mention) {
    links.candidates.push_back({{mention - 1, -1}, {mention - 2, 3}, {mention % 2, 2}});
    if (mention < 4) {
      links.candidates.back().pop_back();
    }
    expected.push_back(mention % 2);
  }
  for (const char* decoder : decoders) {
    INFO(decoder);
    const Decoded found = decode(decoder, links);
    CHECK((found.partition == expected));
    CHECK(found.output.empty());
  }
}

TEST_CASE("ilp that is stopped in mid-search does no worse than correlation") {
  for (const Links& links : {tangle(10000, 5), tangle(80, 80)}) {
    const Decoded found = decode("{use: ilp, time_limit: 0.3, size_limit: 10000000}", links);
    check_warning(found.output, "`time_limit` of 0.3 s");
    CHECK(weight_within(links, found.partition) >=
          weight_within(links, decode("correlation", links).partition));
  }
}

TEST_CASE("ilp decodes documents in parallel as it does alone, and in silence") {
  std::vector<Document> batch;
  batch.reserve(12);
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    batch.push_back(linked_document(tangle(30, 3, seed)));
  }
  const char* decoder = "{use: ilp, time_limit: 1000}";
  CHECK(
      output_of([&] { make_plugin<Decoder>(decoder)->process_batch(batch, Workers(4)); }).empty());
  for (const Document& document : batch) {
    CHECK(partition_of(document) == decode(decoder, document.links).partition);
  }
}

TEST_CASE("every decoder resolves a story under it-fast") {
  for (const char* decoder : decoders) {
    INFO(decoder);
    const Document document =
        Pipeline::load("it-fast", {fmt::format("pipeline.decoder={}", decoder)})
            .resolve("Anna entrò in cucina. Era stanca. Luca la salutò. Poi Luca uscì.");
    CHECK(chains(document) == std::vector<std::string>{"Anna|Era|la", "Luca|Luca"});
  }
}

}  // namespace
}  // namespace rimando::test
