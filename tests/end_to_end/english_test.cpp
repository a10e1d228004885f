#include <catch2/catch_test_macros.hpp>
#include <filesystem>

#include "outputs.hpp"
#include "rimando/io.hpp"
#include "support/environment.hpp"

namespace rimando::test {
namespace {

std::string output_of(const std::vector<std::string>& arguments, std::string_view input = {}) {
  const Outcome outcome = run_rimando(arguments, input);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

Chains english_chains(std::string_view text) {
  return chains_of(resolve(text, {"--pipeline", "en-fast"}));
}

TEST_CASE("en-fast follows people, things and speakers in raw text") {
  CHECK(english_chains("Lucy bought a bicycle. She rides it every day.") ==
        Chains{"Lucy|She", "a bicycle|it"});
  CHECK(english_chains("Mary met Paul. “I didn’t expect you,” she said.") ==
        Chains{"Mary|I|she", "Paul|you"});
  CHECK(english_chains("Acme Inc. closed its plant. Anna's brother lost his job.") ==
        Chains{"Acme Inc.|its", "Anna's brother|his"});
  CHECK(english_chains("After her speech, Dr. Okafor left. Okafor was tired.") ==
        Chains{"her|Dr. Okafor|Okafor"});
  CHECK(english_chains("The road was icy. It is likely that schools will close.").empty());
  CHECK(english_chains("Mr. Hill slept. Mrs. Hill read.").empty());
  CHECK(english_chains("").empty());
  CHECK_FALSE(english_chains(read_bytes(source_path("pipelines/en-fast/example.txt"))).empty());
}

TEST_CASE("A contraction with a curly apostrophe keeps its spelling and its mention's edges") {
  for (const std::string format : {"conllu", "conll", "mmax2"}) {
    const std::string written =
        output_of({"resolve", "--pipeline", "en-fast", "--to", format}, "Anna left. She’s tired.");
    CHECK(output_of({"convert", "-", "--to", "terminal"}, written)
              .starts_with("[Anna]₁ left. [She]₁’s tired."));
  }
}

TEST_CASE("en-fast answers a table of GAP without seeing its answers") {
  const auto answered = [](const std::string& a, const std::string& b) {
    return "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n"
           "1\tTom thanked Leo and took his leave.\this\t25\tTom\t0\t" +
           a + "\tLeo\t12\t" + b + "\t\n";
  };
  CHECK(output_of({"resolve", "--pipeline", "en-fast", "--to", "gap"}, answered("FALSE", "TRUE")) ==
        answered("TRUE", "FALSE"));
}

TEST_CASE("en-fast takes at most 15 MB") {
  std::uintmax_t bytes = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(source_path("pipelines/en-fast"))) {
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  }
  CHECK(bytes <= 15'000'000);
}

TEST_CASE("en-fast reaches its targets on held-out data") {
  data_path("en");
  const Scratch scratch;
  const auto scores = [&](std::string_view config, const std::string& corpus) -> Json {
    return Json::parse(
        output_of({"experiment", source_path(config), "--json", "--out", scratch.path("run"),
                   "--set", "data.test=" + corpus}))["tests"][0]["scores"];
  };
  CHECK(scores("configs/en-fast-test.yaml", "ontogum/test")["conll"] >= 50);
  CHECK(scores("configs/en-fast-gap.yaml", "gap/validation")["gap"]["f1"] >= 66);
}

}  // namespace
}  // namespace rimando::test
