#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/formats/bracket_item.hpp"
#include "common/formats/left_out.hpp"
#include "entities.hpp"

namespace rimando::formats::conllu {

EntityFields EntityFields::parse(std::string_view declaration) {
  EntityFields fields;
  std::string_view rest = declaration.empty() ? standard_entity_fields : declaration;
  for (std::size_t index = 0; !rest.empty(); ++index) {
    const std::string_view field = take(rest, '-');
    if (field == "etype" || field == "entity") {
      fields.type = index;
    } else if (field == "head") {
      fields.head = index;
    } else if (field == "other") {
      fields.other = index;
    }
  }
  return fields;
}

void EntityReader::declare(std::string_view declaration, std::size_t line) {
  if (const std::string_view first = nth_field(declaration, 0, '-');
      !declaration.empty() && first != "eid" && first != "GRP") {
    fail(line, fmt::format("global.Entity starts with {}", quote(first)),
         R"(CorefUD puts the entity's id, "eid" or "GRP", first)");
  }
  fields_ = EntityFields::parse(declaration);
  document_->residue = declaration;
}

std::string EntityReader::read(std::string_view misc, NodeId node, std::size_t line) {
  const auto brackets = misc_value(misc, "Entity");
  if (!brackets && !misc_value(misc, "SplitAnte")) {
    return std::string(misc);
  }
  here_.clear();
  if (brackets) {
    read_brackets(*brackets, node, line);
  }
  std::string kept;
  for (std::string_view previous; !misc.empty();) {
    const std::string_view item = take(misc, '|');
    std::string_view value = item;
    const std::string_view key = take(value, '=');
    const bool follows_entity = std::exchange(previous, key) == "Entity";
    if (key != "Entity" && !read_attribute(key, value, follows_entity, line)) {
      (kept += kept.empty() ? "" : "|") += item;
    }
  }
  return kept.empty() ? "_" : kept;
}

void EntityReader::read_brackets(std::string_view value, NodeId node, std::size_t line) {
  std::string_view rest = value;
  std::ptrdiff_t opened = 0;
  for (std::uint32_t rank = 0; !rest.empty() && value != "_"; ++rank) {
    const auto [opens, item, closes] = take_bracket_item(rest);
    const std::string_view id = nth_field(item, 0, '-');
    if (id.empty() || (!opens && !closes)) {
      fail(line, fmt::format("cannot read Entity={}", quote(value)),
           R"*("(e1-person-1" opens a mention, "e1)" closes it, and "(e1)" is one word)*");
    }
    BracketEnd bracket{.node = node, .line = line, .rank = rank};
    read_id(id, bracket);
    if (opens) {
      const MentionId mention = chains_.open(bracket);
      read_fields(mention, item.substr(id.size()), line);
      here_.insert(here_.begin() + opened++, mention);
    }
    if (closes) {
      here_.push_back(chains_.close(bracket));
    }
  }
}

void EntityReader::read_id(std::string_view id, BracketEnd& bracket) const {
  std::string_view rest = id;
  bracket.entity = take(rest, '[');
  if (bracket.entity.size() == id.size()) {
    return;
  }
  bracket.part = to_number(take(rest, '/')).value_or(0);
  bracket.parts = to_number(take(rest, ']')).value_or(0);
  if (bracket.entity.empty() || bracket.part == 0 || bracket.part > bracket.parts) {
    fail(bracket.line, fmt::format("cannot read the mention's part in {}", quote(id)),
         R"(the first of two parts is "e1[1/2]")");
  }
}

/// `fields` follows the id, and so starts with a hyphen.
void EntityReader::read_fields(MentionId mention, std::string_view fields, std::size_t line) {
  notes_.resize(document_->mentions.size());
  Notes& notes = notes_[mention];
  (notes.fields += fields) += '\n';
  if (const std::string_view head = nth_field(fields, fields_.head, '-'); !head.empty()) {
    notes.head = to_number(head).value_or(0);
    notes.line = line;
    if (notes.head == 0) {
      fail(line, fmt::format("a mention's head is {}", quote(head)),
           "count its nodes from 1, or declare the fields in \"# global.Entity = …\"");
    }
  }
  if (std::string& type = document_->entities[chains_.entity_of(mention)].type; type.empty()) {
    type = nth_field(fields, fields_.type, '-');
  }
  for (std::string_view other = nth_field(fields, fields_.other, '-'); !other.empty();) {
    if (std::string_view item = take(other, ','); take(item, ':') == "kind") {
      document_->mentions[mention].kind = parse_mention_kind(item).value_or(MentionKind::unknown);
    }
  }
}

/// Whether the attribute has become a mention's.
bool EntityReader::read_attribute(std::string_view key, std::string_view value, bool follows_entity,
                                  std::size_t line) {
  if (key == "SplitAnte") {
    split_links_.emplace_back(value, line);
  }
  if (here_.empty()) {
    return false;
  }
  if (key == "Zero") {
    bool known = false;
    while (!value.empty()) {
      const auto entity = chains_.find_entity(take(value, ','));
      for (const MentionId id : here_) {
        if (chains_.entity_of(id) == entity && document_->mentions[id].nodes.size() == 1) {
          document_->mentions[id].kind = MentionKind::zero;
          known = true;
        }
      }
    }
    return known;
  }
  // The Copenhagen Dependency Treebank says what an empty node stands for.
  if (key == "Kind" && (value == "Zero" || value == "Enclitic")) {
    if (Mention& mention = document_->mentions[here_.front()]; mention.nodes.size() == 1) {
      mention.kind = value == "Zero" ? MentionKind::zero : MentionKind::pronoun;
    }
  }
  if (key != "Bridge" && key != "SplitAnte") {
    return false;
  }
  // "e1<e5:part" belongs to the mention of e5.
  const auto target =
      chains_.find_entity(nth_field(nth_field(nth_field(value, 0, ','), 1, '<'), 0, ':'));
  const auto owner =
      std::ranges::find_if(here_, [&](MentionId id) { return chains_.entity_of(id) == target; });
  Notes& notes = notes_[owner == here_.end() ? here_.front() : *owner];
  std::string& links = key == "Bridge" ? notes.bridge : notes.split_antecedents;
  (links += links.empty() ? "" : ",") += value;
  if (key == "SplitAnte" && follows_entity) {
    notes.split_follows = "1";
  }
  return true;
}

void EntityReader::link_split_antecedents(std::string_view links, std::size_t line) {
  while (!links.empty()) {
    std::string_view link = take(links, ',');
    const auto member = chains_.find_entity(take(link, '<'));
    const auto sum = chains_.find_entity(link);
    if (!member || !sum || member == sum) {
      formats::warn_of_unread({document_->source.file, line},
                              "links in SplitAnte that do not join two entities of the document");
    } else if (auto& members = document_->entities[*sum].split_antecedents;
               std::ranges::count(members, *member) == 0) {
      members.push_back(*member);
    }
  }
}

void EntityReader::finish() {
  chains_.check_closed();
  for (std::size_t id = 0; id < notes_.size(); ++id) {
    const Notes& notes = notes_[id];
    Mention& mention = document_->mentions[id];
    if (notes.head > mention.nodes.size()) {
      fail(notes.line,
           fmt::format("a mention's head is its node {}, but it has only {}", notes.head,
                       mention.nodes.size()),
           "count the head within the mention, from 1");
    }
    mention.head = notes.head == 0 ? no_node : mention.nodes[notes.head - 1];
    for (const std::string* field :
         {&notes.fields, &notes.bridge, &notes.split_antecedents, &notes.split_follows}) {
      (mention.residue += residue_separator) += *field;
    }
  }
  for (const auto& [links, line] : split_links_) {
    link_split_antecedents(links, line);
  }
  if (!document_->residue.empty() || !notes_.empty()) {
    document_->add_layer(layer::mentions);
    document_->add_layer(layer::entities);
    tidy_entities(*document_);
  }
}

void EntityReader::fail(std::size_t line, const std::string& cause, const std::string& fix) const {
  throw Error({.file = document_->source.file, .line = line}, cause, fix);
}

}  // namespace rimando::formats::conllu
