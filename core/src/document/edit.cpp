#include <algorithm>
#include <numeric>

#include "rimando/document.hpp"

namespace rimando {
namespace {

constexpr std::uint32_t gone = no_node;

class Renumbering {
 public:
  explicit Renumbering(const std::vector<NodeId>& new_ids) : new_ids_(&new_ids) {}

  void apply(NodeId& node) const { node = node == no_node ? no_node : (*new_ids_)[node]; }

  /// From the first survivor to the last; empty when there is none.
  void apply(NodeRange& range) const {
    while (!range.empty() && (*new_ids_)[range.begin] == no_node) {
      ++range.begin;
    }
    while (!range.empty() && (*new_ids_)[range.end - 1] == no_node) {
      --range.end;
    }
    range = range.empty() ? NodeRange{}
                          : NodeRange{(*new_ids_)[range.begin], (*new_ids_)[range.end - 1] + 1};
  }

  void apply(Node& node) const {
    apply(node.head);
    std::erase_if(node.enhanced, [&](const Dependency& edge) {
      return edge.head != no_node && (*new_ids_)[edge.head] == no_node;
    });
    for (Dependency& edge : node.enhanced) {
      apply(edge.head);
    }
  }

  /// Each part stays whole, so it takes in the nodes that are inserted inside it.
  void apply(Mention& mention) const {
    const std::vector<NodeRange> runs = parts(mention);
    mention.nodes.clear();
    for (NodeRange run : runs) {
      apply(run);
      for (NodeId node = run.begin; node < run.end; ++node) {
        if (mention.nodes.empty() || mention.nodes.back() < node) {
          mention.nodes.push_back(node);
        }
      }
    }
    apply(mention.head);
    apply(mention.anchor);
    apply(mention.verb_group);
  }

 private:
  const std::vector<NodeId>* new_ids_;
};

void rebuild_sentences(Document& document) {
  std::vector<Sentence> sentences;
  std::uint32_t current = gone;
  for (NodeId id = 0; id < document.nodes.size(); ++id) {
    Node& node = document.nodes[id];
    if (node.sentence != current) {
      current = node.sentence;
      sentences.push_back(std::move(document.sentences[current]));
      sentences.back().nodes.begin = id;
    }
    sentences.back().nodes.end = id + 1;
    node.sentence = static_cast<std::uint32_t>(sentences.size() - 1);
  }
  document.sentences = std::move(sentences);
}

/// Keeps the items that `order` lists, in that order, and gives each old index's new one.
template <class T>
std::vector<std::uint32_t> reorder(std::vector<T>& items, const std::vector<std::uint32_t>& order) {
  std::vector<std::uint32_t> new_index(items.size(), gone);
  std::vector<T> kept;
  kept.reserve(order.size());
  for (const std::uint32_t index : order) {
    new_index[index] = static_cast<std::uint32_t>(kept.size());
    kept.push_back(std::move(items[index]));
  }
  items = std::move(kept);
  return new_index;
}

void reindex(std::vector<std::uint32_t>& indices, const std::vector<std::uint32_t>& new_index) {
  for (std::uint32_t& index : indices) {
    index = new_index[index];
  }
  std::erase(indices, gone);
}

template <class Predicate>
std::vector<std::uint32_t> indices_where(std::size_t count, const Predicate& holds) {
  std::vector<std::uint32_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  std::erase_if(indices, [&](std::uint32_t index) { return !holds(index); });
  return indices;
}

void keep_mentions(Document& document, const std::vector<MentionId>& order) {
  const std::vector<MentionId> new_index = reorder(document.mentions, order);
  for (Entity& entity : document.entities) {
    reindex(entity.mentions, new_index);
    std::ranges::sort(entity.mentions);
  }
  document.links = {};
}

void keep_entities(Document& document, const std::vector<std::uint32_t>& order) {
  const std::vector<std::uint32_t> new_index = reorder(document.entities, order);
  for (Entity& entity : document.entities) {
    reindex(entity.split_antecedents, new_index);
  }
}

std::vector<std::uint32_t> mentioned_entities(const Document& document) {
  return indices_where(document.entities.size(), [&](std::uint32_t entity) {
    return !document.entities[entity].mentions.empty();
  });
}

}  // namespace

void replace_nodes(Document& document, std::vector<Node> nodes,
                   const std::vector<NodeId>& new_ids) {
  const Renumbering renumbering(new_ids);
  document.nodes = std::move(nodes);
  for (Node& node : document.nodes) {
    renumbering.apply(node);
  }
  rebuild_sentences(document);
  for (MultiwordToken& token : document.multiword_tokens) {
    renumbering.apply(token.words);
  }
  std::erase_if(document.multiword_tokens,
                [](const MultiwordToken& token) { return token.words.size() < 2; });
  for (auto& [name, annotations] : document.annotations) {
    for (Annotation& annotation : annotations) {
      renumbering.apply(annotation.nodes);
    }
    std::erase_if(annotations,
                  [](const Annotation& annotation) { return annotation.nodes.empty(); });
  }
  for (Mention& mention : document.mentions) {
    renumbering.apply(mention);
  }
  keep_mentions(document, indices_where(document.mentions.size(), [&](MentionId mention) {
                  return !document.mentions[mention].nodes.empty();
                }));
  keep_entities(document, mentioned_entities(document));
}

void remove_nodes(Document& document, const std::function<bool(const Node&)>& unwanted) {
  std::vector<Node> kept;
  std::vector<NodeId> new_ids;
  for (Node& node : document.nodes) {
    if (unwanted(node)) {
      new_ids.push_back(no_node);
    } else {
      new_ids.push_back(static_cast<NodeId>(kept.size()));
      kept.push_back(std::move(node));
    }
  }
  replace_nodes(document, std::move(kept), new_ids);
}

void tidy_entities(Document& document) {
  std::vector<bool> held(document.mentions.size());
  for (const Entity& entity : document.entities) {
    for (const MentionId mention : entity.mentions) {
      held[mention] = true;
    }
  }
  std::vector<MentionId> mentions =
      indices_where(held.size(), [&](MentionId mention) { return held[mention]; });
  std::ranges::stable_sort(mentions, [&](MentionId left, MentionId right) {
    return precedes(document.mentions[left], document.mentions[right]);
  });
  keep_mentions(document, mentions);

  std::vector<std::uint32_t> entities = mentioned_entities(document);
  std::ranges::stable_sort(entities, {}, [&](std::uint32_t entity) {
    return document.entities[entity].mentions.front();
  });
  keep_entities(document, entities);
}

}  // namespace rimando
