#include "run/projection.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "rimando/rewriter.hpp"
#include "rimando/unicode.hpp"
#include "rimando/zeros.hpp"

namespace rimando {
namespace {

NodeRange hull(NodeRange left, NodeRange right) {
  if (left.empty() || right.empty()) {
    return left.empty() ? right : left;
  }
  return {std::min(left.begin, right.begin), std::max(left.end, right.end)};
}

/// For each node of one document, the nodes of another that it corresponds to.
class NodeMap {
 public:
  explicit NodeMap(std::vector<NodeRange> targets) : targets_(std::move(targets)) {}

  [[nodiscard]] NodeRange map(NodeRange range) const {
    NodeRange mapped;
    for (NodeId node = range.begin; node < range.end; ++node) {
      mapped = hull(mapped, targets_[node]);
    }
    return mapped;
  }

  [[nodiscard]] NodeId first(NodeId node) const {
    return node == no_node || targets_[node].empty() ? no_node : targets_[node].begin;
  }

  /// It has no nodes when none of its own has a counterpart.
  [[nodiscard]] Mention map(const Mention& mention) const {
    Mention mapped{.kind = mention.kind,
                   .anchor = first(mention.anchor),
                   .verb_group = map(mention.verb_group),
                   .score = mention.score,
                   .gender = mention.gender,
                   .number = mention.number,
                   .confidence = mention.confidence};
    for (const NodeRange part : parts(mention)) {
      const NodeRange range = map(part);
      for (NodeId node = range.begin; node < range.end; ++node) {
        if (mapped.nodes.empty() || mapped.nodes.back() < node) {
          mapped.nodes.push_back(node);
        }
      }
    }
    if (mention.head != no_node && targets_[mention.head].size() == 1) {
      mapped.head = first(mention.head);
    }
    return mapped;
  }

