// The key comes from the gold tree alone, so that a language plugin is not judged by its own rules.

#include <algorithm>

#include "common/scoring/counts.hpp"
#include "common/scoring/text_alignment.hpp"
#include "rimando/tree.hpp"

namespace rimando::scoring {
namespace {

bool is_auxiliary(const Node& word) {
  return word.base_relation() == "aux" || word.base_relation() == "cop";
}

bool is_subject(const Node& word) {
  return word.base_relation() == "nsubj" || word.base_relation() == "csubj" ||
         word.relation.starts_with("expl:impers");
}

/// The verb groups of finite predicates.
struct Predicates {
  std::vector<Extent> without_subject;
  /// Conjuncts, relatives and imperatives, where a missing subject may or may not be a dropped one.
  std::vector<Extent> ignored;
};

Predicates find_predicates(const AlignedText& text) {
  const Tree tree(text.document());
  Predicates predicates;
  for (NodeId node = 0; node < text.document().nodes.size(); ++node) {
    const Node& word = tree[node];
    if (word.empty || is_auxiliary(word)) {
      continue;
    }
    Extent group;
    bool finite = false;
    bool ignored = word.base_relation() == "conj" || word.relation.starts_with("acl:relcl");
    const auto include = [&](NodeId member) {
      add(group, text.word(member));
      finite = finite || tree[member].feature("VerbForm") == "Fin";
      ignored = ignored || tree[member].feature("Mood") == "Imp";
    };
    include(node);
    bool has_subject = false;
    for (const NodeId child : tree.children(node)) {
      has_subject = has_subject || is_subject(tree[child]);
      if (is_auxiliary(tree[child])) {
        include(child);
      }
    }
    if (finite && ignored) {
      predicates.ignored.push_back(std::move(group));
    } else if (finite && !has_subject) {
      predicates.without_subject.push_back(std::move(group));
    }
  }
  return predicates;
}

std::vector<Extent> find_zeros(const AlignedText& text) {
  std::vector<Extent> zeros;
  for (const Mention& mention : text.document().mentions) {
    if (mention.kind == MentionKind::zero) {
      zeros.push_back({text.characters(extent(text.document(), mention))});
    }
  }
  return zeros;
}

class DroppedSubjectsScorer final : public Scorer {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Zero mentions against the finite predicates that a treebank gives no subject")
        .needs(layer::mentions);
  }

  [[nodiscard]] Tally count(const Document& key, const Document& response) const override {
    if (!key.nodes.empty() && !key.has(layer::dependencies)) {
      throw Error(key.source, "the scorer \"dropped-subjects\" needs a key with dependencies",
                  "give it a treebank in CoNLL-U as the key");
    }
    const TextAlignment texts = align_texts(key, response);
    const Predicates predicates = find_predicates(texts.key);
    const std::vector<Extent> zeros = find_zeros(texts.response);

    std::vector<bool> counted(zeros.size(), true);
    for (const Edge& pair : overlapping_pairs(predicates.ignored, zeros)) {
      counted[pair.response] = false;
    }
    std::vector<Edge> pairs = overlapping_pairs(predicates.without_subject, zeros);
    for (Edge& pair : pairs) {
      pair.weight = 1;
    }
    pairs = best_assignment(std::move(pairs));
    for (const Edge& pair : pairs) {
      counted[pair.response] = true;
    }

    Tally tally;
    append(tally, shared_counts(pairs.size(), predicates.without_subject.size(),
                                std::count(counted.begin(), counted.end(), true)));
    return tally;
  }

  [[nodiscard]] std::vector<Figure> summarise(const Tally& total) const override {
    return {to_figure("dropped-subjects", counts_at(total, 0))};
  }
};

}  // namespace
}  // namespace rimando::scoring

RIMANDO_LIBRARY(library) {
  library.add<rimando::scoring::DroppedSubjectsScorer>("dropped-subjects");
}
