#pragma once

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>
#include <vector>

#include "rimando/registry.hpp"
#include "rimando/scorer.hpp"

/// Small documents for scorer tests, made without any reader.
namespace rimando::test {

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) {
    pieces.push_back(piece);
  }
  return pieces;
}

inline void add_token(Document& document, const std::string& token) {
  const auto end_of_text = [&] { return static_cast<std::uint32_t>(document.text.size()); };
  const auto next_node = [&] { return static_cast<NodeId>(document.nodes.size()); };
  const auto sentence = static_cast<std::uint32_t>(document.sentences.size() - 1);
  const std::uint32_t start = end_of_text();
  const NodeId first = next_node();
  const std::size_t equals = token.find('=');
  const bool fused = equals != std::string::npos;
  document.text += fused ? token.substr(0, equals) : "";
  for (const std::string& word : split(fused ? token.substr(equals + 1) : token, '|')) {
    const std::uint32_t begin = fused ? start : end_of_text();
    document.text += fused || word == "∅" ? "" : word;
    document.nodes.push_back(
        {.form = word, .span = {begin, end_of_text()}, .sentence = sentence, .empty = word == "∅"});
  }
  if (next_node() - first > 1) {
    document.multiword_tokens.push_back({{first, next_node()}, {start, end_of_text()}});
  }
  document.sentences.back().nodes.end = next_node();
}

/// Tokens are separated by spaces, or by "+" where the text has none. "/" starts a sentence, on the
/// next line; "∅" is an empty node; "far|lo" and "della=di|la" are multiword tokens.
inline Document sketch(const std::string& tokens) {
  Document document{.id = "sketch", .source = {.file = "sketch"}, .sentences = {{.line = 1}}};
  document.add_layer(layer::words);
  for (const std::string& chunk : split(tokens, ' ')) {
    if (chunk == "/") {
      const Sentence last = document.sentences.back();
      document.sentences.push_back({{last.nodes.end, last.nodes.end}, false, last.line + 1});
      continue;
    }
    for (const std::string& token : split(chunk, '+')) {
      add_token(document, token);
    }
    document.text += ' ';
  }
  return document;
}

/// One "head relation [UPOS [features [lemma]]]" for each node. Heads count nodes from 1.
inline Document parsed(Document document, const std::vector<std::string>& analyses) {
  for (std::size_t index = 0; index < analyses.size(); ++index) {
    std::vector<std::string> fields = split(analyses[index], ' ');
    fields.resize(5);
    Node& node = document.nodes.at(index);
    node.root = fields[0] == "0";
    node.head = node.root ? no_node : static_cast<NodeId>(std::stoi(fields[0]) - 1);
    node.relation = fields[1];
    node.upos = parse_upos(fields[2]);
    node.features = fields[3] == "_" ? "" : fields[3];
    node.lemma = fields[4];
  }
  document.add_layer(layer::dependencies);
  return document;
}

/// A mention of the nodes from `first` to `last`, inclusive.
inline Mention at(NodeId first, NodeId last, NodeId head = no_node) {
  return make_mention({first, last + 1}, head);
}
inline Mention at(NodeId node) { return at(node, node); }
inline Mention zero(NodeId node, NodeRange verb_group = {}) {
  return {.nodes = {node}, .kind = MentionKind::zero, .verb_group = verb_group};
}
inline Mention pronoun(NodeId node, NodeRange verb_group = {}) {
  return {.nodes = {node}, .kind = MentionKind::pronoun, .verb_group = verb_group};
}

inline Document with(Document document, const std::vector<std::vector<Mention>>& entities) {
  for (const std::vector<Mention>& mentions : entities) {
    Entity& entity = document.entities.emplace_back();
    for (const Mention& mention : mentions) {
      entity.mentions.push_back(static_cast<MentionId>(document.mentions.size()));
      document.mentions.push_back(mention);
    }
  }
  document.add_layer(layer::mentions);
  document.add_layer(layer::entities);
  return document;
}

inline Figure named(const std::vector<Figure>& figures, std::string_view name) {
  const auto found = std::ranges::find(figures, name, &Figure::name);
  return figures.at(found - figures.begin());
}

inline std::vector<Figure> score_pair(std::string_view scorer, const Document& key,
                                      const Document& response) {
  return score(*make_plugin<Scorer>(scorer), {&key, 1}, {&response, 1});
}

/// Whether a figure has this recall and precision, given as fractions.
inline bool is(const Figure& figure, double recall, double precision) {
  return std::abs(*figure.recall - 100 * recall) < 1e-9 &&
         std::abs(*figure.precision - 100 * precision) < 1e-9;
}

}  // namespace rimando::test
