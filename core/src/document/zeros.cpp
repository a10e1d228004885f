#include "rimando/zeros.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace rimando {
namespace {

bool is_on_empty_node(const Document& document, const Mention& mention) {
  return mention.nodes.size() == 1 && document.nodes[mention.nodes.front()].empty;
}

/// The nearest node of the same sentence, on each side of every node, for which `wanted` holds.
struct Nearest {
  std::vector<NodeId> before;
  std::vector<NodeId> after;

  Nearest(const Document& document, bool (*wanted)(const Node&))
      : before(document.nodes.size(), no_node), after(before) {
    for (const Sentence& sentence : document.sentences) {
      for (NodeId node = sentence.nodes.begin; node + 1 < sentence.nodes.end; ++node) {
        before[node + 1] = wanted(document.nodes[node]) ? node : before[node];
      }
      for (NodeId node = sentence.nodes.end; node > sentence.nodes.begin + 1; --node) {
        after[node - 2] = wanted(document.nodes[node - 1]) ? node - 1 : after[node - 1];
      }
    }
  }
};

NodeId either(NodeId first, NodeId second) { return first == no_node ? second : first; }

NodeId written_parent(const Document& document, const Node& node) {
  for (const Dependency& edge : node.enhanced) {
    if (edge.head != no_node && !document.nodes[edge.head].empty) {
      return edge.head;
    }
  }
  return node.head != no_node && !document.nodes[node.head].empty ? node.head : no_node;
}

/// Each empty node's verb; `no_node` for words, and in a sentence that has none.
std::vector<NodeId> find_verbs(const Document& document) {
  const Nearest words(document, [](const Node& node) { return !node.empty; });
  const Nearest tagged(document, is_tagged_as_verb);
  // A corpus puts its placeholders either after the verb or in the subject's place.
  int votes_for_after = 0;
  for (NodeId node = 0; node < document.nodes.size(); ++node) {
    if (document.nodes[node].empty) {
      const bool follows =
          words.before[node] != no_node && words.before[node] == tagged.before[node];
      votes_for_after += follows ? 1 : -1;
    }
  }
  std::vector<NodeId> verbs(document.nodes.size(), no_node);
  for (NodeId node = 0; node < document.nodes.size(); ++node) {
    if (document.nodes[node].empty) {
      const NodeId by_tags = votes_for_after > 0 ? words.before[node]
                                                 : either(tagged.after[node], tagged.before[node]);
      verbs[node] = either(either(written_parent(document, document.nodes[node]), by_tags),
                           either(words.before[node], words.after[node]));
    }
  }
  for (const Mention& mention : document.mentions) {
    if (is_on_empty_node(document, mention) && mention.anchor != no_node) {
      verbs[mention.nodes.front()] = mention.anchor;
    }
  }
  return verbs;
}

/// An empty node that is no zero, such as UD's copy of an elided verb, has a form and no mention.
std::vector<bool> find_zeros(const Document& document) {
  std::vector<bool> zeros;
  zeros.reserve(document.nodes.size());
  for (const Node& node : document.nodes) {
    zeros.push_back(node.empty && (node.form.empty() || node.form == placeholder));
  }
  for (const Mention& mention : document.mentions) {
    if (is_on_empty_node(document, mention)) {
      zeros[mention.nodes.front()] = true;
    }
  }
  return zeros;
}

void restore_reading_order(Document& document) {
  if (!document.entities.empty()) {
    tidy_entities(document);
  }
}

std::size_t shift_zeros(Document& document) {
  const std::vector<NodeId> verbs = find_verbs(document);
  const std::vector<bool> zeros = find_zeros(document);
  std::vector<bool> lost = zeros;
  for (Mention& mention : document.mentions) {
    const NodeId own = mention.nodes.front();
    if (is_on_empty_node(document, mention) && verbs[own] != no_node) {
      lost[own] = false;
      mention.nodes = {verbs[own]};
      mention.head = verbs[own];
      mention.anchor = no_node;
      mention.kind = mention.kind == MentionKind::unknown ? MentionKind::zero : mention.kind;
    }
  }
  remove_nodes(document, [&](const Node& node) { return zeros[&node - document.nodes.data()]; });
  document.layers.erase(std::string(layer::zeros));
  restore_reading_order(document);
  return std::ranges::count(lost, true);
}

void attach_to_verbs(Document& document) {
  const std::vector<NodeId> verbs = find_verbs(document);
  const std::vector<bool> zeros = find_zeros(document);
  std::vector<bool> clitics(zeros.size());
  for (const Mention& mention : document.mentions) {
    if (is_on_empty_node(document, mention) && mention.kind == MentionKind::pronoun) {
      clitics[mention.nodes.front()] = true;
    }
  }
  for (NodeId id = 0; id < zeros.size(); ++id) {
    Node& node = document.nodes[id];
    if (zeros[id] && node.enhanced.empty() && verbs[id] != no_node) {
      const char* role = clitics[id] ? "obj" : "nsubj";
      node.enhanced = {{verbs[id], node.relation.empty() ? role : node.relation}};
    }
  }
}

void make_tokens(Document& document) {
  const std::vector<bool> zeros = find_zeros(document);
  for (NodeId id = 0; id < zeros.size(); ++id) {
    if (Node& node = document.nodes[id]; zeros[id]) {
      node.form = placeholder;
      if (node.head == no_node && !node.enhanced.empty()) {
        node.head = node.enhanced.front().head;
        node.relation = node.enhanced.front().relation;
      }
    }
  }
}

void make_empty_nodes(Document& document) {
  for (Node& node : document.nodes) {
    if (node.empty && node.form == placeholder) {
      node.form.clear();
      node.relation.clear();
      node.head = no_node;
      node.root = false;
    }
  }
}

}  // namespace

