#include "rimando/language.hpp"

#include <algorithm>

namespace rimando {

Language::~Language() = default;

std::string Language::standard_spelling(std::string_view token) const { return std::string(token); }

bool Language::is_abbreviation(std::string_view /*token*/) const { return false; }

std::vector<WordPiece> Language::split_token(std::string_view /*token*/,
                                             const VerbLookup& /*is_verb*/) const {
  return {};
}

NodeId Language::head(const Tree& tree, const Mention& mention) const {
  const auto found = std::ranges::find_if(mention.nodes, [&](NodeId node) {
    return !tree[node].empty && tree[node].upos != Upos::punct &&
           !std::ranges::binary_search(mention.nodes, tree[node].head);
  });
  return found == mention.nodes.end() ? mention.nodes.front() : *found;
}

std::vector<ImplicitArgument> Language::dropped_subjects(const Tree& /*tree*/) const { return {}; }

std::vector<ImplicitArgument> Language::explain_empty_nodes(const Tree& tree) const {
  std::vector<ImplicitArgument> arguments;
  for (NodeId node = 0; node < tree.document().nodes.size(); ++node) {
    if (tree[node].empty) {
      arguments.push_back(
          {.node = node, .anchor = visible_word(tree.document(), make_mention({node, node + 1}))});
    }
  }
  return arguments;
}

NodeRange Language::verb_group(const Tree& /*tree*/, NodeId word) const { return {word, word + 1}; }

std::vector<Quotation> Language::quotations(const Tree& /*tree*/) const { return {}; }

std::string_view Language::demonym_place(std::string_view /*lemma*/) const { return {}; }

}  // namespace rimando
