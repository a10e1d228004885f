#include <fmt/format.h>

#include <algorithm>

#include "common/formats/limits.hpp"
#include "common/formats/parse_bits.hpp"
#include "common/formats/strings.hpp"
#include "mmax2.hpp"
#include "rimando/unicode.hpp"
#include "rimando/zeros.hpp"

namespace rimando::formats::mmax2 {
namespace {

/// Takes a bracket, or a label or word, and the white space after it.
std::string_view next_token(std::string_view& tree) {
  const std::size_t size = std::min(tree.size(), tree.find_first_of("() \t\r\n"));
  const std::string_view token = tree.substr(0, std::max<std::size_t>(size, 1));
  tree = trim(tree.substr(token.size()));
  return token;
}

bool starts_with_bracket(std::string_view tree) {
  return tree.empty() || tree.starts_with('(') || tree.starts_with(')');
}

/// BART's level "pos" has the tags of the tree in lower case.
void take_tag(std::string_view tag, Node& word) {
  if (tag != "-" && (word.xpos.empty() || word.xpos == unicode::lowercase(tag))) {
    word.xpos = tag;
  }
}

std::string leaf_text(std::string_view text) {
  std::string leaf;
  for (const char byte : text.empty() ? "-" : without_spaces(text, '_')) {
    if (byte == '(' || byte == ')') {
      leaf += byte == '(' ? "-LRB-" : "-RRB-";
    } else {
      leaf += byte;
    }
  }
  return leaf;
}

}  // namespace

void read_tree(std::string_view tree, NodeRange words, const Location& where, Document& document,
               std::vector<Annotation>& phrases) {
  std::vector<std::size_t> open;
  NodeId word = words.begin;
  bool is_balanced = true;
  for (tree = trim(tree); !tree.empty() && is_balanced;) {
    const std::string_view token = next_token(tree);
    if (token == ")" && !open.empty()) {
      phrases[open.back()].nodes.end = word;
      open.pop_back();
      continue;
    }
    const std::string_view label = starts_with_bracket(tree) ? "TOP" : next_token(tree);
    is_balanced = token == "(";
    if (starts_with_bracket(tree)) {
      open.push_back(phrases.size());
      check_overlap(open.size(), "phrases", where);
      phrases.push_back({{word, word}, std::string(label)});
      continue;
    }
    next_token(tree);
    is_balanced = is_balanced && next_token(tree) == ")";
    if (word < words.end) {
      take_tag(label, document.nodes[word]);
    }
    ++word;
  }
  const std::string cure = "write a tree such as (S (NP (NNP Ann)) (VP (VBD left)))";
  if (!is_balanced || !open.empty()) {
    throw Error(where, "the brackets of this parse are unbalanced", cure);
  }
  if (word != words.end) {
    throw Error(where,
                fmt::format("this parse has {} words, but its span has {}", word - words.begin,
                            words.size()),
                cure);
  }
}

std::vector<std::string> write_trees(const Document& document) {
  const std::vector<std::string> bits = parse_bits(document);
  std::vector<std::string> trees;
  for (const Sentence& sentence : document.sentences) {
    std::string tree;
    for (NodeId id = sentence.nodes.begin; id < sentence.nodes.end && bits[id] != "-"; ++id) {
      const Node& word = document.nodes[id];
      const std::string_view tag =
          word.xpos.empty() && word.upos != Upos::none ? to_string(word.upos) : word.xpos;
      for (const char byte : bits[id]) {
        tree += byte == '(' ? " " : "";
        tree += byte == '*' ? fmt::format(" ({} {})", leaf_text(tag),
                                          leaf_text(word.empty ? placeholder : word.form))
                            : std::string(1, byte);
      }
    }
    trees.emplace_back(trim(tree));
  }
  return trees;
}

}  // namespace rimando::formats::mmax2