std::optional<ZeroMarking> parse_zero_marking(std::string_view name) {
  if (name == "verb") {
    return ZeroMarking::verb;
  }
  if (name == "token") {
    return ZeroMarking::token;
  }
  return name == "node" ? std::optional(ZeroMarking::node) : std::nullopt;
}

bool is_shifted_zero(const Document& document, const Mention& mention) {
  return mention.kind == MentionKind::zero && mention.nodes.size() == 1 &&
         !document.nodes[mention.nodes.front()].empty;
}

bool is_tagged_as_verb(const Node& node) {
  if (node.empty || node.upos != Upos::none) {
    return !node.empty && (node.upos == Upos::verb || node.upos == Upos::aux);
  }
  // Penn, EAGLES, ISST and TreeTagger tags all start a verb's tag alike.
  return node.xpos.starts_with('V') || node.xpos.starts_with('v');
}

void presume_shifted_zeros(Document& document) {
  if (std::ranges::count(document.mentions, MentionKind::zero, &Mention::kind) > 0 ||
      std::ranges::count(find_zeros(document), true) > 0) {
    return;
  }
  for (Mention& mention : document.mentions) {
    if (mention.kind == MentionKind::unknown && mention.nodes.size() == 1 &&
        is_tagged_as_verb(document.nodes[mention.nodes.front()])) {
      mention.kind = MentionKind::zero;
    }
  }
}

void unshift_zeros(Document& document) {
  // A new node follows the whole written token, which a placeholder could not split.
  std::vector<NodeId> token_end(document.nodes.size(), no_node);
  for (const MultiwordToken& token : document.multiword_tokens) {
    std::fill_n(token_end.begin() + token.words.begin, token.words.size(), token.words.end - 1);
  }
  std::vector<std::pair<NodeId, MentionId>> insertions;
  for (MentionId id = 0; id < document.mentions.size(); ++id) {
    if (const Mention& mention = document.mentions[id]; is_shifted_zero(document, mention)) {
      insertions.emplace_back(either(token_end[mention.nodes.front()], mention.nodes.front()), id);
    }
  }
  if (insertions.empty()) {
    return;
  }
  std::ranges::sort(insertions);

  std::vector<Node> nodes;
  nodes.reserve(document.nodes.size() + insertions.size());
  std::vector<NodeId> new_ids;
  std::vector<std::pair<NodeId, MentionId>> inserted;
  auto next = insertions.begin();
  for (NodeId old = 0; old < document.nodes.size(); ++old) {
    new_ids.push_back(static_cast<NodeId>(nodes.size()));
    nodes.push_back(std::move(document.nodes[old]));
    for (; next != insertions.end() && next->first == old; ++next) {
      const std::uint32_t offset = nodes.back().span.end;
      inserted.emplace_back(nodes.size(), next->second);
      nodes.push_back({.span = {offset, offset},
                       .sentence = nodes.back().sentence,
                       .empty = true,
                       .enhanced = {{document.mentions[next->second].nodes.front(), "nsubj"}}});
    }
  }
  replace_nodes(document, std::move(nodes), new_ids);
  for (const auto& [node, id] : inserted) {
    Mention& mention = document.mentions[id];
    mention.anchor = mention.nodes.front();
    mention.nodes = {node};
    mention.head = node;
  }
  document.add_layer(layer::zeros);
  restore_reading_order(document);
}

std::size_t convert_zeros(Document& document, ZeroMarking marking) {
  if (marking == ZeroMarking::verb) {
    return shift_zeros(document);
  }
  unshift_zeros(document);
  attach_to_verbs(document);
  if (marking == ZeroMarking::token) {
    make_tokens(document);
  } else {
    make_empty_nodes(document);
  }
  return 0;
}

}  // namespace rimando
