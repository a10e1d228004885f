// What a table says of verbs and their unwritten arguments.
#include <algorithm>

#include "common/grammar/generic.hpp"
#include "common/grammar/table_grammar.hpp"
#include "rimando/unicode.hpp"

namespace rimando::grammar {
namespace {

bool is_verb(const Node& word) { return word.upos == Upos::verb || word.upos == Upos::aux; }

NodeRange sentence_of(const Tree& tree, NodeId node) {
  return tree.document().sentences[tree[node].sentence].nodes;
}

/// The nearest word of the sentence on one side; `no_node` if there is none.
NodeId word_beside(const Tree& tree, NodeId node, bool after) {
  const NodeRange sentence = sentence_of(tree, node);
  do {
    node = after ? node + 1 : node - 1;
  } while (sentence.contains(node) && tree[node].empty);
  return sentence.contains(node) ? node : no_node;
}

/// The first verb that shows person in the next few words.
NodeId finite_verb_after(const Tree& tree, NodeId node, int reach) {
  for (node = word_beside(tree, node, true); node != no_node && reach > 0; --reach) {
    if (is_verb(tree[node]) && !tree[node].feature("Person").empty()) {
      return node;
    }
    node = word_beside(tree, node, true);
  }
  return no_node;
}

/// Some corpora put a zero in the subject's place, and others right after its verb.
bool follow_their_verbs(const Tree& tree, const std::vector<ImplicitArgument>& empty_nodes) {
  int balance = 0;
  for (const ImplicitArgument& empty : empty_nodes) {
    const NodeId before = word_beside(tree, empty.node, false);
    balance += before != no_node && is_verb(tree[before]) ? 1 : 0;
    balance -= finite_verb_after(tree, empty.node, 2) == no_node ? 0 : 1;
  }
  return balance > 0;
}

}  // namespace

std::vector<ImplicitArgument> TableGrammar::dropped_subjects(const Tree& tree) const {
  if (!table_.pro_drop) {
    return {};
  }
  const LanguageTable::ProDrop& rules = *table_.pro_drop;
  std::vector<ImplicitArgument> zeros = verbs_without_subject(tree);
  std::erase_if(zeros, [&](const ImplicitArgument& zero) {
    const NodeId predicate = predicate_of(tree, zero.node);
    MentionProperties shown{.governor = predicate};
    read_agreement(tree[zero.node], shown);
    describe_zero(tree, zero.node, shown);
    const auto is_subject_relative = [&](NodeId child) {
      return rules.subject_relatives.contains(unicode::lowercase(tree[child].form)) &&
             tree[predicate].base_relation() == "acl" && tree.child(child, "case") == no_node &&
             tree[child].base_relation() != "obj";
    };
    return shown.person != Person::first && shown.person != Person::second &&
           (rules.impersonal.contains(lemma_of(tree[predicate])) ||
            rules.impersonal.contains(unicode::lowercase(tree[predicate].form)) ||
            std::ranges::any_of(tree.children(predicate), is_subject_relative));
  });
  return zeros;
}

/// The last of the empty nodes after a token stand for its enclitics, and any before those for
/// its subject.
ImplicitArgument TableGrammar::explain_after_verb(const Tree& tree, NodeId empty) const {
  NodeId word = word_beside(tree, empty, false);
  if (word == no_node) {
    return {.node = empty, .anchor = word_beside(tree, empty, true)};
  }
  const NodeRange sentence = sentence_of(tree, empty);
  for (NodeId later = empty + 1;
       sentence.contains(later) && tree[later].empty && is_enclitic(tree, word); ++later) {
    --word;
  }
  if (is_enclitic(tree, word)) {
    return {.node = empty, .anchor = word, .kind = MentionKind::pronoun};
  }
  const NodeId finite = is_verb(tree[word]) ? finite_verb(tree, predicate_of(tree, word)) : no_node;
  return {.node = empty,
          .anchor = sentence.contains(finite) && !tree[finite].empty ? finite : word};
}

std::vector<ImplicitArgument> TableGrammar::explain_empty_nodes(const Tree& tree) const {
  std::vector<ImplicitArgument> explained = UniversalGrammar::explain_empty_nodes(tree);
  const bool follow = follow_their_verbs(tree, explained);
  for (ImplicitArgument& argument : explained) {
    constexpr int reach = 8;
    if (!tree[argument.node].enhanced.empty()) {
      continue;
    }
    if (follow) {
      argument = explain_after_verb(tree, argument.node);
    } else if (const NodeId verb = finite_verb_after(tree, argument.node, reach); verb != no_node) {
      argument.anchor = verb;
    }
  }
  return explained;
}

NodeRange TableGrammar::verb_group(const Tree& tree, NodeId word) const {
  if (word == no_node) {
    return {};
  }
  constexpr NodeId longest = 8;
  const NodeRange sentence = sentence_of(tree, word);
  NodeId verb = word;
  while (is_enclitic(tree, verb)) {
    --verb;
  }
  const NodeId predicate = predicate_of(tree, verb);
  const auto belongs = [&](NodeId node) {
    return sentence.contains(node) &&
           (is_verb(tree[node])
                ? predicate_of(tree, node) == predicate
                : is_clitic(tree, node) && (node < verb) != is_enclitic(tree, node));
  };
  NodeRange group{verb, word + 1};
  while (group.size() < longest && belongs(group.begin - 1)) {
    --group.begin;
  }
  while (group.size() < longest && belongs(group.end)) {
    ++group.end;
  }
  return group;
}

}  // namespace rimando::grammar
