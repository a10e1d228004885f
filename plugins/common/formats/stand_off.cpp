#include "common/formats/stand_off.hpp"

#include <algorithm>
#include <array>

#include "common/formats/limits.hpp"
#include "common/formats/nested_spans.hpp"
#include "common/formats/provisional_nodes.hpp"
#include "common/formats/strings.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats {
namespace {

void sort_and_deduplicate(std::vector<std::uint32_t>& numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

Mention anchored(const Document& document, Mark& mark) {
  Mention mention = std::move(mark.mention);
  for (const ByteRange part : mark.parts) {
    const NodeRange nodes = nodes_within(document, part);
    for (NodeId node = nodes.begin; node < nodes.end; ++node) {
      mention.nodes.push_back(node);
    }
  }
  if (mention.nodes.empty()) {
    throw Error({document.source.file, mark.line}, "this mention holds only white space",
                "move it onto a word, or remove it");
  }
  sort_and_deduplicate(mention.nodes);
  if (const NodeRange group = nodes_within(document, mark.verb_group); !group.empty()) {
    mention.verb_group = group;
  }
  const NodeRange head = nodes_within(document, mark.head);
  if (!head.empty() && std::ranges::binary_search(mention.nodes, head.begin)) {
    mention.head = head.begin;
  }
  return mention;
}

}  // namespace

MentionId StandOff::add(Mark mark) {
  parents_.push_back(static_cast<MentionId>(marks_.size()));
  marks_.push_back(std::move(mark));
  return parents_.back();
}

MentionId StandOff::root(MentionId id) {
  while (parents_[id] != id) {
    id = parents_[id] = parents_[parents_[id]];
  }
  return id;
}

void StandOff::join(MentionId one, MentionId other) {
  const MentionId kept = root(one);
  parents_[root(other)] = kept;
}

void StandOff::add_split_antecedent(MentionId plural, MentionId member) {
  split_antecedents_.emplace_back(plural, member);
}

std::vector<ByteRange> StandOff::spans() const {
  std::vector<ByteRange> spans;
  for (const Mark& mark : marks_) {
    spans.insert(spans.end(), mark.parts.begin(), mark.parts.end());
    spans.insert(spans.end(), {mark.head, mark.verb_group});
  }
  return spans;
}

void StandOff::move_into(Document& document) {
  Overlap overlap("mentions", document.source.file);
  for (const Mark& mark : marks_) {
    overlap.add(mark.parts, mark.line);
  }
  overlap.check();

  // Each root has an entity, and `tidy_entities` drops the others.
  document.entities.resize(marks_.size());
  for (MentionId id = 0; id < marks_.size(); ++id) {
    Mark& mark = marks_[id];
    document.mentions.push_back(anchored(document, mark));
    Entity& entity = document.entities[root(id)];
    entity.mentions.push_back(id);
    if (entity.type.empty()) {
      entity.type = std::move(mark.entity_type);
    }
    if (entity.name.empty()) {
      entity.name = std::move(mark.entity_name);
    }
  }
  for (const auto& [plural, member] : split_antecedents_) {
    if (root(plural) == root(member)) {
      throw Error({document.source.file, marks_[plural].line},
                  "this mention's entity is a split antecedent of itself",
                  "remove either the link to the antecedent, or the one that makes them corefer");
    }
    document.entities[root(plural)].split_antecedents.push_back(root(member));
  }
  document.add_layer(layer::mentions);
  document.add_layer(layer::entities);
  tidy_entities(document);
  for (std::size_t index = 0; index < document.entities.size(); ++index) {
    document.entities[index].id = std::to_string(index);
    sort_and_deduplicate(document.entities[index].split_antecedents);
  }
}

LinkMeaning meaning_of(std::string_view label) {
  static constexpr std::array identities{
      "alias", "ana",        "anaphor", "anaphora",  "anaphoric", "cata", "cataphora", "cataphoric",
      "equiv", "equivalent", "ident",   "identical", "identity",  "same", "sameas"};
  std::string word = unicode::lowercase(label);
  std::erase_if(word, [](char byte) { return byte == '_' || byte == '-' || byte == ' '; });
  if (word.starts_with("split") || word.ends_with(":aggr")) {
    return LinkMeaning::split_antecedent;
  }
  return word.starts_with("coref") || std::ranges::count(identities, word) > 0
             ? LinkMeaning::identity
             : LinkMeaning::other;
}

bool is_same_text(std::string_view one, std::string_view other) {
  return one == other || trim(without_spaces(one, ' ')) == trim(without_spaces(other, ' '));
}

std::vector<ByteRange> shown_parts(const Document& document, const Mention& mention) {
  std::vector<ByteRange> parts;
  for (const ByteRange part : written_parts(document, mention)) {
    // The words of a contraction share their bytes, so a gap in the nodes may be none in the text.
    if (!parts.empty() && part.begin <= parts.back().end) {
      parts.back().end = part.end;
    } else {
      parts.push_back(part);
    }
  }
  if (const ByteRange word = extent(document, mention); parts.empty() && word.size() > 0) {
    parts.push_back(word);
  }
  return parts;
}

std::string joined_text(std::string_view text, const std::vector<ByteRange>& parts) {
  std::string joined;
  for (const ByteRange& part : parts) {
    (joined += &part == parts.data() ? "" : " ") += text.substr(part.begin, part.size());
  }
  return joined;
}

}  // namespace rimando::formats
