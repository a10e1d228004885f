#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "formats.hpp"
#include "rimando/random.hpp"

namespace rimando::test {
namespace {

struct Capacity {
  const char* format;
  bool gaps;
  bool split_antecedents;
  bool exact_text;
};

/// What each format must escape, quote or count with care. Each is one word by any rule.
constexpr std::array words{"Anna", "però", "😀", "他", "𐐀𐐀", "007", "=", "+",
                           "@",    "\"",   "\\", "|",  ";",  ",",   "_", "*",
                           "[",    "]",    "(",  ")",  "#",  "'",   "-", "T1"};
constexpr std::array spaces{" ", " ", " ", "  ", "\t", "\n", "\r\n", "\r\n\r\n"};

void add_sentence(Document& document, Random& random) {
  const auto first = static_cast<NodeId>(document.nodes.size());
  const auto end = [&] { return static_cast<std::uint32_t>(document.text.size()); };
  for (std::size_t left = 1 + random.below(8); left > 0; --left) {
    document.text += document.text.empty() ? "" : spaces.at(random.below(spaces.size()));
    const std::uint32_t begin = end();
    const char* word = words.at(random.below(words.size()));
    document.text += word;
    document.nodes.push_back({.form = word,
                              .span = {begin, end()},
                              .sentence = static_cast<std::uint32_t>(document.sentences.size())});
  }
  document.sentences.push_back({.nodes = {first, static_cast<NodeId>(document.nodes.size())}});
}

/// Its mentions nest, cross and run over the ends of sentences.
Document draw_document(Random& random, const Capacity& capacity, const std::string& id) {
  Document document{.id = id, .layers = {"words", "mentions", "entities"}};
  for (std::size_t left = 1 + random.below(4); left > 0; --left) {
    add_sentence(document, random);
  }
  document.entities.resize(5);
  std::set<std::vector<NodeId>> used;
  for (std::size_t left = random.below(12); left > 0; --left) {
    Mention mention;
    for (std::size_t node = random.below(document.nodes.size());
         node < document.nodes.size() && (mention.nodes.empty() || random.below(3) > 0);
         node += capacity.gaps && random.below(4) == 0 ? 2 : 1) {
      mention.nodes.push_back(static_cast<NodeId>(node));
    }
    if (used.insert(mention.nodes).second) {
      document.entities[random.below(5)].mentions.push_back(
          static_cast<MentionId>(document.mentions.size()));
      document.mentions.push_back(mention);
    }
  }
  if (capacity.split_antecedents) {
    document.entities[4].split_antecedents = {0, static_cast<std::uint32_t>(1 + random.below(3))};
  }
  tidy_entities(document);
  return document;
}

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

TEST_CASE("Random documents come back from each format with all that it holds") {
  const Capacity capacity = GENERATE(
      values<Capacity>({{"jsonlines", false, false, false},
                        {"{use: jsonlines, dialect: wl-coref}", false, false, false},
                        {"{use: jsonlines, dialect: coref-hoi, segment: 7}", false, false, false},
                        {"webanno", false, false, false},
                        {"ua", true, true, false},
                        {"brat", true, true, true},
                        {"csv", true, true, true},
                        {"{use: csv, separator: semicolon}", true, true, true},
                        {"{use: csv, separator: tab}", true, true, true}}));
  Random random(2024);
  std::vector<Document> documents;
  documents.reserve(300);
  for (int count = 0; count < 300; ++count) {
    documents.push_back(draw_document(random, capacity, "=a, \"b\"/" + std::to_string(count)));
  }
  const std::vector<Document> read = read_all(write_all(documents, capacity.format));
  REQUIRE(read.size() == documents.size());
  for (std::size_t index = 0; index < read.size(); ++index) {
    const Document& wanted = documents[index];
    const Document& found = read[index];
    CAPTURE(capacity.format, wanted.text);
    REQUIRE(found.id == wanted.id);
    REQUIRE(std::ranges::equal(found.nodes, wanted.nodes, {}, &Node::form, &Node::form));
    REQUIRE(structure(found) == structure(wanted));
    REQUIRE((capacity.exact_text ? found.text == wanted.text
                                 : std::ranges::equal(found.sentences, wanted.sentences, {},
                                                      &Sentence::nodes, &Sentence::nodes)));
  }
}

}  // namespace
}  // namespace rimando::test
