#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "common/formats/backslashes.hpp"
#include "common/formats/left_out.hpp"
#include "common/formats/strings.hpp"
#include "rimando/unicode.hpp"
#include "webanno.hpp"

namespace rimando::formats::webanno {
namespace {

/// The annotations that are stacked in a cell.
Fields items_of(const Unit& unit, std::size_t column) {
  const std::string_view cell = trim(nth_field(unit.cells, column, '\t'));
  Fields items;
  if (cell.empty() || cell == "_") {
    return items;
  }
  std::size_t begin = 0;
  for (std::size_t at = 0; at < cell.size(); at += cell[at] == '\\' ? 2 : 1) {
    if (cell[at] == '|') {
      items.push_back(cell.substr(begin, at - begin));
      begin = at + 1;
    }
  }
  items.push_back(cell.substr(begin));
  return items;
}

/// "person[3]" as "person" and "3".
struct Tied {
  std::string_view value;
  std::string_view tie;

  explicit Tied(std::string_view item) : value(item) {
    const std::size_t open = item.rfind('[');
    if (item.ends_with(']') && !item.ends_with("\\]") && open != std::string_view::npos) {
      value = item.substr(0, open);
      tie = item.substr(open + 1, item.size() - open - 2);
    }
  }

  [[nodiscard]] std::string plain() const { return value == "*" ? "" : without_backslashes(value); }
};

/// "coref->3-2", the second link of chain 3.
struct Link {
  std::string_view relation;
  std::uint32_t chain;
  std::uint32_t place;

  static std::optional<Link> parse(std::string_view item) {
    const std::size_t arrow = item.rfind("->");
    std::string_view numbers = arrow == std::string_view::npos ? "" : item.substr(arrow + 2);
    const auto chain = to_number(take(numbers, '-'));
    const auto place = to_number(numbers);
    return chain && place ? std::optional(Link{item.substr(0, arrow), *chain, *place})
                          : std::nullopt;
  }
};

bool is_coreference_relation(const Layer& layer) {
  const std::string lower = unicode::lowercase(layer.name.substr(layer.name.rfind('.') + 1));
  return layer.shape == Layer::Shape::relation && !layer.features.empty() &&
         (lower.find("coref") != std::string::npos || lower.find("anaphor") != std::string::npos);
}

class MarkFinder {
 public:
  MarkFinder(const std::vector<Unit>& units, std::string file)
      : units_(&units), file_(std::move(file)) {}

  StandOff take_marks() { return std::move(marks_); }

  void read_chains(const Layer& layer) {
    if (layer.features.size() != 2) {
      throw Error({file_, layer.line}, "a chain layer needs two features",
                  "end the line with |referenceType|referenceRelation");
    }
    std::map<std::pair<std::uint32_t, std::uint32_t>, MentionId> known;
    for (const Unit& unit : *units_) {
      // Files exist whose columns are not in the order of their header.
      Fields types = items_of(unit, layer.column);
      Fields links = items_of(unit, layer.column + 1);
      if (links.empty() || !Link::parse(links.front())) {
        std::swap(types, links);
      }
      types.resize(std::max(types.size(), links.size()), "*");
      links.resize(types.size());
      for (std::size_t index = 0; index < links.size(); ++index) {
        const std::optional<Link> link = Link::parse(links[index]);
        if (!link) {
          throw Error({file_, unit.line},
                      fmt::format("{} is no link of a chain", quote(links[index])),
                      R"(write "*->3-2" for the second mention of chain 3)");
        }
        const auto [found, is_new] = known.try_emplace({link->chain, link->place});
        if (is_new) {
          found->second = add_link(unit, Tied(types[index]), *link);
        } else {
          extend(found->second, unit);
        }
      }
    }
    for (const auto& [link, mention] : known) {
      marks_.join(known.lower_bound({link.first, 0})->second, mention);
    }
  }

  void read_spans(const Layer& layer) {
    std::unordered_map<std::string_view, MentionId> tied;
    for (const Unit& unit : *units_) {
      for (const std::string_view item : items_of(unit, layer.column)) {
        const Tied span(item);
        auto found = tied.find(span.tie);
        if (found == tied.end() || span.tie.empty()) {
          found = tied.insert_or_assign(span.tie, add(unit)).first;
          marks_[found->second].entity_type = span.plain();
        } else {
          extend(found->second, unit);
        }
        // A relation may leave out the number of a span that is alone on its token.
        spans_.emplace(address(layer, unit.id, span.tie), found->second);
        spans_.emplace(address(layer, unit.id, "0"), found->second);
      }
    }
  }

