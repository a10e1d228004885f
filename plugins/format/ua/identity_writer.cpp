#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/formats/strings.hpp"
#include "ua.hpp"

namespace rimando::formats::ua {
namespace {

/// Consecutive nodes of a markable, from `first` to `last`.
struct Run {
  NodeId first;
  NodeId last;
  std::string attributes;
};

std::string as_value(std::string_view text) {
  std::string value = without_spaces(text, '_');
  std::ranges::replace_if(
      value, [](char byte) { return std::string_view("|(),").find(byte) != std::string::npos; },
      '_');
  return value;
}

class RunFinder {
 public:
  RunFinder(const Document& document, Losses& losses)
      : document_(&document),
        losses_(&losses),
        is_own_(has_own_entities(document, name)),
        plurals_(document.entities.size()) {
    std::uint32_t count = 0;
    for (const Node& node : document.nodes) {
      numbers_.push_back(is_numbered(node) ? ++count : 0);
    }
    for (std::uint32_t plural = 0; plural < document.entities.size(); ++plural) {
      for (const std::uint32_t member : document.entities[plural].split_antecedents) {
        plurals_[member] += (plurals_[member].empty() ? "|ElementOf=" : ",") + entity_id(plural);
      }
    }
  }

  /// In reading order.
  std::vector<Run> find() {
    for (std::uint32_t entity = 0; entity < document_->entities.size(); ++entity) {
      for (const MentionId mention : document_->entities[entity].mentions) {
        add_runs(document_->mentions[mention], attributes_of(mention, entity));
      }
    }
    for (const Annotation& markable : document_->annotations_of(non_referring)) {
      if (is_own_) {
        add_runs(make_mention(markable.nodes), markable.label);
      } else {
        losses_->add(*document_, "non-referring markables left out");
      }
    }
    std::ranges::stable_sort(runs_, {},
                             [](const Run& run) { return std::tuple(run.first, ~run.last); });
    return std::move(runs_);
  }

 private:
  [[nodiscard]] std::string entity_id(std::uint32_t entity) const {
    return is_own_ ? document_->entities[entity].id : std::to_string(entity + 1);
  }

  [[nodiscard]] std::string attributes_of(MentionId id, std::uint32_t entity_index) const {
    const Mention& mention = document_->mentions[id];
    const Entity& entity = document_->entities[entity_index];
    const bool is_first = id == entity.mentions.front();
    std::string text = fmt::format("EntityID={}|MarkableID=", entity_id(entity_index));
    text += is_own_ ? nth_field(mention.residue, 0) : fmt::format("markable_{}", id + 1);
    if (mention.head != no_node && numbers_[mention.head] > 0) {
      text += fmt::format("|Min={}", numbers_[mention.head]);
    }
    if (mention.kind != MentionKind::unknown) {
      text += fmt::format("|Kind={}", to_string(mention.kind));
    }
    if (is_first) {
      text += entity.type.empty() ? "" : "|EntityType=" + as_value(entity.type);
      text += plurals_[entity_index];
    }
    const std::string_view novelty = is_first ? "|SemType=dn" : "|SemType=do";
    return text += is_own_ ? nth_field(mention.residue, 1) : novelty;
  }

  /// The reference scorer takes an empty node alone, or between two words.
  void add_runs(const Mention& mention, const std::string& attributes) {
    const auto is_word = [&](NodeId node) { return numbers_[node] > 0; };
    if (std::ranges::none_of(mention.nodes, is_word)) {
      for (const NodeId node : mention.nodes) {
        runs_.push_back({node, node, attributes});
      }
      return;
    }
    for (const NodeRange part : parts(mention)) {
      NodeRange words = part;
      while (!words.empty() && !is_word(words.begin)) {
        ++words.begin;
      }
      while (!words.empty() && !is_word(words.end - 1)) {
        --words.end;
      }
      losses_->add(*document_, "empty nodes taken off the edges of mentions",
                   part.size() - words.size());
      if (!words.empty()) {
        runs_.push_back({words.begin, words.end - 1, attributes});
      }
    }
  }

  const Document* document_;
  Losses* losses_;
  bool is_own_;
  /// Each entity's ElementOf.
  std::vector<std::string> plurals_;
  /// From 1 through the document, and 0 for an empty node.
  std::vector<std::uint32_t> numbers_;
  std::vector<Run> runs_;
};

}  // namespace

/// Brackets close in the reverse of their order. So a run that crosses the end of another closes
/// with it, and goes on from the next word as a further part of its markable.
std::vector<std::string> identity_cells(const Document& document, Losses& losses) {
  const std::vector<Run> runs = RunFinder(document, losses).find();
  std::vector<std::string> cells(document.nodes.size());
  std::vector<std::uint32_t> endings(document.nodes.size());
  std::vector<const Run*> open;
  std::vector<const Run*> interrupted;
  auto next = runs.begin();
  for (NodeId node = 0; node < cells.size(); ++node) {
    std::string& cell = cells[node];
    std::vector<const Run*> starting;
    if (is_numbered(document.nodes[node])) {
      starting.swap(interrupted);
    }
    for (; endings[node] > 0; open.pop_back()) {
      cell += ')';
      --endings[open.back()->last];
      if (open.back()->last != node) {
        interrupted.push_back(open.back());
      }
    }
    for (; next != runs.end() && next->first == node; ++next) {
      starting.push_back(&*next);
    }
    std::ranges::stable_sort(starting, std::greater(), &Run::last);
    for (const Run* run : starting) {
      cell += '(' + run->attributes;
      if (run->last == node) {
        cell += ')';
      } else {
        open.push_back(run);
        ++endings[run->last];
      }
    }
  }
  return cells;
}

}  // namespace rimando::formats::ua