 private:
  std::vector<NodeRange> targets_;
};

NodeMap by_offsets(const Document& input, const Document& working) {
  std::vector<NodeRange> targets;
  const auto first_where_not = [&](const auto& holds) {
    return static_cast<NodeId>(std::ranges::partition_point(working.nodes, holds) -
                               working.nodes.begin());
  };
  for (const Node& node : input.nodes) {
    const NodeId begin =
        first_where_not([&](const Node& own) { return own.span.end <= node.span.begin; });
    const NodeId end =
        first_where_not([&](const Node& own) { return own.span.begin < node.span.end; });
    targets.push_back(node.empty || end < begin ? NodeRange{} : NodeRange{begin, end});
  }
  return NodeMap(std::move(targets));
}

NodeMap from_input(const Document& input, const Document& working) {
  if (working.nodes.empty() || working.nodes.front().origin.empty()) {
    return by_offsets(input, working);
  }
  std::vector<NodeRange> targets(input.nodes.size());
  for (NodeId node = 0; node < working.nodes.size(); ++node) {
    const NodeRange origin = working.nodes[node].origin;
    for (NodeId source = origin.begin; source < origin.end; ++source) {
      if (working.nodes[node].empty == input.nodes[source].empty) {
        targets[source] = hull(targets[source], {node, node + 1});
      }
    }
  }
  return NodeMap(std::move(targets));
}

/// Zeros that the input marks on their verbs become empty nodes, whose origin is the verb.
void give_shifted_zeros(const Document& input, Document& copy) {
  for (const Mention& mention : input.mentions) {
    if (is_shifted_zero(input, mention)) {
      copy.mentions.push_back({.nodes = mention.nodes, .kind = MentionKind::zero});
    }
  }
  unshift_zeros(copy);
  for (const Mention& mention : std::exchange(copy.mentions, {})) {
    Node& zero = copy.nodes[mention.head];
    zero.origin = copy.nodes[mention.anchor].origin;
    // Whether it is a subject or an enclitic is for the language to say.
    zero.enhanced.clear();
  }
}

void copy_fields(const Node& source, const Layers& layers, Node& target) {
  if (layers.contains(layer::tags)) {
    target.upos = source.upos;
    target.xpos = source.xpos;
  }
  if (layers.contains(layer::morphology)) {
    target.features = source.features;
  }
  if (layers.contains(layer::lemmas)) {
    target.lemma = source.lemma;
  }
  if (layers.contains(layer::dependencies)) {
    target.head = source.head;
    target.root = source.root;
    target.relation = source.relation;
    target.enhanced = source.enhanced;
  }
}

}  // namespace

void copy_layers(const Document& source, const Layers& layers, Document& target) {
  for (NodeId node = 0; node < target.nodes.size(); ++node) {
    copy_fields(source.nodes[node], layers, target.nodes[node]);
  }
  for (const auto& [name, annotations] : source.annotations) {
    if (layers.contains(name)) {
      target.annotations[name] = annotations;
    }
  }
}

Document strip(const Document& input, const Layers& given) {
  Document copy{.id = input.id,
                .text = input.text,
                .language = input.language,
                .genre = input.genre,
                .scheme = input.scheme,
                .source = input.source};
  if (!input.has(layer::words) || !given.contains(layer::words)) {
    return copy;
  }
  for (const std::string& name : given) {
    const bool anaphoric =
        name == layer::mentions || name == layer::links || name == layer::entities;
    if (input.has(name) && !anaphoric) {
      copy.add_layer(name);
    }
  }
  for (const Sentence& sentence : input.sentences) {
    copy.sentences.push_back({sentence.nodes, sentence.starts_paragraph, sentence.line});
  }
  for (const MultiwordToken& token : input.multiword_tokens) {
    copy.multiword_tokens.push_back({token.words, token.span, token.form});
  }
  copy.nodes.reserve(input.nodes.size());
  for (NodeId id = 0; id < input.nodes.size(); ++id) {
    const Node& node = input.nodes[id];
    // Some corpora write the missing pronoun on an empty node, and only its position is given.
    copy.nodes.push_back({.form = node.empty ? std::string() : node.form,
                          .span = node.span,
                          .sentence = node.sentence,
                          .empty = node.empty,
                          .origin = {id, id + 1}});
  }
  copy_layers(input, copy.layers, copy);
  if (!copy.has(layer::zeros)) {
    remove_nodes(copy, [](const Node& node) { return node.empty; });
  }
  return copy;
}

Document working_copy(const Document& input, const Layers& given) {
  Document copy = strip(input, given);
  if (copy.has(layer::words) && given.contains(layer::zeros)) {
    give_shifted_zeros(input, copy);
  }
  for (Node& node : copy.nodes) {
    node.form = unicode::normalise(node.form);
  }
  for (MultiwordToken& token : copy.multiword_tokens) {
    token.form = unicode::normalise(token.form);
  }
  return copy;
}

Coreference project_gold(const Document& input, const Document& working) {
  const NodeMap map = from_input(input, working);
  std::multimap<NodeId, NodeId> unshifted;
  for (NodeId node = 0; node < working.nodes.size(); ++node) {
    if (working.nodes[node].empty) {
      unshifted.emplace(working.nodes[node].origin.begin, node);
    }
  }
  Document gold{.entities = input.entities};
  for (const Mention& mention : input.mentions) {
    Mention mapped = map.map(mention);
    if (const auto zero = unshifted.lower_bound(mention.nodes.front());
        is_shifted_zero(input, mention) && zero != unshifted.end() &&
        zero->first == mention.nodes.front()) {
      mapped = make_mention({zero->second, zero->second + 1}, zero->second, MentionKind::zero);
      unshifted.erase(zero);
    } else if (mapped.nodes.empty()) {
      const NodeId word = visible_word(input, mention);
      const NodeRange shown = map.map(NodeRange{word, word + 1});
      mapped = make_mention({shown.begin, std::min(shown.begin + 1, shown.end)}, shown.begin,
                            MentionKind::zero);
    }
    gold.mentions.push_back(std::move(mapped));
  }
  for (Entity& entity : gold.entities) {
    std::erase_if(entity.mentions, [&](MentionId id) { return gold.mentions[id].nodes.empty(); });
  }
  tidy_entities(gold);
  return {std::move(gold.mentions), std::move(gold.entities)};
}

void project_prediction(const Document& working, Document& input) {
  std::vector<NodeRange> origins(working.nodes.size());
  std::ranges::transform(working.nodes, origins.begin(), &Node::origin);
  const NodeMap map(std::move(origins));

  input.mentions.clear();
  for (const Mention& mention : working.mentions) {
    input.mentions.push_back(map.map(mention));
    input.mentions.back().head = map.first(mention.head);
  }
  input.entities = working.entities;
  input.edits = working.edits;
  if (working.has(edits_layer)) {
    input.add_layer(edits_layer);
  }
  for (Entity& entity : input.entities) {
    // Two of our mentions can fall on one token of the input.
    std::set<std::vector<NodeId>> spans{{}};
    std::erase_if(entity.mentions,
                  [&](MentionId id) { return !spans.insert(input.mentions[id].nodes).second; });
  }
  tidy_entities(input);
  input.add_layer(layer::mentions);
  input.add_layer(layer::entities);
}

}  // namespace rimando