  /// A relation stands in the row of its target, and its last column names its source.
  void read_relations(const Layer& layer, const Layer& base) {
    for (const Unit& unit : *units_) {
      const Fields sources = items_of(unit, layer.column + layer.features.size() - 1);
      Fields labels = layer.features.size() > 1 ? items_of(unit, layer.column) : Fields();
      labels.resize(sources.size(), "*");
      for (std::size_t index = 0; index < sources.size(); ++index) {
        const Tied source(sources[index]);
        const MentionId from = find(base, source.value, nth_field(source.tie, 0, '_'), unit);
        const MentionId to = find(base, unit.id, nth_field(source.tie, 1, '_'), unit);
        const std::string label = Tied(labels[index]).plain();
        if (meaning_of(label) == LinkMeaning::split_antecedent) {
          marks_.add_split_antecedent(from, to);
        } else if (unicode::lowercase(label).starts_with("bridg")) {
          warn_of_unread({file_, unit.line}, "bridging relations");
        } else {
          marks_.join(from, to);
        }
      }
    }
  }

 private:
  static std::string address(const Layer& layer, std::string_view unit, std::string_view tie) {
    return fmt::format("{} {} {}", layer.column, unit, tie.empty() ? "0" : tie);
  }

  [[nodiscard]] MentionId find(const Layer& layer, std::string_view id, std::string_view tie,
                               const Unit& row) const {
    const auto found = spans_.find(address(layer, id, tie));
    if (found == spans_.end()) {
      throw Error({file_, row.line},
                  fmt::format("this relation needs a span on the token {}, which has no such span",
                              quote(id)),
                  "add the span, or remove the relation");
    }
    return found->second;
  }

  /// An annotation of no width stands for something unwritten.
  MentionId add(const Unit& unit) {
    const bool is_zero = unit.span.size() == 0;
    return marks_.add({.parts = {is_zero ? unit.token : unit.span},
                       .mention = {.kind = is_zero ? MentionKind::zero : MentionKind::unknown},
                       .line = unit.line});
  }

  MentionId add_link(const Unit& unit, const Tied& type, const Link& link) {
    const MentionId id = add(unit);
    Mention& mention = marks_[id].mention;
    mention.kind = parse_mention_kind(type.value).value_or(mention.kind);
    mention.residue = std::string(type.value) + residue_separator + std::string(link.relation);
    return id;
  }

  /// The latest unit sets the end even when it is earlier, since a token repeats the annotations
  /// of its first part.
  void extend(MentionId id, const Unit& unit) {
    ByteRange& span = marks_[id].parts.front();
    span.end = unit.span.end > span.begin ? unit.span.end : span.end;
  }

  const std::vector<Unit>* units_;
  std::string file_;
  StandOff marks_;
  std::unordered_map<std::string, MentionId> spans_;
};

}  // namespace

StandOff find_marks(const std::vector<Layer>& layers, const std::vector<Unit>& units,
                    const std::string& file) {
  MarkFinder finder(units, file);
  std::set<const Layer*> used;
  for (const Layer& layer : layers) {
    if (layer.shape == Layer::Shape::chain) {
      finder.read_chains(layer);
      used.insert(&layer);
    } else if (is_coreference_relation(layer)) {
      const auto base = std::ranges::find_if(layers, [&](const Layer& other) {
        return other.shape == Layer::Shape::span && "BT_" + other.name == layer.features.back();
      });
      if (base == layers.end()) {
        throw Error({file, layer.line}, "this relation layer names no span layer of the file",
                    "end the line with |BT_ and the name of the layer that it links");
      }
      if (used.insert(&*base).second) {
        finder.read_spans(*base);
      }
      finder.read_relations(layer, *base);
      used.insert(&layer);
    }
  }
  for (const Layer& layer : layers) {
    if (!used.contains(&layer)) {
      warn_of_unread({file, layer.line},
                     "the layer " + quote(layer.name.substr(layer.name.rfind('.') + 1)));
    }
  }
  return finder.take_marks();
}

}  // namespace rimando::formats::webanno
