#include <fmt/format.h>

#include <algorithm>

#include "common/formats/bracket_item.hpp"
#include "common/formats/left_out.hpp"
#include "common/formats/limits.hpp"
#include "common/formats/strings.hpp"
#include "ua.hpp"

namespace rimando::formats::ua {
namespace {

constexpr std::string_view cure =
    R"*(open a markable with "(EntityID=1|MarkableID=m1", and close it with ")")*";

std::string_view attribute(std::string_view attributes, std::string_view key) {
  while (!attributes.empty()) {
    if (std::string_view item = take(attributes, '|'); take(item, '=') == key) {
      return item;
    }
  }
  return {};
}

/// Blanks are written as "_", which could make two ids one.
void check_id(std::string_view id, const Location& where) {
  if (without_spaces(id, '_') != id) {
    throw Error(where, fmt::format("the id {} holds a space or a control character", quote(id)),
                "write \"_\" in its place");
  }
}

void sort_and_deduplicate(std::vector<std::uint32_t>& numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

}  // namespace

void IdentityReader::read_cell(std::string_view cell, std::size_t line) {
  const auto node = static_cast<NodeId>(document_->nodes.size() - 1);
  for (std::string_view rest = cell == "_" ? "" : cell; !rest.empty();) {
    const auto [opens, item, closes] = take_bracket_item(rest);
    const std::string_view id = opens ? attribute(item, "MarkableID") : item;
    if (opens ? id.empty() || attribute(item, "EntityID").empty() : !closes) {
      throw Error({document_->source.file, line},
                  opens ? fmt::format("{} needs an EntityID and a MarkableID", quote(item))
                        : fmt::format("{} is no cell of IDENTITY", quote(cell)),
                  std::string(cure));
    }
    if (opens) {
      check_id(id, {document_->source.file, line});
      check_id(attribute(item, "EntityID"), {document_->source.file, line});
      open_.push_back(parts_.size());
      check_overlap(open_.size(), "mentions", {document_->source.file, line});
      parts_.push_back({std::string(item), std::string(id), {node, node}, line});
    }
    if (closes) {
      close(id, line);
    }
  }
}

/// Where markables cross, a closing bracket has the id of its own before it.
void IdentityReader::close(std::string_view id, std::size_t line) {
  const auto found = std::ranges::find_if(open_.rbegin(), open_.rend(), [&](std::size_t part) {
    return id.empty() || parts_[part].id == id;
  });
  if (found == open_.rend()) {
    throw Error(
        {document_->source.file, line},
        fmt::format("{} closes here, but is not open", id.empty() ? "a markable" : quote(id)),
        std::string(cure));
  }
  parts_[*found].nodes.end = static_cast<NodeId>(document_->nodes.size());
  open_.erase(std::next(found).base());
}

void IdentityReader::add_mention(const Part& part, std::string_view entity_id) {
  const auto [found, is_new] =
      entities_.try_emplace(entity_id, static_cast<std::uint32_t>(document_->entities.size()));
  if (is_new) {
    document_->entities.push_back({.id = std::string(entity_id)});
  }
  Entity& entity = document_->entities[found->second];
  entity.mentions.push_back(static_cast<MentionId>(document_->mentions.size()));
  Mention& mention = document_->mentions.emplace_back();
  mention.residue = part.id + residue_separator;
  for (std::string_view rest = part.attributes; !rest.empty();) {
    const std::string_view item = take(rest, '|');
    std::string_view value = item;
    const std::string_view key = take(value, '=');
    if (key == "Kind" && parse_mention_kind(value)) {
      mention.kind = *parse_mention_kind(value);
    } else if (key == "EntityType" && (entity.type.empty() || entity.type == value)) {
      entity.type = value;
    } else if (key != "EntityID" && key != "MarkableID" && key != "ElementOf" &&
               (key != "Min" || !to_number(value))) {
      (mention.residue += '|') += item;
    }
  }
}

void IdentityReader::add_part(const Part& part, const std::vector<NodeId>& words) {
  const std::string_view entity_id = attribute(part.attributes, "EntityID");
  if (entity_id.ends_with("-Pseudo")) {
    document_->add_layer(non_referring);
    document_->annotations[std::string(non_referring)].push_back({part.nodes, part.attributes});
    return;
  }
  const auto [found, is_new] =
      mentions_.try_emplace(part.id, static_cast<MentionId>(document_->mentions.size()));
  if (is_new) {
    add_mention(part, entity_id);
  }
  const auto entity = entities_.find(entity_id);
  if (entity == entities_.end() ||
      !std::ranges::binary_search(document_->entities[entity->second].mentions, found->second)) {
    throw Error({document_->source.file, part.line},
                fmt::format("the markable {} is in another entity already", quote(part.id)),
                "repeat a MarkableID only for the parts of one mention");
  }
  Mention& mention = document_->mentions[found->second];
  // A part cannot start or end on an empty node, so those between two parts are no gap.
  NodeId next = mention.nodes.empty() ? part.nodes.begin : mention.nodes.back() + 1;
  NodeId begin = part.nodes.begin;
  while (begin > next && !is_numbered(document_->nodes[begin - 1])) {
    --begin;
  }
  for (next = begin <= next ? next : part.nodes.begin; next < part.nodes.end; ++next) {
    mention.nodes.push_back(next);
  }
  const std::uint32_t least = to_number(attribute(part.attributes, "Min")).value_or(0);
  if (mention.head == no_node && least > 0 && least <= words.size() &&
      part.nodes.contains(words[least - 1])) {
    mention.head = words[least - 1];
  }
}

void IdentityReader::add_split_antecedents() {
  for (const Part& part : parts_) {
    const auto member = entities_.find(attribute(part.attributes, "EntityID"));
    std::string_view plurals = attribute(part.attributes, "ElementOf");
    while (member != entities_.end() && !plurals.empty()) {
      const auto plural = entities_.find(take(plurals, ','));
      if (plural == entities_.end() || plural == member) {
        warn_of_unread({document_->source.file, part.line},
                       "values of ElementOf that name no other entity of the document");
      } else {
        document_->entities[plural->second].split_antecedents.push_back(member->second);
      }
    }
  }
  for (Entity& entity : document_->entities) {
    sort_and_deduplicate(entity.split_antecedents);
  }
}

void IdentityReader::finish(const std::vector<NodeId>& words) {
  if (!open_.empty()) {
    const Part& part = parts_[open_.front()];
    throw Error({document_->source.file, part.line},
                fmt::format("the markable {} opens here and is never closed", quote(part.id)),
                std::string(cure));
  }
  std::unordered_map<std::string_view, std::pair<std::vector<NodeRange>, std::size_t>> markables;
  for (const Part& part : parts_) {
    auto& [nodes, line] = markables[part.id];
    nodes.push_back(part.nodes);
    line = part.line;
  }
  Overlap overlap("mentions", document_->source.file);
  for (const auto& [id, markable] : markables) {
    overlap.add(markable.first, markable.second);
  }
  overlap.check();

  for (const Part& part : parts_) {
    add_part(part, words);
  }
  add_split_antecedents();
  document_->add_layer(layer::mentions);
  document_->add_layer(layer::entities);
  tidy_entities(*document_);
}

}  // namespace rimando::formats::ua
