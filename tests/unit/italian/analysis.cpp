#include "analysis.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <sstream>
#include <stdexcept>

namespace rimando::test {
namespace {

void add_name(Document& document, NodeId id, const std::string& label) {
  std::vector<Annotation>& names = document.annotations[std::string(layer::names)];
  if (!names.empty() && names.back().nodes.end == id && names.back().label == label) {
    ++names.back().nodes.end;
  } else {
    names.push_back({{id, id + 1}, label});
  }
}

void apply(const std::string& attribute, Node& node, Document& document) {
  static const std::map<std::string, std::string> features{
      {"Masc", "Gender"},  {"Fem", "Gender"},   {"Sing", "Number"},   {"Plur", "Number"},
      {"1", "Person"},     {"2", "Person"},     {"3", "Person"},      {"Fin", "VerbForm"},
      {"Inf", "VerbForm"}, {"Ger", "VerbForm"}, {"Part", "VerbForm"}, {"Imp", "Mood"},
      {"Sub", "Mood"},     {"Past", "Tense"},   {"Pres", "Tense"},    {"Art", "PronType"}};
  if (const std::size_t arrow = attribute.find('>'); arrow != std::string::npos) {
    node.relation = attribute.substr(0, arrow);
    node.head = document.sentences.back().nodes.begin +
                static_cast<NodeId>(std::stoi(attribute.substr(arrow + 1))) - 1;
  } else if (attribute.starts_with('=')) {
    node.lemma = attribute.substr(1);
  } else if (attribute.starts_with('@')) {
    add_name(document, static_cast<NodeId>(document.nodes.size()), attribute.substr(1));
  } else if (parse_upos(attribute) != Upos::none) {
    node.upos = parse_upos(attribute);
  } else {
    node.set_feature(features.at(attribute), attribute);
  }
}

void add_word(const std::string& item, Document& document) {
  std::istringstream parts(item);
  Node node{.sentence = static_cast<std::uint32_t>(document.sentences.size() - 1)};
  std::getline(parts, node.form, '/');
  node.empty = node.form == "_";
  if (node.form.starts_with('+')) {
    node.form.erase(0, 1);
  } else if (!node.empty) {
    document.text += ' ';
  }
  node.span.begin = static_cast<std::uint32_t>(document.text.size());
  document.text += node.empty ? "" : node.form;
  node.span.end = static_cast<std::uint32_t>(document.text.size());
  const bool has_letters = std::ranges::any_of(
      node.form, [](char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0; });
  node.upos = has_letters ? Upos::x : Upos::punct;
  for (std::string attribute; std::getline(parts, attribute, '/');) {
    apply(attribute, node, document);
  }
  if (node.relation.empty() && !node.empty) {
    node.relation = "root";
    node.root = true;
  }
  document.nodes.push_back(std::move(node));
  ++document.sentences.back().nodes.end;
}

Document parse(std::string_view notation) {
  Document document;
  document.sentences.push_back({.starts_paragraph = true});
  std::istringstream items{std::string(notation)};
  for (std::string item; items >> item;) {
    if (item == "|" || item == "¶") {
      const auto next = static_cast<NodeId>(document.nodes.size());
      document.sentences.push_back({{next, next}, item == "¶"});
    } else {
      add_word(item, document);
    }
  }
  return document;
}

}  // namespace

Analysis::Analysis(std::string_view notation) : document_(parse(notation)), tree_(document_) {}

NodeId Analysis::find(std::string_view form) const {
  const auto found = std::ranges::find(document_.nodes, form, &Node::form);
  if (found == document_.nodes.end()) {
    throw std::logic_error("the test has no word " + std::string(form));
  }
  return static_cast<NodeId>(found - document_.nodes.begin());
}

std::string Analysis::words(NodeRange nodes) const {
  std::string text;
  for (NodeId id = nodes.begin; id < nodes.end; ++id) {
    text += (id == nodes.begin ? "" : " ") + document_.nodes[id].form;
  }
  return text;
}

MentionProperties Analysis::describe(std::string_view first, std::string_view last) const {
  Mention mention = make_mention({find(first), find(last.empty() ? first : last) + 1});
  mention.head = italian().language().head(tree_, mention);
  return italian().language().describe(tree_, mention);
}

MentionProperties Analysis::describe_zero(std::string_view verb) const {
  const NodeId id = find(verb);
  Mention mention = make_mention({id, id + 1}, id, MentionKind::zero);
  mention.anchor = id;
  return italian().language().describe(tree_, mention);
}

std::string agreement(const MentionProperties& properties) {
  return {std::string_view("-123")[static_cast<std::size_t>(properties.person)],
          std::string_view("-sdp")[static_cast<std::size_t>(properties.number)],
          std::string_view("-mfn")[static_cast<std::size_t>(properties.gender)]};
}

}  // namespace rimando::test
