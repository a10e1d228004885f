#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "brackets.hpp"
#include "common/formats/limits.hpp"
#include "common/formats/provisional_nodes.hpp"
#include "common/formats/strings.hpp"
#include "rimando/unicode.hpp"

namespace rimando::formats::brackets {
namespace {

/// Reads one document, a line at a time.
class Parser {
 public:
  Parser(std::string_view id, const Location& start)
      : document_{.id = std::string(id), .source = start, .format = std::string(name)} {}

  void read_line(std::string_view line, std::size_t number) {
    line_ = line;
    number_ = number;
    counted_ = 0;
    column_ = 1;
    if (has_mark(line, genre_mark)) {
      if (!document_.text.empty() || !document_.genre.empty()) {
        fail(place(0), R"("#genre" must come just after "#doc")",
             "move it there, or write \\# if it is text");
      }
      document_.genre = trim(line.substr(genre_mark.size()));
      return;
    }
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (line[at] == '\\') {
        read_escape(at++);
      } else if (line[at] == '[') {
        open_.push_back(spans_.size());
        check_overlap(open_.size(), "mentions", {document_.source.file, number});
        spans_.push_back({text_size(), text_size()});
        places_.push_back(place(at));
        document_.mentions.emplace_back();
      } else if (line[at] == '|' || line[at] == ']') {
        at = read_closing(at);
      } else {
        document_.text += line[at];
      }
    }
    if (!trim(line).empty()) {
      filled_size_ = document_.text.size();
    }
    document_.text += '\n';
    check_document_size(document_.text.size(), document_.source);
  }

  Document finish() {
    if (!open_.empty()) {
      fail(places_[open_.back()], "this bracket is never closed",
           "end the mention with ], or write \\[ if it is text");
    }
    document_.text.resize(filled_size_);
    add_provisional_nodes(document_, spans_);
    for (std::size_t id = 0; id < spans_.size(); ++id) {
      const NodeRange nodes = nodes_within(document_, spans_[id]);
      if (nodes.empty()) {
        fail(places_[id], "this mention has no text",
             "mark a dropped subject on its verb, as in [Sorrideva|anna|zero]");
      }
      document_.mentions[id] = make_mention(nodes, no_node, document_.mentions[id].kind);
    }
    document_.add_layer(layer::mentions);
    document_.add_layer(layer::entities);
    tidy_entities(document_);
    return std::move(document_);
  }

 private:
  struct Place {
    std::size_t line;
    std::size_t column;
  };

  [[noreturn]] void fail(Place where, const std::string& cause, const std::string& fix) const {
    throw Error({document_.source.file, where.line, where.column}, cause, fix);
  }

  [[nodiscard]] std::uint32_t text_size() const {
    return static_cast<std::uint32_t>(document_.text.size());
  }

  /// Offsets must come in ascending order.
  Place place(std::size_t offset) {
    column_ += unicode::count_code_points(line_.substr(counted_, offset - counted_));
    counted_ = offset;
    return {number_, column_};
  }

  void read_escape(std::size_t at) {
    if (at + 1 == line_.size() ||
        std::string_view("[]|\\#").find(line_[at + 1]) == std::string::npos) {
      fail(place(at), "a backslash must come before one of [ ] | \\ #", "write \\\\ if it is text");
    }
    document_.text += line_[at + 1];
  }

  /// Reads "]", "|entity]", "|entity:type]" or either with "|kind", and gives the offset of its
  /// end.
  std::size_t read_closing(std::size_t at) {
    if (open_.empty()) {
      fail(place(at), fmt::format("this {} is in no mention", line_[at]),
           fmt::format("open one with [, or write \\{} if it is text", line_[at]));
    }
    const std::size_t end = line_.find(']', at);
    if (end == std::string_view::npos) {
      fail(place(at), "no ] follows this label", "write [text|entity] or [text|entity|kind]");
    }
    std::string_view kind = line_.substr(at, end - at);
    take(kind, '|');
    std::string_view type = take(kind, '|');
    const bool typed = type.find(':') != std::string_view::npos;
    const std::string_view label = take(type, ':');
    if (!std::ranges::all_of(label, is_label_character) ||
        (end > at && label.empty() && kind.empty() && !typed)) {
      fail(place(at + 1), fmt::format("{} is no entity label", quote(label)),
           "use A-Z, a-z, 0-9, _ and -, and end the mention with ]");
    }
    if (kind.empty() && label == to_string(MentionKind::zero)) {
      fail(place(at + 1), "this dropped subject has no entity",
           "write [verb|entity|zero], or [verb||zero] for a singleton");
    }
    const std::size_t mention = open_.back();
    open_.pop_back();
    spans_[mention].end = text_size();
    if (!kind.empty()) {
      const std::optional<MentionKind> known = parse_mention_kind(kind);
      if (!known) {
        fail(place(end - kind.size()), fmt::format("{} is no kind of mention", quote(kind)),
             "write name, nominal, pronoun, zero or other");
      }
      document_.mentions[mention].kind = *known;
    }
    Entity& entity = entity_for(label);
    entity.mentions.push_back(static_cast<MentionId>(mention));
    if (typed) {
      set_type(entity, type, at + label.size() + 2);
    }
    return end;
  }

  void set_type(Entity& entity, std::string_view type, std::size_t at) {
    if (type.empty() || !std::ranges::all_of(type, is_label_character)) {
      fail(place(at), fmt::format("{} is no type of entity", quote(type)),
           "write one word after the colon, as in [Anna|anna:person]");
    }
    if (!entity.type.empty() && entity.type != type) {
      fail(place(at),
           fmt::format("{} already has the type {}", quote(entity.id), quote(entity.type)),
           "give an entity one type, or use another label");
    }
    entity.type = type;
  }

  Entity& entity_for(std::string_view label) {
    if (label.empty()) {
      return document_.entities.emplace_back();
    }
    const auto [found, added] = labels_.try_emplace(std::string(label), document_.entities.size());
    if (added) {
      document_.entities.push_back({.id = found->first});
    }
    return document_.entities[found->second];
  }

  Document document_;
  /// By mention.
  std::vector<ByteRange> spans_;
  std::vector<Place> places_;
  std::vector<std::size_t> open_;
  std::unordered_map<std::string, std::size_t> labels_;
  /// The text's size without the blank lines at its end.
  std::size_t filled_size_ = 0;
  std::string_view line_;
  std::size_t number_ = 0;
  std::size_t counted_ = 0;
  std::size_t column_ = 1;
};

}  // namespace

void read(Input& input, const DocumentSink& sink) {
  std::optional<Parser> parser;
  for (std::string line; input.read_line(line);) {
    const Location where = input.location();
    if (has_mark(line, document_mark)) {
      if (parser) {
        sink(parser->finish());
      }
      const std::string_view id = trim(std::string_view(line).substr(document_mark.size()));
      if (id.empty()) {
        throw Error(where, "this document has no id", "write \"#doc ID\"");
      }
      parser.emplace(id, where);
    } else if (parser || !trim(line).empty()) {
      if (!parser) {
        parser.emplace(where.file, where);
      }
      parser->read_line(line, where.line);
    }
  }
  if (parser) {
    sink(parser->finish());
  }
}

}  // namespace rimando::formats::brackets
