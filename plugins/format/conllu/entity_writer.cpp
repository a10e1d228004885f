#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "entities.hpp"

namespace rimando::formats::conllu {
namespace {

namespace residue_field {
constexpr std::size_t fields = 1;
constexpr std::size_t bridge = 2;
constexpr std::size_t split_antecedents = 3;
constexpr std::size_t split_follows = 4;
}  // namespace residue_field

/// Counts from 1. A mention without a head takes its first word whose parent is outside it.
std::size_t head_position(const Document& document, const Mention& mention) {
  auto head = std::ranges::find(mention.nodes, mention.head);
  if (head == mention.nodes.end()) {
    head = std::ranges::find_if(mention.nodes, [&](NodeId id) {
      const Node& node = document.nodes[id];
      return !node.empty && node.upos != Upos::punct &&
             !std::ranges::binary_search(mention.nodes, node.head);
    });
  }
  return head == mention.nodes.end() ? 1 : head - mention.nodes.begin() + 1;
}

std::string as_field(std::string_view value) {
  std::string field = without_spaces(value, '_');
  std::ranges::replace_if(
      field, [](char byte) { return std::string_view("-=|()").find(byte) != std::string::npos; },
      '_');
  return field;
}

void append_item(std::string& list, std::string_view item) {
  if (!item.empty()) {
    (list += list.empty() ? "" : ",") += item;
  }
}

}  // namespace

EntityWriter::EntityWriter(const Document& document, std::size_t first_number, Losses& losses)
    : document_(&document),
      own_(has_own_entities(document, name)),
      first_number_(first_number),
      fields_(EntityFields::parse(own_ ? document.residue : "")),
      brackets_(document, {.own_residues = own_, .discontinuous = true, .shared_spans = true},
                losses),
      has_split_residues_(
          own_ && std::ranges::any_of(document.mentions, [](const Mention& mention) {
            return !nth_field(mention.residue, residue_field::split_antecedents).empty();
          })) {}

void EntityWriter::write(NodeId node, std::string& misc) const {
  std::string entities;
  std::string bridges;
  std::string sums;
  std::string zeros;
  bool sums_follow = false;
  for (const Bracket& bracket : brackets_.at(node)) {
    const Mention& mention = document_->mentions[bracket.mention];
    entities += bracket.opens() ? "(" : "";
    entities += entity_id(bracket.entity);
    if (bracket.parts > 1) {
      entities += fmt::format("[{}/{}]", bracket.part, bracket.parts);
    }
    if (bracket.opens()) {
      entities += mention_fields(bracket);
    }
    entities += bracket.closes() ? ")" : "";
    if (node == mention.nodes.front()) {
      append_item(bridges, own_ ? nth_field(mention.residue, residue_field::bridge) : "");
      append_item(sums, split_antecedents(bracket));
      sums_follow |= own_ && !nth_field(mention.residue, residue_field::split_follows).empty();
    }
    if (is_shifted_zero(*document_, mention)) {
      append_item(zeros, entity_id(bracket.entity));
    }
  }
  if (sums_follow) {
    entities += "|SplitAnte=" + std::exchange(sums, {});
  }
  add_to_misc(misc, "Entity", entities);
  add_to_misc(misc, "Bridge", bridges);
  add_to_misc(misc, "SplitAnte", sums);
  add_to_misc(misc, "Zero", zeros);
}

std::string EntityWriter::entity_id(std::uint32_t entity) const {
  return own_ ? document_->entities[entity].id : fmt::format("e{}", first_number_ + entity);
}

std::string EntityWriter::mention_fields(const Bracket& bracket) const {
  const Mention& mention = document_->mentions[bracket.mention];
  const std::string head = std::to_string(head_position(*document_, mention));
  if (!own_) {
    std::string fields =
        fmt::format("-{}-{}", as_field(document_->entities[bracket.entity].type), head);
    if (mention.kind != MentionKind::unknown) {
      fields += fmt::format("-kind:{}", to_string(mention.kind));
    }
    return fields;
  }
  Fields fields;
  split(nth_field(nth_field(mention.residue, residue_field::fields), bracket.part - 1, '\n'), '-',
        fields);
  // Empty nodes may have come or gone inside the mention. Its last part is the one that is read.
  if (fields_.head != 0 && fields_.head < fields.size() && !fields[fields_.head].empty() &&
      bracket.part == bracket.parts) {
    fields[fields_.head] = head;
  }
  return fmt::to_string(fmt::join(fields, "-"));
}

std::string EntityWriter::split_antecedents(const Bracket& bracket) const {
  if (has_split_residues_) {
    return std::string(
        nth_field(document_->mentions[bracket.mention].residue, residue_field::split_antecedents));
  }
  std::string links;
  const Entity& entity = document_->entities[bracket.entity];
  if (entity.mentions.front() == bracket.mention) {
    for (const std::uint32_t member : entity.split_antecedents) {
      append_item(links, entity_id(member) + '<' + entity_id(bracket.entity));
    }
  }
  return links;
}

}  // namespace rimando::formats::conllu
