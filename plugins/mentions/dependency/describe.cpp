#include "describe.hpp"

#include <algorithm>

#include "rimando/unicode.hpp"

namespace rimando::dependency {

using Source = Proposal::Source;

Describer::Describer(const Tree& tree, const std::vector<Proposal>& proposals)
    : tree_(&tree),
      scheme_(hash(tree.document().scheme.name)),
      phrase_at_(tree.document().nodes.size()),
      last_subject_(tree.document().nodes.size() + 1) {
  for (const Proposal& proposal : proposals) {
    if (proposal.source != Source::phrase) {
      continue;
    }
    phrase_at_[proposal.spans.front().head] = &proposal;
    Usage& usage = usage_[hash(proposal.properties.head)];
    ++usage.mentions;
    usage.obliques += proposal.properties.role == Role::oblique ? 1 : 0;
    usage.addressed += proposal.properties.role == Role::vocative ? 1 : 0;
    usage.with_article += tree.child(proposal.spans.front().head, "det") != no_node ? 1 : 0;
    if (proposal.properties.role == Role::subject) {
      ++usage.subjects;
      last_subject_[proposal.spans.front().head + 1] = &proposal;
    }
  }
  for (std::size_t node = 1; node < last_subject_.size(); ++node) {
    if (last_subject_[node] == nullptr) {
      last_subject_[node] = last_subject_[node - 1];
    }
  }
}

Hash Describer::lemma(NodeId node) const {
  return node < tree_->document().nodes.size() ? hash((*tree_)[node].lemma) : 0;
}

Hash Describer::relation(NodeId node) const {
  return node < tree_->document().nodes.size() ? hash((*tree_)[node].relation) : 0;
}

Upos Describer::tag(NodeId node) const {
  return node < tree_->document().nodes.size() ? (*tree_)[node].upos : Upos::none;
}

void Describer::describe(const Proposal& proposal, classic::Question& question) const {
  question.clear();
  describe_mention(proposal, question.shared);
  if (proposal.source == Source::zero) {
    describe_implicit(proposal, question.shared);
  }
  if (proposal.properties.pronoun != PronounType::none &&
      proposal.properties.person == Person::third) {
    describe_rival(proposal, question.shared);
  }
  for (std::size_t index = 0; index < proposal.spans.size(); ++index) {
    describe_span(proposal, index, question.add_option());
  }
}

void Describer::describe_mention(const Proposal& proposal, FeatureVector& out) const {
  const Tree& tree = *tree_;
  const MentionProperties& facts = proposal.properties;
  const NodeId word = proposal.spans.front().head;
  const Hash head = hash(facts.head);
  // A name learned by heart would hide from training the doubt that a new name brings.
  const Hash known_head = facts.kind == MentionKind::name && tag(word) != Upos::noun ? 0 : head;
  const Hash type = mix(mix(scheme_, static_cast<Hash>(proposal.source)),
                        static_cast<Hash>(facts.kind) * 16 + static_cast<Hash>(facts.pronoun));
  out.add("type", type, facts.referential, !facts.name.empty());
  out.add("given-zeros", scheme_, proposal.source, tree.document().has(layer::zeros));
  out.add("head", scheme_, known_head);
  out.add("head-relation", scheme_, known_head, relation(word));
  out.add("class", scheme_, facts.semantic_class);
  out.add("class-type", type, facts.semantic_class, facts.number);
  out.add("class-definiteness", scheme_, facts.semantic_class, facts.definiteness);
  out.add("class-role", scheme_, facts.semantic_class, facts.role);
  out.add("agreement", type, facts.person, facts.number, facts.gender);
  out.add("role", type, facts.role);
  out.add("relation", type, relation(word));
  out.add("definiteness", type, facts.definiteness, facts.modifiers.empty());
  out.add("preposition", scheme_, lemma(tree.child(word, "case")), facts.definiteness);
  out.add("governor", scheme_, lemma(facts.governor), facts.role,
          facts.kind == MentionKind::pronoun);
  out.add("before", type, lemma(proposal.spans.front().nodes.begin - 1));
  out.add("after", type, tag(word + 1));
  out.add("capital", type, unicode::starts_uppercase(tree[word].form), tag(word),
          word == tree.document().sentences[tree[word].sentence].nodes.begin);
  if (facts.kind == MentionKind::nominal) {
    out.add(
        "ending", scheme_,
        hash(facts.head.substr(facts.head.size() - std::min<std::size_t>(facts.head.size(), 4))));
    out.add("complement", scheme_, tag(tree.child(word, "nmod")), facts.semantic_class);
  }
  if (const auto usage = usage_.find(head);
      usage != usage_.end() && facts.pronoun == PronounType::none) {
    const Usage& used = usage->second;
    const auto share = [&](std::uint32_t part) {
      return (part * 4 + used.mentions - 1) / used.mentions;
    };
    const std::uint32_t often = std::min(bucket(used.mentions) / 2, 3U);
    out.add("usage", type, std::min(bucket(used.mentions), 7U), std::min(used.subjects, 3U));
    out.add("as-subject", type, often, share(used.subjects));
    out.add("as-oblique", type, often, share(used.obliques), used.addressed > 0);
    out.add("with-article", type, often, share(used.with_article));
  }
}

void Describer::describe_rival(const Proposal& proposal, FeatureVector& out) const {
  constexpr NodeId reach = 40;
  const MentionProperties& facts = proposal.properties;
  const NodeId word = proposal.spans.front().head;
  for (NodeId back = 1; back <= std::min(word, reach); ++back) {
    const Proposal* rival = phrase_at_[word - back];
    if (rival == nullptr || rival->properties.pronoun != PronounType::none ||
        !rival->properties.referential || !agree(rival->properties.gender, facts.gender) ||
        !agree(rival->properties.number, facts.number) ||
        (facts.pronoun == PronounType::clitic && rival->properties.governor == facts.governor)) {
      continue;
    }
    const MentionProperties& noun = rival->properties;
    out.add("rival", scheme_, facts.pronoun, noun.semantic_class, noun.kind, bucket(back) / 3);
    out.add("rival-role", scheme_, facts.pronoun, facts.role, noun.role,
            noun.semantic_class == SemanticClass::person);
    return;
  }
  out.add("no-rival", scheme_, facts.pronoun, facts.gender, facts.number);
}

void Describer::describe_implicit(const Proposal& proposal, FeatureVector& out) const {
  const Tree& tree = *tree_;
  const MentionProperties& facts = proposal.properties;
  const NodeId verb = proposal.implicit.anchor;
  const NodeId predicate = facts.governor == no_node ? verb : facts.governor;
  const Hash clause = mix(scheme_, static_cast<Hash>(proposal.implicit.clause));
  out.add("clause", clause, relation(predicate), facts.person);
  out.add("verb", clause, lemma(verb));
  out.add("verb-form", clause, hash(tree[verb].feature("VerbForm")),
          hash(tree[verb].feature("Mood")));
  out.add("predicate", clause, tag(predicate), tree.child(predicate, "obj") != no_node,
          tree.child(predicate, "expl") != no_node);
  out.add("conjunction", clause, lemma(tree.child(predicate, "mark")),
          lemma(tree.child(predicate, "cc")));
  if (const Proposal* subject = last_subject_[verb]) {
    const NodeId word = subject->spans.front().head;
    out.add("last-subject", clause, subject->properties.semantic_class, facts.person,
            tree[word].sentence == tree[verb].sentence, subject->properties.number == facts.number);
  }
}

void Describer::describe_span(const Proposal& proposal, std::size_t index,
                              FeatureVector& out) const {
  const Span& span = proposal.spans[index];
  const Span& usual = proposal.spans.front();
  const Hash source = mix(scheme_, static_cast<Hash>(proposal.source));
  out.add("usual", source, span.nodes.begin == usual.nodes.begin, span.nodes.end == usual.nodes.end,
          span.head == usual.head);
  if (proposal.spans.size() == 1) {
    return;
  }
  const NodeId before = span.nodes.begin - 1;
  out.add("start", scheme_, tag(before), tag(span.nodes.begin));
  if (span.nodes.begin != usual.nodes.begin) {
    const bool is_fused = (*tree_)[before].span == (*tree_)[before - (before > 0 ? 1 : 0)].span;
    out.add("cut-start", scheme_, lemma(before), is_fused, proposal.properties.kind);
  }
  out.add("edge", source, relation(span.last_taken), relation(span.first_left_out));
  out.add("end", scheme_, tag(span.nodes.end - 1), tag(span.nodes.end));
  out.add("next-word", scheme_, lemma(span.nodes.end), span.first_left_out != no_node);
  out.add("length", source, bucket(span.nodes.size()));
  if (span.last_taken != no_node) {
    out.add("taken", scheme_, relation(span.last_taken),
            lemma(tree_->extent(span.last_taken).begin), proposal.properties.kind);
  }
}

}  // namespace rimando::dependency
