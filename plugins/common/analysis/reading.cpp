#include "common/analysis/reading.hpp"

#include <algorithm>

#include "common/scoring/matching.hpp"

namespace rimando::analysis {

Reading::Reading(const Document& key)
    : Reading(std::shared_ptr<const Document>(std::shared_ptr<const Document>(), &key), nullptr) {}

Reading::Reading(Document tagged, std::shared_ptr<const Language> language)
    : Reading(std::make_shared<const Document>(std::move(tagged)), std::move(language)) {}

Reading::Reading(std::shared_ptr<const Document> document, std::shared_ptr<const Language> language)
    : document_(std::move(document)),
      grammar_(document_->has(layer::dependencies) ? std::move(language) : nullptr),
      tree_(*document_) {
  for (NodeId node = 0; node < document_->nodes.size(); ++node) {
    if (!tree_[node].empty) {
      written_.push_back(node);
    }
  }
}

Mention Reading::words_at(std::span<const ByteRange> parts) const {
  Mention mention;
  for (const ByteRange part : parts) {
    auto word = std::ranges::partition_point(
        written_, [&](NodeId node) { return tree_[node].span.end <= part.begin; });
    for (; word != written_.end() && tree_[*word].span.begin < part.end; ++word) {
      if (mention.nodes.empty() || mention.nodes.back() < *word) {
        mention.nodes.push_back(*word);
      }
    }
  }
  return mention;
}

NodeId Reading::head(const Mention& mention) const {
  if (mention.nodes.empty()) {
    return no_node;
  }
  return grammar_ ? grammar_->head(tree_, mention) : scoring::find_head(*document_, mention);
}

std::vector<ByteRange> shown_parts(const Document& document, const Mention& mention,
                                   std::span<const ByteRange> spans) {
  std::vector<ByteRange> shown;
  NodeId expected = no_node;
  bool after_gap = true;
  for (const NodeId node : mention.nodes) {
    after_gap = after_gap || node != expected;
    expected = node + 1;
    if (document.nodes[node].empty) {
      continue;
    }
    if (shown.empty() || (after_gap && shown.back().end < spans[node].begin)) {
      shown.push_back(spans[node]);
    }
    shown.back().end = std::max(shown.back().end, spans[node].end);
    after_gap = false;
  }
  if (shown.empty()) {
    shown.push_back(spans[visible_word(document, mention)]);
  }
  return shown;
}

std::vector<ByteRange> spans_of(const Document& document) {
  std::vector<ByteRange> spans(document.nodes.size());
  std::ranges::transform(document.nodes, spans.begin(), &Node::span);
  return spans;
}

bool is_empty_node(const Document& document, const Mention& mention) {
  return std::ranges::all_of(mention.nodes,
                             [&](NodeId node) { return document.nodes[node].empty; });
}

MentionKind stated_role(const Document& document, const Mention& mention) {
  if (mention.kind == MentionKind::zero) {
    return mention.kind;
  }
  return scoring::role_of_empty_node(document.nodes[mention.nodes.front()], mention);
}

}  // namespace rimando::analysis
