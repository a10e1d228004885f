#include "proposals.hpp"

#include <algorithm>
#include <array>

#include "common/classic/complete_mentions.hpp"
#include "rimando/stretches.hpp"
#include "rimando/unicode.hpp"

namespace rimando::dependency {
namespace {

using Source = Proposal::Source;

Span single(NodeId word) { return {.nodes = {word, word + 1}, .head = word}; }

bool lists(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

bool marks(const Scheme& scheme, const MentionProperties& properties) {
  if (properties.pronoun == PronounType::relative) {
    return scheme.relative_pronouns;
  }
  return properties.role != Role::predicate || scheme.predicates || !properties.name.empty() ||
         properties.pronoun != PronounType::none;
}

class Proposer {
 public:
  Proposer(const Tree& tree, const Language& language)
      : tree_(&tree),
        language_(&language),
        scheme_(&tree.document().scheme),
        phrases_(tree),
        is_enclitic_(tree.document().nodes.size()),
        is_taken_(tree.document().nodes.size()) {
    for (const MultiwordToken& token : tree.document().multiword_tokens) {
      for (NodeId word = token.words.begin + 1; word < token.words.end; ++word) {
        is_enclitic_[word] =
            tree[word].upos == Upos::pron && tree[token.words.begin].upos != Upos::pron;
      }
    }
  }

  std::vector<Proposal> run(bool zeros, const Workers& workers) && {
    for (const ImplicitArgument& argument : language_->explain_empty_nodes(*tree_)) {
      proposals_.push_back(implicit(Source::empty_node, argument));
      if (argument.anchor != no_node) {
        is_taken_[argument.anchor] = argument.kind != MentionKind::zero;
      }
    }
    const auto after_empty_nodes = std::ssize(proposals_);
    std::vector<Proposal> dropped;
    workers.for_each(2, [&](std::size_t task) {
      if (task == 1) {
        add_words();
        describe(proposals_, workers);
      } else if (zeros && !tree_->document().has(layer::zeros)) {
        for (const ImplicitArgument& argument : classic::marked_zeros(*tree_, *language_)) {
          dropped.push_back(implicit(Source::zero, argument));
        }
        describe(dropped, workers);
      }
    });
    proposals_.insert(proposals_.begin() + after_empty_nodes, std::move_iterator(dropped.begin()),
                      std::move_iterator(dropped.end()));
    if (scheme_->appositions != "nested") {
      drop_names_of_their_own_phrase();
    }
    return std::move(proposals_);
  }

 private:
  /// The tree may not show that "compare Geppetto" is one name, while the language knows it.
  void drop_names_of_their_own_phrase() {
    std::vector<bool> is_named(is_taken_.size());
    for (const Proposal& outer : proposals_) {
      const Span& span = outer.spans.front();
      for (NodeId word = span.nodes.begin; word < span.nodes.end && !outer.properties.name.empty();
           ++word) {
        is_named[word] = is_named[word] ||
                         (word != span.head &&
                          lists(outer.properties.name, unicode::lowercase((*tree_)[word].form)));
      }
    }
    std::erase_if(proposals_, [&](const Proposal& inner) {
      return inner.source == Source::phrase && is_named[inner.spans.front().head];
    });
  }

  [[nodiscard]] Proposal implicit(Source source, const ImplicitArgument& argument) const {
    Proposal proposal{.source = source, .spans = {single(argument.node)}, .implicit = argument};
    if (argument.anchor != no_node) {
      proposal.verb_group = language_->verb_group(*tree_, argument.anchor);
    }
    return proposal;
  }

  void add_words() {
    for (NodeId word = 0; word < is_taken_.size(); ++word) {
      if (!(*tree_)[word].empty && !is_taken_[word] && !phrases_.is_inside_name(word)) {
        add_word(word);
      }
    }
  }

  void add_word(NodeId word) {
    const Node& node = (*tree_)[word];
    if (is_enclitic_[word]) {
      add({.source = Source::enclitic,
           .spans = {single(word)},
           .verb_group = language_->verb_group(*tree_, word)});
    } else if (node.relation == "det:poss" || node.feature("Poss") == "Yes") {
      add({.spans = {single(word)}});
    } else if (heads_phrase(word)) {
      add_phrases(word);
    } else if (scheme_->demonyms && node.upos == Upos::adj &&
               !language_->demonym_place(node.lemma).empty()) {
      add({.source = Source::demonym, .spans = {single(word)}});
    }
  }

  [[nodiscard]] bool heads_phrase(NodeId word) const {
    const Node& node = (*tree_)[word];
    const std::string_view relation = node.base_relation();
    if (phrases_.is_close_apposition(word)) {
      return scheme_->appositions == "nested";
    }
    if (!phrases_.name_at(word).empty()) {
      return true;
    }
    if (relation == "flat" || relation == "fixed" || relation == "compound" ||
        node.relation == "nmod:desc" || (relation == "appos" && scheme_->appositions == "joined")) {
      return false;
    }
    if (node.upos == Upos::noun || node.upos == Upos::propn || node.upos == Upos::pron) {
      return true;
    }
    const bool is_argument = relation == "nsubj" || relation == "obj";
    const bool has_article = tree_->child(word, "det") != no_node;
    return ((node.upos == Upos::adj || node.upos == Upos::x) && has_article &&
            relation != "amod") ||
           (node.upos == Upos::num && (is_argument || is_date(word)));
  }

  [[nodiscard]] bool is_date(NodeId word) const {
    const std::string& relation = (*tree_)[word].relation;
    return (relation == "obl" || relation == "nmod") &&
           language_->describe(*tree_, make_mention({word, word + 1}, word)).entity_type ==
               EntityType::date;
  }

  void add_phrases(NodeId head) {
    add({.source = Source::coordination, .spans = phrases_.coordinated(head)});
    add({.spans = phrases_.simple(head)});
    if (scheme_->appositions == "nested") {
      add({.source = Source::part, .spans = phrases_.before_apposition(head)});
    }
  }

  void add(Proposal proposal) {
    if (!proposal.spans.empty()) {
      proposals_.push_back(std::move(proposal));
    }
  }

  /// Drops those that the scheme then turns out not to mark.
  void describe(std::vector<Proposal>& proposals, const Workers& workers) const {
    for_each_in_stretches(workers, proposals.size(), [&](std::size_t index) {
      proposals[index].properties = language_->describe(*tree_, proposals[index].mention(0));
    });
    std::erase_if(proposals, [&](const Proposal& proposal) {
      const Node& head = (*tree_)[proposal.spans.front().head];
      const bool is_reflexive_clitic =
          head.feature("Clitic") == "Yes" && proposal.properties.pronoun == PronounType::reflexive;
      return proposal.source != Source::empty_node &&
             (!marks(*scheme_, proposal.properties) ||
              (!scheme_->reflexives && is_reflexive_clitic));
    });
  }

  const Tree* tree_;
  const Language* language_;
  const Scheme* scheme_;
  Phrases phrases_;
  std::vector<bool> is_enclitic_;
  /// Enclitics that an empty node already stands for.
  std::vector<bool> is_taken_;
  std::vector<Proposal> proposals_;
};

}  // namespace

Mention Proposal::mention(std::size_t span) const {
  const bool is_implicit = source == Source::zero || source == Source::empty_node;
  Mention made = make_mention(spans[span].nodes, spans[span].head,
                              is_implicit ? implicit.kind : MentionKind::unknown);
  made.anchor = implicit.anchor;
  made.verb_group = verb_group;
  return made;
}

std::vector<Proposal> propose(const Tree& tree, const Language& language, bool zeros,
                              const Workers& workers) {
  return Proposer(tree, language).run(zeros, workers);
}

bool passes_rules(const Proposal& proposal, const Scheme& scheme) {
  constexpr std::array<std::string_view, 10> class_names{
      "",      "person", "animal",   "group", "organisation",
      "place", "time",   "quantity", "thing", "thing"};
  const MentionProperties& properties = proposal.properties;
  const std::string_view name = class_names.at(static_cast<std::size_t>(properties.semantic_class));
  const bool is_marked = scheme.entities.empty() || lists(scheme.entities, name) ||
                         (name.empty() && properties.kind != MentionKind::nominal);
  return proposal.source == Source::empty_node || (properties.referential && is_marked);
}

}  // namespace rimando::dependency
