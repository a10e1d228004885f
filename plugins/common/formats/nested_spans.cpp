#include "common/formats/nested_spans.hpp"

#include <algorithm>
#include <tuple>

#include "common/formats/brackets_in_order.hpp"

namespace rimando::formats {
namespace {

struct Span {
  ByteRange bytes;
  MentionId mention;
  std::uint32_t entity;

  [[nodiscard]] auto place() const { return std::tuple(bytes.begin, ~bytes.end, mention); }
};

std::vector<Span> find_spans(const Document& document, Losses& losses) {
  std::vector<Span> spans;
  for (std::uint32_t entity = 0; entity < document.entities.size(); ++entity) {
    for (const MentionId id : document.entities[entity].mentions) {
      const Mention& mention = document.mentions[id];
      const NodeRange run = main_part(mention);
      const bool whole = run.size() == mention.nodes.size();
      losses.add(document, "discontinuous mentions cut to one part", whole ? 0 : 1);
      const ByteRange bytes = extent(document, whole ? mention : make_mention(run));
      if (bytes.size() == 0) {
        losses.add(document, "mentions left out because their sentence has no word");
      } else {
        spans.push_back({bytes, id, entity});
      }
    }
  }
  std::ranges::sort(spans, {}, &Span::place);
  return spans;
}

}  // namespace

std::vector<SpanEdge> nested_spans(const Document& document, Losses& losses) {
  std::vector<SpanEdge> edges;
  std::vector<SpanEdge> closings;
  for (const Span& span : find_spans(document, losses)) {
    for (; !closings.empty() && closings.back().offset <= span.bytes.begin; closings.pop_back()) {
      edges.push_back(closings.back());
    }
    if (!closings.empty() && closings.back().offset < span.bytes.end) {
      losses.add(document, "mentions left out because they cross another");
      continue;
    }
    const MentionKind kind = shown_kind(document, document.mentions[span.mention]);
    edges.push_back({span.bytes.begin, true, span.entity, kind});
    closings.push_back({span.bytes.end, false, span.entity, kind});
  }
  edges.insert(edges.end(), closings.rbegin(), closings.rend());
  return edges;
}

std::vector<ByteRange> written_parts(const Document& document, const Mention& mention) {
  std::vector<ByteRange> spans;
  NodeId next = no_node;
  for (const NodeId id : mention.nodes) {
    if (const Node& node = document.nodes[id]; !node.empty) {
      while (next < id && document.nodes[next].empty) {
        ++next;
      }
      if (next != id) {
        spans.push_back(node.span);
      }
      spans.back().end = node.span.end;
      next = id + 1;
    }
  }
  return spans;
}

MentionKind shown_kind(const Document& document, const Mention& mention) {
  const auto is_empty = [&](NodeId node) { return document.nodes[node].empty; };
  return mention.kind == MentionKind::unknown && std::ranges::all_of(mention.nodes, is_empty)
             ? MentionKind::zero
             : mention.kind;
}

}  // namespace rimando::formats
