#include "common/grammar/generic.hpp"

#include <algorithm>

#include "common/grammar/word_set.hpp"

namespace rimando::grammar {
namespace {

/// The noun whose relative clause holds a word; `no_node` if none is near.
NodeId antecedent_of(const Tree& tree, NodeId word) {
  constexpr int furthest = 4;
  for (int step = 0; step < furthest && word != no_node; ++step, word = tree[word].head) {
    if (tree[word].base_relation() == "acl") {
      return tree[word].head;
    }
  }
  return no_node;
}

}  // namespace

void agree_with_partner(const Tree& tree, NodeId word, MentionProperties& own) {
  NodeId partner = no_node;
  if (own.pronoun == PronounType::relative) {
    partner = antecedent_of(tree, word);
  } else if (tree[word].base_relation() == "nsubj" && own.governor != no_node &&
             tree.child(word, "conj") == no_node) {
    partner = finite_verb(tree, own.governor);
  }
  if (partner != no_node) {
    MentionProperties shown;
    read_agreement(tree[partner], shown);
    own.gender = own.gender == Gender::unknown ? shown.gender : own.gender;
    own.number = own.number == Number::unknown ? shown.number : own.number;
  }
}

std::vector<ImplicitArgument> verbs_without_subject(const Tree& tree) {
  std::vector<ImplicitArgument> zeros;
  for (NodeId word = 0; word < tree.document().nodes.size(); ++word) {
    const std::string_view relation = tree[word].base_relation();
    const NodeId verb = finite_verb(tree, word);
    const auto is_subject = [&](NodeId child) {
      return is_one_of(tree[child].base_relation(), "nsubj", "csubj") ||
             tree[child].relation == "expl:impers";
    };
    if (verb == no_node || tree[verb].empty || is_one_of(relation, "aux", "cop") ||
        std::ranges::any_of(tree.children(word), is_subject)) {
      continue;
    }
    ImplicitArgument& zero = zeros.emplace_back(ImplicitArgument{.node = verb, .anchor = verb});
    if (tree[verb].feature("Mood") == "Imp") {
      zero.clause = ImplicitArgument::Clause::imperative;
    } else if (relation == "conj") {
      zero.clause = ImplicitArgument::Clause::coordinated;
    }
  }
  std::ranges::sort(zeros, {}, &ImplicitArgument::node);
  return zeros;
}

}  // namespace rimando::grammar
