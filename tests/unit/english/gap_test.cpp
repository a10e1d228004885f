#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "rimando/scorer.hpp"
#include "support/writing.hpp"

namespace rimando::test {
namespace {

using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

std::vector<Document> parse(const std::string& bytes) {
  Input input("in", bytes);
  std::vector<Document> documents;
  read_documents(input, {}, [&](Document document) { documents.push_back(std::move(document)); });
  return documents;
}

std::string table(const std::string& rows) {
  return "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n" +
         rows;
}

std::string she(const std::string& id, const std::string& a, const std::string& b) {
  return id + "\tZoë Hill met Ada. She smiled.\tShe\t18\tZoë Hill\t0\t" + a + "\tAda\t13\t" + b +
         "\t\n";
}

std::string he(const std::string& id, const std::string& a, const std::string& b) {
  return id + "\tTom met Leo. He smiled.\tHe\t13\tTom\t0\t" + a + "\tLeo\t8\t" + b + "\turl\n";
}

std::vector<Figure> figures(const std::string& key, const std::string& response) {
  return score(*make_plugin<Scorer>("gap"), parse(key), parse(response));
}

TEST_CASE("a row's offsets count characters, and it is written as it was read") {
  const std::string bytes = table(she("1", "FALSE", "TRUE") + he("2", "FALSE", "FALSE"));
  const std::vector<Document> documents = parse(bytes);
  const Document& first = documents.at(0);
  REQUIRE(first.entities.size() == 2);
  const std::vector<MentionId>& chain = first.entities[1].mentions;
  CHECK(first.slice(extent(first, first.mentions[chain.at(0)])) == "Ada");
  CHECK(first.slice(extent(first, first.mentions[chain.at(1)])) == "She");
  CHECK_FALSE(first.has(layer::words));
  CHECK(documents.at(1).entities.size() == 3);
  CHECK(write_all(documents, "gap") == bytes);
}

TEST_CASE("a row that speaks of the columns is no header") {
  for (const std::string row :
       {"1\tSee pronoun-offset.\t\t\t\t\t\t\t\t\t\n", "ID\tText\t\t\t\t\t\t\t\t\t\n",
        "1\tHe, Al, Bo: pronoun-offset\tHe\t0\tAl\t4\tTRUE\tBo\t8\tFALSE\t\n"}) {
    CHECK(write_all(parse(table(row)), "gap") == table(row));
  }
}

TEST_CASE("a faulty row is refused with its line") {
  using Case = std::pair<std::string, std::string>;
  for (const auto& [row, cause] :
       {Case{"1\tTom left.\n", "2 columns"}, Case{he("1", "yes", "FALSE"), "is no answer"},
        Case{"1\tTom saw Leo\tHe\t0\tTom\t0\tTRUE\tLeo\t8\tFALSE\t\n", "at offset 0"},
        Case{"1\tHe saw Leo\tHe\t0\tLeo\t4000000000\tTRUE\tLeo\t7\tFALSE\t\n", "at offset"},
        Case{"1\tHe saw Leo\tHe\t-1\tLeo\t7\tTRUE\tLeo\t7\tFALSE\t\n", "not a number"}}) {
    CHECK_THROWS_WITH(parse(table(row)), ContainsSubstring("in:2") && ContainsSubstring(cause));
  }
  std::string commas = table(he("1", "TRUE", "FALSE"));
  std::ranges::replace(commas, '\t', ',');
  CHECK_THROWS_WITH(parse(commas), ContainsSubstring("not GAP's columns"));
}

TEST_CASE("GAP's figures count pairs of a pronoun and a name") {
  // Masculine: 1 true positive, 1 false positive. Feminine: 1 true positive, 2 false negatives.
  const std::vector<Figure> found =
      figures(table(he("1", "TRUE", "FALSE") + she("2", "TRUE", "FALSE") +
                    she("3", "FALSE", "TRUE") + she("4", "TRUE", "FALSE")),
              table(he("1", "TRUE", "TRUE") + she("2", "TRUE", "FALSE") +
                    she("3", "FALSE", "FALSE") + she("4", "FALSE", "FALSE")));
  REQUIRE(found.size() == 4);
  CHECK(found[0].f1 == Approx(200.0 / 3));
  CHECK(found[1].f1 == Approx(50));
  CHECK(found[2].f1 == Approx(75));
  CHECK(*found[3].recall == Approx(50));
  CHECK(*found[3].precision == Approx(200.0 / 3));
  CHECK(found[3].f1 == Approx(400.0 / 7));
  CHECK(make_plugin<Scorer>("gap")->summarise({}).back().f1 == 0);
}

TEST_CASE("a mention stands for a name that it lies within or around") {
  const auto f1 = [](const std::string& brackets) {
    return figures(table(she("1", "TRUE", "FALSE")), "#doc 1\n" + brackets).back().f1;
  };
  CHECK(f1("[Zoë Hill|a] met Ada. [She|a] smiled.") == 100);
  CHECK(f1("Zoë [Hill|a] met Ada. [She|a] smiled.") == 100);
  CHECK(f1("[Zoë Hill met|a] Ada. [She|a] smiled.") == 100);
  CHECK(f1("[Zoë Hill met Ada|a]. [She|a] smiled.") == Approx(200.0 / 3));
  CHECK(f1("Zoë [Hill met|a] Ada. [She|a] smiled.") == 0);
  CHECK(f1("[Zoë Hill|a] met Ada. [She|b] smiled.") == 0);
  CHECK(f1("[Zoë Hill|a] met Ada. [She smiled|a].") == 0);
  CHECK_THROWS_WITH(f1("[Ada|a] left."), ContainsSubstring("another text"));
  CHECK_THROWS_WITH(figures("#doc 1\n[Ada|a] left.", "#doc 1\n[Ada|a] left."),
                    ContainsSubstring("no pronoun with two candidates"));
}

}  // namespace
}  // namespace rimando::test
