#include <algorithm>

#include "mentions/pronouns.hpp"
#include "verbs/subjects.hpp"

namespace rimando::italian {
namespace {

/// The word that an empty node follows, or the one that it precedes at the start of a sentence.
Word neighbour_of(Word empty) {
  const Word before = empty.previous();
  const Word after = empty.next();
  const bool opens_clause = !before || (before.is(Upos::punct) && after);
  return opens_clause ? after : before;
}

/// The verb that a word belongs with, when an empty node stands beside it.
Word verb_near(Word word) {
  if (is_clitic(word)) {
    return host_of(word) ? host_of(word) : word;
  }
  // The node itself is good evidence that the tagger missed a verb.
  const Word before = word.previous();
  if (word.is_verb() || word.opens_utterance() || is_clitic(before) || before.reads("non")) {
    return word;
  }
  if (const Word copula = word.child("cop", "aux")) {
    return copula;
  }
  if (before.is_verb()) {
    return before;
  }
  return word.head().is_verb() && word.serves_as("obj", "advmod", "xcomp") ? word.head() : word;
}

/// How readily an empty node stands for this clitic; 0 when it does not.
int claim_of(Word clitic) {
  const MentionProperties properties = describe_clitic(clitic);
  if (clitic.reads("si", "se")) {
    return 1;
  }
  if (!properties.referential) {
    return 0;
  }
  return clitic.reads("ne") || properties.semantic_class == SemanticClass::place ? 2 : 3;
}

/// Shares out the empty nodes of a document, giving each clitic and subject at most one if it can.
class Explainer {
 public:
  explicit Explainer(const Tree& tree) : taken_(tree.document().nodes.size()) {}

  ImplicitArgument explain(Word empty) {
    const std::vector<Dependency>& edges = empty.node().enhanced;
    const std::string_view relation = edges.empty() ? std::string_view() : edges[0].relation;
    const bool is_subject = relation.starts_with("nsubj");
    const bool is_object = relation.starts_with("obj") || relation.starts_with("iobj");
    const bool attached = (is_subject || is_object) && edges[0].head != no_node;
    const Word neighbour = attached ? empty.at(edges[0].head) : neighbour_of(empty);
    if (!neighbour) {
      return {empty.id(), no_node};
    }
    const Word near = verb_near(neighbour);
    const VerbGroup group(near);
    const Word finite = group.find(is_finite);
    const Word verb = finite ? finite : near;

    Word clitic = is_subject ? Word() : clitic_beside(neighbour);
    if (!clitic && !is_subject && (is_object || subject_is_spoken_for(empty, verb, group))) {
      clitic = clitic_within(group, taken_[verb.id()]);
    }
    const Word anchor = clitic ? clitic : verb;
    taken_[anchor.id()] = true;
    return {empty.id(), anchor.id(), clitic ? MentionKind::pronoun : MentionKind::zero,
            clause_of(verb)};
  }

 private:
  static ImplicitArgument::Clause clause_of(Word verb) {
    using Clause = ImplicitArgument::Clause;
    if (is_imperative(verb)) {
      return Clause::imperative;
    }
    if (verb.is_verb() && !is_finite(verb)) {
      return Clause::non_finite;
    }
    return controlling_verb(verb) ? Clause::coordinated : Clause::finite;
  }

  /// The best free clitic of the token that ends at this word; the first wins in "dirglielo".
  [[nodiscard]] Word clitic_beside(Word word) const {
    Word best;
    int best_claim = 1;
    for (int count = 0; count < 2 && is_clitic(word); ++count) {
      if (const int claim = taken_[word.id()] ? 0 : claim_of(word); claim >= best_claim) {
        best = word;
        best_claim = claim;
      }
      word = is_enclitic(word) || word.previous().reads("glie") ? word.previous() : Word();
    }
    return best;
  }

  /// A free clitic; unless `any` will do, one that corpora give no token: elided or enclitic.
  [[nodiscard]] Word clitic_within(const VerbGroup& group, bool any) const {
    return group.find([&](Word word) {
      return is_clitic(word) && !taken_[word.id()] && claim_of(word) > 2 &&
             (any || is_enclitic(word) || word.text().ends_with('\''));
    });
  }

  /// Whether the subject is written, or has another node: an earlier one, or one later in the
  /// group.
  [[nodiscard]] bool subject_is_spoken_for(Word empty, Word verb, const VerbGroup& group) const {
    const std::vector<Node>& nodes = empty.tree().document().nodes;
    const auto end = std::min<std::size_t>(std::max(group.last.id(), empty.id()) + 2, nodes.size());
    for (NodeId id = empty.id() + 2; id < end; ++id) {
      if (nodes[id].empty && !is_clitic(empty.at(id - 1))) {
        return true;
      }
    }
    // In "l'hanno ucciso" the subject is most often nobody in particular.
    const Agreement shown = conjugation(verb);
    return taken_[verb.id()] || written_subject(verb) ||
           (group.clitic("l'") && shown.person == Person::third && shown.number == Number::plural);
  }

  std::vector<bool> taken_;
};

}  // namespace

std::vector<ImplicitArgument> explain_empty_nodes(const Tree& tree) {
  std::vector<ImplicitArgument> explained;
  Explainer explainer(tree);
  const auto size = static_cast<NodeId>(tree.document().nodes.size());
  for (NodeId id = 0; id < size; ++id) {
    if (tree[id].empty) {
      explained.push_back(explainer.explain(Word(tree, id)));
    }
  }
  return explained;
}

}  // namespace rimando::italian
