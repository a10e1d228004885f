#include "common/grammar/universal.hpp"

#include <algorithm>
#include <array>

#include "common/grammar/names.hpp"
#include "common/grammar/quotations.hpp"
#include "common/grammar/word_set.hpp"
#include "rimando/unicode.hpp"

namespace rimando::grammar {
namespace {

template <class Value>
Value value_of(std::string_view text, std::initializer_list<std::string_view> names) {
  const auto* found = std::ranges::find(names, text);
  return found == names.end() ? Value::unknown : static_cast<Value>(1 + (found - names.begin()));
}

bool holds(const Mention& mention, NodeId node) {
  return std::ranges::binary_search(mention.nodes, node);
}

bool is_nominal(const Node& word) {
  return word.upos == Upos::noun || word.upos == Upos::propn || word.upos == Upos::pron;
}

bool is_possessive(const Node& word) {
  return word.feature("Poss") == "Yes" || word.relation.ends_with(":poss");
}

PronounType pronoun_type(const Node& word) {
  const std::string_view type = word.feature("PronType");
  if (word.upos != Upos::pron && word.upos != Upos::det && word.feature("Poss").empty()) {
    return type == "Rel" ? PronounType::relative : PronounType::none;
  }
  if (type.ends_with("Rel")) {
    return PronounType::relative;
  }
  if (is_possessive(word)) {
    return PronounType::possessive;
  }
  if (word.feature("Reflex") == "Yes") {
    return PronounType::reflexive;
  }
  if (is_one_of(type, "Dem", "Art", "Int")) {
    return type == "Int" ? PronounType::interrogative : PronounType::demonstrative;
  }
  if (is_one_of(type, "Ind", "Neg", "Tot")) {
    return PronounType::indefinite;
  }
  return word.feature("Clitic") == "Yes" ? PronounType::clitic : PronounType::personal;
}

Definiteness definiteness(const Tree& tree, NodeId head) {
  const auto of_article = [](const Node& word) {
    return value_of<Definiteness>(word.feature("Definite"), {"Def", "Ind"});
  };
  for (const NodeId child : tree.children(head)) {
    const Node& word = tree[child];
    if (is_possessive(word)) {
      return Definiteness::possessed;
    }
    if (of_article(word) != Definiteness::unknown &&
        is_one_of(word.base_relation(), "det", "case")) {
      return of_article(word);
    }
    if (word.feature("PronType") == "Dem" && word.base_relation() == "det") {
      return Definiteness::demonstrative;
    }
    if (is_one_of(word.base_relation(), "det", "nummod")) {
      return Definiteness::quantified;
    }
  }
  return of_article(tree[head]) == Definiteness::unknown ? Definiteness::bare
                                                         : of_article(tree[head]);
}

Role role_of(const Tree& tree, NodeId head) {
  const Node& word = tree[head];
  const std::string_view relation = word.base_relation();
  if (is_possessive(word)) {
    return Role::possessor;
  }
  if (tree.child(head, "cop") != no_node) {
    return tree.child(head, "case") == no_node ? Role::predicate : Role::oblique;
  }
  using Named = std::pair<std::string_view, Role>;
  constexpr std::array roles{
      Named{"nsubj", Role::subject},        Named{"obj", Role::object},
      Named{"iobj", Role::indirect_object}, Named{"obl", Role::oblique},
      Named{"nmod", Role::modifier},        Named{"compound", Role::modifier},
      Named{"vocative", Role::vocative},    Named{"xcomp", Role::predicate},
      Named{"appos", Role::apposition}};
  const auto* found = std::ranges::find(roles, relation, &Named::first);
  return found == roles.end() ? Role::other : found->second;
}

void place_in_clause(const Tree& tree, NodeId head, MentionProperties& properties) {
  const NodeId first = tree[head].head;
  if (tree[head].base_relation() == "conj" && first != no_node && is_nominal(tree[first]) &&
      tree.child(head, "cop") == no_node) {
    head = first;
  }
  properties.role = role_of(tree, head);
  properties.governor = tree.child(head, "cop") == no_node ? tree[head].head : head;
  properties.referential = properties.referential && tree[head].base_relation() != "expl";
}

/// Some treebanks write a name of several words as one token: "Copa_del_Rey".
void add_name_words(std::string_view form, std::vector<std::string>& name) {
  while (!form.empty()) {
    const std::string_view word = form.substr(0, form.find('_'));
    if (!word.empty()) {
      name.push_back(unicode::lowercase(word));
    }
    form.remove_prefix(std::min(form.size(), word.size() + 1));
  }
}

void describe_name(const Tree& tree, const Mention& mention, NodeId head,
                   MentionProperties& properties) {
  const Annotation* marked = name_at(tree.document(), head);
  NodeRange words{head, head + 1};
  if (marked != nullptr) {
    const NameType type = type_of_label(marked->label);
    properties.entity_type = type.entity;
    properties.semantic_class = type.semantic_class;
    if (type.semantic_class == SemanticClass::quantity) {
      return;
    }
    words = marked->nodes;
  } else if (tree[head].upos == Upos::propn) {
    const auto goes_on = [&](NodeId node) {
      return holds(mention, node) && tree[node].upos == Upos::propn;
    };
    for (; goes_on(words.begin - 1); --words.begin) {
    }
    for (; goes_on(words.end); ++words.end) {
    }
  } else {
    return;
  }
  for (NodeId node = words.begin; node < words.end; ++node) {
    const Upos tag = tree[node].upos;
    if (holds(mention, node) && !tree[node].empty &&
        (node == head || (tag != Upos::punct && tag != Upos::det && tag != Upos::part))) {
      add_name_words(tree[node].form, properties.name);
    }
  }
  properties.kind = MentionKind::name;
}

void describe_noun(const Tree& tree, const Mention& mention, NodeId head,
                   MentionProperties& properties) {
  const Node& word = tree[head];
  properties.kind = word.upos == Upos::verb ? MentionKind::other : MentionKind::nominal;
  properties.person = Person::third;
  properties.definiteness = definiteness(tree, head);
  if (word.feature("Animacy") == "Hum") {
    properties.semantic_class = SemanticClass::person;
  }
  describe_name(tree, mention, head, properties);
  for (const NodeId child : tree.children(head)) {
    const Node& dependent = tree[child];
    if (dependent.base_relation() == "det" && !is_possessive(dependent)) {
      MentionProperties article;
      read_agreement(dependent, article);
      properties.gender = properties.gender == Gender::unknown ? article.gender : properties.gender;
      properties.number = properties.number == Number::unknown ? article.number : properties.number;
    } else if (holds(mention, child) && dependent.upos != Upos::pron &&
               is_one_of(dependent.base_relation(), "amod", "nummod", "compound", "nmod") &&
               std::ranges::count(properties.name, unicode::lowercase(dependent.form)) == 0) {
      properties.modifiers.push_back(lemma_of(dependent));
    }
  }
}

void describe_pronoun(const Node& word, MentionProperties& properties) {
  properties.kind = MentionKind::pronoun;
  properties.head = unicode::lowercase(word.form);
  // A possessive determiner agrees with what is owned, and says of its owner only this much.
  if (properties.pronoun == PronounType::possessive && word.upos != Upos::pron) {
    properties.gender = value_of<Gender>(word.feature("Gender[psor]"), {"Masc", "Fem", "Neut"});
    properties.number = value_of<Number>(word.feature("Number[psor]"), {"Sing", "Dual", "Plur"});
  }
  properties.person = properties.person == Person::unknown ? Person::third : properties.person;
  if (properties.person != Person::third) {
    properties.semantic_class = SemanticClass::person;
  }
  properties.polite = word.feature("Polite") == "Form";
  properties.referential =
      properties.pronoun != PronounType::interrogative && word.feature("PronType") != "Neg";
}

void add_conjuncts(const Tree& tree, const Mention& mention, NodeId head,
                   MentionProperties& properties) {
  const Annotation* name = name_at(tree.document(), head);
  for (const NodeId child : tree.children(head)) {
    if (tree[child].base_relation() == "conj" && holds(mention, child) && is_nominal(tree[child]) &&
        (name == nullptr || !name->nodes.contains(child))) {
      MentionProperties added;
      read_agreement(tree[child], added);
      if (added.person != Person::unknown) {
        properties.person = std::min(properties.person, added.person);
      }
      properties.head += " & " + lemma_of(tree[child]);
      make_coordination(properties);
    }
  }
}

MentionProperties describe_zero(const Tree& tree, NodeId verb) {
  MentionProperties properties{
      .kind = MentionKind::zero, .pronoun = PronounType::zero, .role = Role::subject};
  if (verb != no_node) {
    properties.governor = predicate_of(tree, verb);
    const NodeId finite = finite_verb(tree, properties.governor);
    read_agreement(tree[finite == no_node ? verb : finite], properties);
  }
  return properties;
}

/// What an empty node depends on, or else the nearest verb of its sentence, the next on a tie.
NodeId verb_of_empty_node(const Tree& tree, NodeId empty) {
  constexpr NodeId furthest = 8;
  const NodeRange sentence = tree.document().sentences[tree[empty].sentence].nodes;
  const auto is_word = [&](NodeId node) { return sentence.contains(node) && !tree[node].empty; };
  const NodeId parent =
      tree[empty].enhanced.empty() ? tree[empty].head : tree[empty].enhanced.front().head;
  if (is_word(parent)) {
    const NodeId finite = finite_verb(tree, parent);
    return is_word(finite) ? finite : parent;
  }
  for (NodeId step = 1; step <= furthest; ++step) {
    for (const NodeId node : {empty + step, empty - step}) {
      if (is_word(node) && (tree[node].upos == Upos::verb || tree[node].upos == Upos::aux)) {
        return node;
      }
    }
  }
  const NodeId visible = visible_word(tree.document(), make_mention({empty, empty + 1}));
  return is_word(visible) ? visible : no_node;
}

}  // namespace

void read_agreement(const Node& word, MentionProperties& properties) {
  properties.gender = value_of<Gender>(word.feature("Gender"), {"Masc", "Fem", "Neut"});
  properties.number = value_of<Number>(word.feature("Number"), {"Sing", "Dual", "Plur"});
  properties.person = value_of<Person>(word.feature("Person"), {"1", "2", "3"});
}

void make_coordination(MentionProperties& properties) {
  properties.coordination = true;
  properties.kind = MentionKind::nominal;
  properties.pronoun = PronounType::none;
  properties.gender = Gender::unknown;
  properties.number = Number::plural;
  properties.entity_type = EntityType::none;
  properties.name.clear();
}

std::string lemma_of(const Node& word) {
  return unicode::lowercase(word.lemma.empty() ? word.form : word.lemma);
}

NodeId predicate_of(const Tree& tree, NodeId verb) {
  const bool is_auxiliary = is_one_of(tree[verb].base_relation(), "aux", "cop");
  return is_auxiliary && tree[verb].head != no_node ? tree[verb].head : verb;
}

NodeId finite_verb(const Tree& tree, NodeId predicate) {
  const auto shows_person = [&](NodeId word) {
    return (tree[word].upos == Upos::verb || tree[word].upos == Upos::aux) &&
           !tree[word].feature("Person").empty();
  };
  for (const NodeId child : tree.children(predicate)) {
    if (is_one_of(tree[child].base_relation(), "aux", "cop") && shows_person(child)) {
      return child;
    }
  }
  return shows_person(predicate) ? predicate : no_node;
}

NodeId UniversalGrammar::head(const Tree& tree, const Mention& mention) const {
  return std::ranges::max(mention.nodes, {}, [&](NodeId node) {
    const Node& word = tree[node];
    if (word.empty || word.upos == Upos::punct) {
      return word.empty ? 1 : 0;
    }
    const bool is_function_word = is_one_of(word.base_relation(), "case", "det", "cc", "mark");
    return (is_nominal(word) ? 3 : 2) + (!is_function_word && !holds(mention, word.head) ? 2 : 0);
  });
}

MentionProperties UniversalGrammar::describe(const Tree& tree, const Mention& mention) const {
  const NodeId word = mention.head == no_node ? head(tree, mention) : mention.head;
  if (tree[word].empty) {
    return describe_zero(
        tree, mention.anchor == no_node ? verb_of_empty_node(tree, word) : mention.anchor);
  }
  if (mention.kind == MentionKind::zero) {
    return describe_zero(tree, word);
  }
  MentionProperties properties{.pronoun = pronoun_type(tree[word]), .head = lemma_of(tree[word])};
  read_agreement(tree[word], properties);
  if (properties.pronoun == PronounType::none) {
    describe_noun(tree, mention, word, properties);
  } else {
    describe_pronoun(tree[word], properties);
  }
  place_in_clause(tree, word, properties);
  add_conjuncts(tree, mention, word, properties);
  return properties;
}

std::vector<ImplicitArgument> UniversalGrammar::explain_empty_nodes(const Tree& tree) const {
  std::vector<ImplicitArgument> arguments;
  for (NodeId node = 0; node < tree.document().nodes.size(); ++node) {
    if (tree[node].empty) {
      arguments.push_back({.node = node, .anchor = verb_of_empty_node(tree, node)});
    }
  }
  return arguments;
}

std::vector<Quotation> UniversalGrammar::quotations(const Tree& tree) const {
  return quoted_speech(tree, [&](NodeId word) {
    return tree[word].upos == Upos::verb &&
           (tree[word].base_relation() == "parataxis" || tree.child(word, "ccomp") != no_node ||
            tree.child(word, "parataxis") != no_node);
  });
}

}  // namespace rimando::grammar
