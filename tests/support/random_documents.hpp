#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "rimando/document.hpp"
#include "rimando/random.hpp"

/// Seeded inputs for the tests of properties.
namespace rimando::test {

/// Words with referents among them, and what breaks offsets: long code points, combining marks,
/// odd spaces and line ends. Pieces may run together.
inline std::string draw_text(Random& random) {
  constexpr std::array pieces{
      "Anna",  "Luca", "John",        "lei",  "lo",    "she", "his",    "Sorrideva",  "dirglielo",
      "della", "l'",   "un’",         "casa", "entrò", "saw", "don't",  "pero\u0300", "È",
      "İß",    "ﬁne",  "👩‍👧", "𐐀",    "他",    "قال", ".",      ".",          ",",
      "«",     "»",    "\"",          "…",    "-\n",   "3,5", "\u200b", "\u00ad",     "\u200f"};
  constexpr std::array spaces{" ", " ", " ", " ", " ", " ", "", "\u00a0", "\t", "\r\n", "\n\n"};
  std::string text;
  for (std::size_t left = 1 + random.below(40); left > 0; --left) {
    text += pieces.at(random.below(pieces.size()));
    text += spaces.at(random.below(spaces.size()));
  }
  return text;
}

/// What the mentions of a document may do, beside nesting.
struct Freedom {
  bool cross = true;
  bool pass_sentence_ends = true;
  bool gaps = false;
  bool split_antecedents = false;
};

inline void draw_sentence(Document& document, Random& random) {
  // What each format must escape, quote or count with care. Each is one word by any rule.
  constexpr std::array words{"Anna", "però", "😀", "他", "𐐀𐐀", "007", "=", "+", "@",
                             "\"",   "\\",   "|",  ";",  ",",  "_",   "*", "[", "]",
                             "(",    ")",    "#",  "'",  "-",  "T1",  "<", "&"};
  constexpr std::array spaces{" ", " ", " ", "  ", "\t", "\n", "\r\n", "\r\n\r\n"};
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

/// Words and sentences, and no coreference yet.
inline Document draw_words(Random& random, const std::string& id) {
  Document document{.id = id, .layers = {"words", "mentions", "entities"}};
  for (std::size_t left = 1 + random.below(4); left > 0; --left) {
    draw_sentence(document, random);
  }
  return document;
}

inline Document with_drawn_entities(Document document, Random& random, const Freedom& freedom) {
  const auto may_have = [&](const Mention& drawn) {
    const NodeId first = drawn.nodes.front();
    const NodeId last = drawn.nodes.back();
    const auto clashes = [&](const Mention& other) {
      const NodeId begin = other.nodes.front();
      const NodeId end = other.nodes.back();
      const bool crosses = (first < begin && begin <= last && last < end) ||
                           (begin < first && first <= end && end < last);
      // Brackets cannot tell which of their parts belong together.
      const bool interleaves =
          begin <= last && first <= end && parts(drawn).size() > 1 && parts(other).size() > 1;
      return other.nodes == drawn.nodes || ((crosses || interleaves) && !freedom.cross);
    };
    return std::ranges::none_of(document.mentions, clashes) &&
           (freedom.pass_sentence_ends ||
            document.nodes[first].sentence == document.nodes[last].sentence);
  };
  document.entities.resize(5);
  for (std::size_t left = random.below(12); left > 0; --left) {
    Mention mention;
    for (std::size_t node = random.below(document.nodes.size());
         node < document.nodes.size() && (mention.nodes.empty() || random.below(3) > 0);
         node += freedom.gaps && random.below(4) == 0 ? 2 : 1) {
      mention.nodes.push_back(static_cast<NodeId>(node));
    }
    if (may_have(mention)) {
      document.entities[random.below(5)].mentions.push_back(
          static_cast<MentionId>(document.mentions.size()));
      document.mentions.push_back(mention);
    }
  }
  if (freedom.split_antecedents) {
    document.entities[4].split_antecedents = {0, static_cast<std::uint32_t>(1 + random.below(3))};
  }
  tidy_entities(document);
  return document;
}

/// The same entities in another order.
inline Document with_shuffled_entities(Document document, Random& random) {
  std::vector<std::uint32_t> places;
  while (places.size() < document.entities.size()) {
    places.push_back(static_cast<std::uint32_t>(places.size()));
  }
  random.shuffle(places);
  std::vector<Entity> moved(places.size());
  for (std::size_t index = 0; index < places.size(); ++index) {
    moved[places[index]] = document.entities[index];
    for (std::uint32_t& antecedent : moved[places[index]].split_antecedents) {
      antecedent = places[antecedent];
    }
  }
  document.entities = std::move(moved);
  return document;
}

/// A row of GAP's table, with its line end.
inline std::string draw_gap_row(Random& random, const std::string& id) {
  std::string text;
  std::string columns;
  std::size_t code_points = 0;
  const auto add = [&](const std::string& word) {
    for (std::size_t left = random.below(4); left > 0; --left, code_points += 5) {
      text += random.below(2) == 0 ? "però " : "\"😀\", ";
    }
    columns += '\t' + word + '\t' + std::to_string(code_points);
    text += word + ' ';
    code_points += word.size() + 1;
  };
  add(random.below(2) == 0 ? "she" : "his");
  const std::size_t referent = random.below(3);
  for (std::size_t name = 0; name < 2; ++name) {
    add(name == 0 ? "Ada Hill" : "Leo");
    columns += name == referent ? "\tTRUE" : "\tFALSE";
  }
  return id + '\t' + text + "won." + columns + "\turl\n";
}

}  // namespace rimando::test
