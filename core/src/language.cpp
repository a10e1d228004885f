#include "rimando/language.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "document/enumerators.hpp"
#include "rimando/constituents.hpp"
#include "rimando/pet_names.hpp"
#include "rimando/unicode.hpp"

namespace rimando {
namespace {

constexpr std::array<std::string_view, 10> class_names{
    "unknown", "person", "animal",   "group",     "organisation",
    "place",   "time",   "quantity", "body-part", "thing"};

int fitness_as_head(const Constituents& constituents, const Phrase& phrase, const Phrase& child) {
  const Document& document = constituents.document();
  const Node& word = document.nodes[child.head];
  if (word.upos == Upos::punct) {
    return 0;
  }
  const int outermost =
      document.has(layer::dependencies) && !word.empty && !phrase.nodes.contains(word.head) ? 8 : 0;
  const bool is_verbal = word.upos == Upos::verb || word.upos == Upos::aux;
  const bool is_nominal = word.upos == Upos::noun || word.upos == Upos::propn ||
                          (word.upos == Upos::pron && word.feature("Poss").empty());
  const bool is_subordinate =
      child.type == PhraseType::prepositional || child.type == PhraseType::clause;
  if (phrase.type == PhraseType::clause || phrase.type == PhraseType::verb) {
    if (is_verbal) {
      return outermost + (is_subordinate ? 4 : 5 + (word.upos == Upos::verb ? 1 : 0));
    }
  } else if (is_nominal && !is_subordinate) {
    return outermost + (child.type == PhraseType::word ? 6 : 5);
  }
  const bool is_function_word = word.upos == Upos::adp || word.upos == Upos::det ||
                                word.upos == Upos::cconj || word.upos == Upos::sconj;
  return outermost + (is_function_word ? 1 : 2 + (is_subordinate ? 0 : 1));
}

}  // namespace

std::string_view to_string(SemanticClass type) {
  return class_names.at(static_cast<std::size_t>(type));
}

std::optional<SemanticClass> parse_semantic_class(std::string_view name) {
  return enumerator_named<SemanticClass>(class_names, name);
}

Language::~Language() = default;
PetNames::~PetNames() = default;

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

NameParts Language::name_parts(const Tree& tree, NodeRange span,
                               const MentionProperties& properties) const {
  const std::vector<std::string>& name = properties.name;
  if (name.empty()) {
    return {};
  }
  NameParts parts{.forename = name.size() > 1 ? name.front() : "", .surname = name.back()};
  for (NodeId node = span.begin; node < span.end; ++node) {
    const std::string word = unicode::lowercase(tree[node].form);
    const auto place = std::ranges::find(name, word);
    const bool is_nominal = tree[node].upos == Upos::noun || tree[node].upos == Upos::propn;
    if (place == name.end()) {
      const bool opens_name =
          node + 1 < span.end && unicode::lowercase(tree[node + 1].form) == name.front();
      parts.role = is_nominal && opens_name ? word : parts.role;
    } else if (place != name.begin() && place + 1 != name.end()) {
      (unicode::starts_uppercase(tree[node].form) ? parts.middle : parts.link) = word;
    }
  }
  return parts;
}

bool Language::gives_properties() const { return true; }

PhraseType Language::phrase_type(std::string_view label) const {
  // Function tags and indices: "NP-SBJ=2".
  label = label.substr(0, label.find_first_of("-=", 1));
  if (label == "NP") {
    return PhraseType::noun;
  }
  if (label == "VP") {
    return PhraseType::verb;
  }
  if (label == "PP" || label == "DNP" || label == "LCP") {
    return PhraseType::prepositional;
  }
  const auto clauses = {"S", "SBAR", "SBARQ", "SINV", "SQ", "IP", "CP", "TOP"};
  return std::ranges::find(clauses, label) != clauses.end() ? PhraseType::clause
                                                            : PhraseType::other;
}

PhraseId Language::head_child(const Constituents& constituents, PhraseId phrase) const {
  return std::ranges::max(constituents[phrase].children, {}, [&](PhraseId child) {
    return fitness_as_head(constituents, constituents[phrase], constituents[child]);
  });
}

void complete_mentions(Document& document, const Language& language) {
  const Tree tree(document);
  std::unordered_map<NodeId, ImplicitArgument> implicit;
  for (const ImplicitArgument& argument : language.explain_empty_nodes(tree)) {
    implicit.emplace(argument.node, argument);
  }
  for (Mention& mention : document.mentions) {
    if (mention.head == no_node) {
      mention.head = language.head(tree, mention);
    }
    if (const auto found = implicit.find(mention.head); found != implicit.end()) {
      mention.kind = found->second.kind;
      mention.anchor = found->second.anchor;
    }
    if (mention.kind == MentionKind::zero || mention.anchor != no_node) {
      mention.anchor = visible_word(document, mention);
      mention.verb_group = language.verb_group(tree, mention.anchor);
    }
    mention.kind = language.describe(tree, mention).kind;
  }
}

}  // namespace rimando
