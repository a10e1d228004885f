#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <set>

#include "formats.hpp"
#include "rimando/registry.hpp"
#include "support/random_documents.hpp"

namespace rimando::test {
namespace {

/// `lines` are the text with LF for its line ends.
enum class Keeps : std::uint8_t { sentences, lines, text };

struct Capacity {
  const char* format;
  Freedom freedom;
  Keeps keeps = Keeps::sentences;
};

constexpr Freedom any{.gaps = true, .split_antecedents = true};

constexpr auto capacities = std::to_array<Capacity>({
    {"jsonlines", {}},
    {"{use: jsonlines, dialect: wl-coref}", {}},
    {"{use: jsonlines, dialect: coref-hoi, segment: 7}", {}},
    {"webanno", {}},
    {"ua", any},
    {"conll", {.cross = false}},
    {"conllu", {.cross = false, .split_antecedents = true}},
    {"conllu", {.cross = false, .pass_sentence_ends = false, .gaps = true}},
    {"mmax2", {.gaps = true}},
    {"brackets", {.cross = false}, Keeps::lines},
    {"json", any, Keeps::text},
    {"brat", any, Keeps::text},
    {"csv", any, Keeps::text},
    {"{use: csv, separator: semicolon}", any, Keeps::text},
    {"{use: csv, separator: tab}", any, Keeps::text},
});

using Chain = std::set<std::vector<NodeId>>;

/// Each entity's mentions, with those of its antecedents.
std::set<std::pair<Chain, std::set<Chain>>> structure(const Document& document) {
  const auto chain_of = [&](const Entity& entity) {
    Chain chain;
    for (const MentionId mention : entity.mentions) {
      chain.insert(document.mentions[mention].nodes);
    }
    return chain;
  };
  std::set<std::pair<Chain, std::set<Chain>>> entities;
  for (const Entity& entity : document.entities) {
    std::set<Chain> antecedents;
    for (const std::uint32_t member : entity.split_antecedents) {
      antecedents.insert(chain_of(document.entities[member]));
    }
    entities.emplace(chain_of(entity), antecedents);
  }
  return entities;
}

std::vector<std::string> forms_of(const Document& document) {
  std::vector<std::string> forms(document.nodes.size());
  std::ranges::transform(document.nodes, forms.begin(), &Node::form);
  return forms;
}

TEST_CASE("Random documents come back from each format with all that it holds") {
  const Capacity capacity = GENERATE(from_range(capacities));
  Random random(2024);
  std::vector<Document> documents;
  documents.reserve(300);
  for (int count = 0; count < 300; ++count) {
    documents.push_back(with_drawn_entities(
        draw_words(random, "=a, \"b\"/" + std::to_string(count)), random, capacity.freedom));
  }
  const std::vector<Document> read = read_all(write_all(documents, capacity.format));
  REQUIRE(read.size() == documents.size());
  for (std::size_t index = 0; index < read.size(); ++index) {
    const Document& wanted = documents[index];
    const Document& found = read[index];
    CAPTURE(capacity.format, wanted.text);
    REQUIRE(found.id == wanted.id);
    REQUIRE(forms_of(found) == forms_of(wanted));
    REQUIRE(structure(found) == structure(wanted));
    if (capacity.keeps == Keeps::sentences) {
      REQUIRE(std::ranges::equal(found.sentences, wanted.sentences, {}, &Sentence::nodes,
                                 &Sentence::nodes));
    } else {
      std::string text = wanted.text;
      std::erase_if(text,
                    [&](char byte) { return byte == '\r' && capacity.keeps == Keeps::lines; });
      REQUIRE(found.text == text);
    }
  }
}

TEST_CASE("Random texts and rows of GAP come back as they were") {
  Random random(2025);
  const std::string header = write_all({}, "gap");
  for (int count = 0; count < 300; ++count) {
    const std::string text = draw_text(random);
    REQUIRE(write_all(read_all(text), "text") == text);
    const std::string table = header + draw_gap_row(random, "a") + draw_gap_row(random, "b");
    REQUIRE(write_all(read_all(table), "gap") == table);
  }
}

TEST_CASE("No format that can be read lacks a round trip of random documents") {
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    if (plugin.kind == Format::kind && plugin.name != "text" && plugin.name != "gap" &&
        std::ranges::count(capacities, plugin.name, &Capacity::format) == 0) {
      CAPTURE(plugin.name);
      CHECK_THROWS_AS(read_all("Ciao", plugin.name), ConfigError);
    }
  }
}

}  // namespace
}  // namespace rimando::test
