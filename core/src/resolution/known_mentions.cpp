#include "resolution/known_mentions.hpp"

#include <algorithm>

#include "document/annotations.hpp"
#include "resolution/known_entities.hpp"
#include "rimando/unicode.hpp"

namespace rimando {
namespace {

/// In lower case, cut at spaces, and `at_signs` also within "D'Amico" and "Rossi-Doria".
std::vector<std::string> words_of(std::string_view name, bool at_signs = false) {
  std::vector<std::string> words(1);
  for (const char byte : unicode::lowercase(unicode::normalise(name))) {
    if (byte == ' ' || (at_signs && is_sign(byte))) {
      words.emplace_back();
    } else {
      words.back() += byte;
    }
  }
  std::erase(words, "");
  return words;
}

/// "Anna Verdi" may not be the one who is called "Anna".
bool is_another_name(const KnownEntity& entity, const std::vector<std::string>& name) {
  std::string names = entity.name;
  for (const std::string& alias : entity.aliases) {
    names += ' ' + alias;
  }
  const std::vector<std::string> own = words_of(names, true);
  return name.size() > 1 && std::ranges::any_of(name, [&](const std::string& word) {
           return std::ranges::any_of(words_of(word, true), [&](const std::string& part) {
             return std::ranges::count(own, part) == 0;
           });
         });
}

/// What the words around an alias make of it: "la signora Rossi" and "i Rossi" are not Mario Rossi,
/// and "il giovane prete" is not "il giovane".
bool is_someone_else(const Document& document, const KnownEntity& entity, NodeRange alias,
                     NodeRange mention) {
  const auto is_contrary = [&](const Node& word) {
    const std::string_view gender = word.feature("Gender");
    return word.feature("Poss").empty() &&
           ((entity.gender == Gender::masculine && gender == "Fem") ||
            (entity.gender == Gender::feminine && gender == "Masc") ||
            (class_of(entity) == SemanticClass::person && word.feature("Number") == "Plur"));
  };
  const NodeId first = std::min(mention.begin, alias.begin);
  const bool goes_on = alias.end < document.nodes.size() &&
                       document.nodes[alias.end].upos == Upos::noun &&
                       document.nodes[alias.end - 1].upos != Upos::propn;
  return goes_on || std::ranges::any_of(
                        std::span(document.nodes).subspan(first, alias.begin - first), is_contrary);
}

/// The alias that holds the mention's head, or the name that it bears.
const Annotation* alias_in(const Document& document, const MentionFacts& facts) {
  const std::vector<Annotation>& marks = document.annotations_of(layer::known);
  for (auto mark = first_from(marks, facts.span.begin);
       mark != marks.end() && mark->nodes.begin < facts.span.end; ++mark) {
    const std::string last = unicode::lowercase(document.nodes[mark->nodes.end - 1].form);
    if (mark->nodes.contains(facts.word) || std::ranges::count(facts.name, last) > 0) {
      // Not "Inghilterra" in the alias "regina d'Inghilterra", nor its "regina" alone.
      const NodeId head = document.nodes[facts.word].head;
      const bool is_part = mark->nodes.end > facts.span.end ||
                           (mark->nodes.begin < facts.span.begin && mark->nodes.contains(head) &&
                            document.nodes[facts.word].base_relation() == "nmod");
      return is_part ? nullptr : &*mark;
    }
  }
  return nullptr;
}

}  // namespace

void apply_known(const Document& document, MentionFacts& facts) {
  if (document.known.empty() || facts.pronoun != PronounType::none || facts.coordination) {
    return;
  }
  const Annotation* alias = alias_in(document, facts);
  if (alias == nullptr) {
    return;
  }
  const KnownEntity& entity = document.known.at(std::stoul(alias->label));
  if (is_another_name(entity, facts.name) ||
      is_someone_else(document, entity, alias->nodes, facts.span)) {
    return;
  }
  facts.known = &entity;
  facts.name = words_of(entity.name);
  facts.gender = entity.gender == Gender::unknown ? facts.gender : entity.gender;
  if (const SemanticClass type = class_of(entity); type != SemanticClass::unknown) {
    facts.semantic_class = type;
    facts.entity_type = EntityType::none;
  }
}

}  // namespace rimando
