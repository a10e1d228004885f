#include "common/formats/chain_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include <utility>
#include "common/formats/limits.hpp"
#include "common/formats/strings.hpp"

namespace rimando::formats {

MentionId ChainBuilder::open(const BracketEnd& bracket) {
  count(bracket);
  const auto [found, added] = entities_.try_emplace(std::string(bracket.entity),
                                                    static_cast<std::uint32_t>(pending_.size()));
  const std::uint32_t entity = found->second;
  if (added) {
    document_->entities.push_back({.id = found->first});
    pending_.emplace_back();
  }
  Pending& pending = pending_[entity];
  OpenPart part{.mention = static_cast<MentionId>(document_->mentions.size()),
                .begin = bracket.node,
                .line = bracket.line,
                .rank = bracket.rank,
                .part = bracket.part,
                .parts = bracket.parts};
  if (bracket.part == 1) {
    document_->mentions.emplace_back();
    document_->entities[entity].mentions.push_back(part.mention);
    entity_of_.push_back(entity);
  } else {
    const auto earlier = std::ranges::find_if(
        pending.unfinished.rbegin(), pending.unfinished.rend(), [&](const auto& other) {
          return other.part + 1 == bracket.part && other.parts == bracket.parts;
        });
    if (earlier == pending.unfinished.rend()) {
      fail(bracket.line,
           fmt::format("part {}/{} of a mention of {} follows no part {}", bracket.part,
                       bracket.parts, quote(bracket.entity), bracket.part - 1),
           "number the parts in order");
    }
    part.mention = earlier->mention;
    pending.unfinished.erase(std::next(earlier).base());
  }
  if (bracket.part < bracket.parts) {
    pending.unfinished.push_back(part);
  }
  pending.open.push_back(part);
  return part.mention;
}

void ChainBuilder::count(const BracketEnd& opening) {
  forget_closed_before(opening.node);
  where_.line = opening.line;
  check_parts(opening.parts, where_);
  // A later part takes the place of the gap before it.
  check_overlap(overlap_ += opening.part == 1 ? 1 : 0, "mentions", where_);
}

void ChainBuilder::forget_closed_before(NodeId node) {
  if (std::exchange(node_, node) != node) {
    overlap_ -= std::exchange(closed_, 0);
  }
}

MentionId ChainBuilder::close(const BracketEnd& bracket) {
  const auto fail_to_pair = [&] {
    fail(bracket.line,
         fmt::format("a mention of {} closes here, but none is open", quote(bracket.entity)),
         "add its opening bracket, or remove this one");
  };
  const auto entity = find_entity(bracket.entity);
  if (!entity) {
    fail_to_pair();
  }
  std::vector<OpenPart>& open = pending_[*entity].open;
  const auto found = std::ranges::find_if(open.rbegin(), open.rend(), [&](const OpenPart& part) {
    return part.part == bracket.part && part.parts == bracket.parts;
  });
  if (found == open.rend()) {
    fail_to_pair();
  }
  const OpenPart part = *found;
  open.erase(std::next(found).base());
  forget_closed_before(bracket.node);
  closed_ += part.part == part.parts ? 1 : 0;

  Mention& mention = document_->mentions[part.mention];
  mention.nodes.reserve(mention.nodes.size() + bracket.node + 1 - part.begin);
  for (NodeId node = part.begin; node <= bracket.node; ++node) {
    mention.nodes.push_back(node);
  }
  if (part.parts > 1) {
    std::ranges::sort(mention.nodes);
    mention.nodes.erase(std::ranges::unique(mention.nodes).begin(), mention.nodes.end());
  }
  mention.residue += std::to_string(part.rank) + ' ' + std::to_string(bracket.rank) + ' ';
  return part.mention;
}

std::optional<std::uint32_t> ChainBuilder::find_entity(std::string_view id) const {
  const auto found = entities_.find(std::string(id));
  return found == entities_.end() ? std::nullopt : std::optional(found->second);
}

void ChainBuilder::check_closed() const {
  for (std::size_t entity = 0; entity < pending_.size(); ++entity) {
    const Pending& pending = pending_[entity];
    const std::string& id = document_->entities[entity].id;
    if (!pending.open.empty()) {
      fail(pending.open.front().line,
           fmt::format("a mention of {} opens here and is never closed", quote(id)),
           "add its closing bracket");
    }
    if (!pending.unfinished.empty()) {
      const OpenPart& last = pending.unfinished.front();
      fail(last.line,
           fmt::format("a mention of {} lacks part {}/{}", quote(id), last.part + 1, last.parts),
           "add that part");
    }
  }
}

void ChainBuilder::fail(std::size_t line, const std::string& cause, const std::string& fix) const {
  throw Error({.file = document_->source.file, .line = line}, cause, fix);
}

}  // namespace rimando::formats
