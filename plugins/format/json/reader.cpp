#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <map>
#include <optional>
#include <utility>

#include "common/formats/json_values.hpp"
#include "common/formats/limits.hpp"
#include "common/formats/provisional_nodes.hpp"
#include "common/formats/strings.hpp"
#include "common/formats/text_offsets.hpp"
#include "json.hpp"
#include "rimando/rewriter.hpp"

namespace rimando::formats::json {
namespace {

/// Null when the key is absent.
const Value& member(const Value& object, const char* key) {
  static const Value null;
  const auto found = object.find(key);
  return found == object.end() ? null : *found;
}

class Parser {
 public:
  explicit Parser(const Location& start)
      : document_{.source = {start.file, start.line}, .format = std::string(name)} {
    document_.id = to_string(document_.source);
  }

  Document parse(const Value& object, bool is_tolerant) {
    read_envelope(object);
    if (!member(object, "text").is_string()) {
      fail("the object needs the key \"text\", with a string",
           R"(write {"id": "a", "text": "Anna entrò."})");
    }
    document_.text = string(object, "text");
    if (document_.text.find('\0') != std::string::npos) {
      fail("the text holds the character U+0000", "remove it");
    }
    if (!member(object, "known_entities").is_null()) {
      read_known(member(object, "known_entities"));
    }
    const Value& entities = member(object, "entities");
    const auto is_chain = [](const Value& item) {
      return item.is_object() && item.contains("mentions");
    };
    if (is_tolerant && !entities.is_null() &&
        !(entities.is_array() && std::ranges::all_of(entities, is_chain))) {
      // Another program's, such as a name tagger's.
      document_.residue += ", \"input_entities\": " + entities.dump();
    } else if (!entities.is_null()) {
      read_entities(objects(object, "entities"));
    }
    read_edits(object);
    return std::move(document_);
  }

  /// After `parse` has thrown, or in its place.
  Document failed(const Error& error) {
    return {.id = document_.id,
            .source = document_.source,
            .format = document_.format,
            .residue = document_.residue,
            .error = error.what()};
  }

 private:
  /// A mention before there are nodes.
  struct Spans {
    std::vector<ByteRange> parts;
    ByteRange verb_group;
    ByteRange head;
  };

  [[noreturn]] void fail(const std::string& cause, const std::string& fix = {}) const {
    throw Error(document_.source, cause, fix);
  }

  [[nodiscard]] std::string string(const Value& object, const char* key) const {
    const Value& value = member(object, key);
    if (!value.is_null() && !value.is_string()) {
      fail(fmt::format("\"{}\" must be a string", key));
    }
    return value.is_null() ? "" : value.get<std::string>();
  }

  [[nodiscard]] const Value& objects(const Value& object, const char* key) const {
    const Value& list = member(object, key);
    if (!list.is_array() || !std::ranges::all_of(list, &Value::is_object)) {
      fail(fmt::format("\"{}\" must be a list of objects", key));
    }
    return list;
  }

  void read_envelope(const Value& object) {
    const Value& id = member(object, "id");
    if (!id.is_null()) {
      document_.id = id.is_string() ? string(object, "id") : id.dump();
    }
    document_.genre = member(object, "genre").is_string() ? string(object, "genre") : "";
    document_.residue = id.is_null() || id.is_string() ? "" : std::string(1, bare_id_mark);
    document_.residue += unknown_members(
        object, {"id", "text", "entities", document_.genre.empty() ? "id" : "genre"});
  }

  /// They count only if they give the resolved text, since the keys may be another program's.
  void read_edits(const Value& object) {
    if (!member(object, "edits").is_array() || !member(object, "resolved").is_string()) {
      return;
    }
    const TextOffsets offsets(document_.text);
    for (const Value& edit : member(object, "edits")) {
      const auto offset = [&](const char* key) {
        return member(edit, key).is_number_unsigned() ? member(edit, key).get<std::uint32_t>()
                                                      : UINT32_MAX;
      };
      const std::optional<ByteRange> range = offsets.to_bytes(offset("start"), offset("end"));
      if (range && member(edit, "replacement").is_string()) {
        document_.edits.push_back({*range, string(edit, "replacement")});
      }
    }
    if (resolved_text(document_) == string(object, "resolved")) {
      document_.add_layer(edits_layer);
    } else {
      document_.edits.clear();
    }
  }

  void read_known(const Value& list) {
    if (!list.is_array()) {
      fail("\"known_entities\" must be a list");
    }
    for (const Value& item : list) {
      const Value object = item.is_object() ? item : Value{{"name", item}};
      const std::string unknown = unknown_members(object, {"name", "aliases", "gender", "type"});
      const std::string gender = string(object, "gender");
      const std::optional<Gender> parsed = parse_gender(gender.empty() ? "unknown" : gender);
      if (!unknown.empty() || !parsed) {
        fail(fmt::format("{} is no known entity", quote(item.dump())),
             "give a name, and any of aliases, type and gender (masculine, feminine or neuter)");
      }
      KnownEntity entity{
          .name = string(object, "name"), .gender = *parsed, .type = string(object, "type")};
      for (const Value& alias : member(object, "aliases")) {
        if (!alias.is_string()) {
          fail("\"aliases\" must be a list of strings");
        }
        entity.aliases.push_back(alias.get<std::string>());
      }
      document_.known.push_back(std::move(entity));
    }
  }

  /// What `resolve` adds to a mention. Another program's keys of these names stay as they are.
  bool read_description(const Value& object, Mention& mention) {
    const auto text = [&](const char* key) {
      return member(object, key).is_string() ? string(object, key) : "";
    };
    const std::optional<Gender> gender = parse_gender(text("gender"));
    const std::optional<Number> number = parse_number(text("number"));
    const Value& confidence = member(object, "confidence");
    if (!gender || !number || !confidence.is_number() || confidence < 0 || confidence > 1 ||
        !member(object, "head").is_object()) {
      return false;
    }
    spans_.back().head = read_span(member(object, "head"));
    mention.gender = *gender;
    mention.number = *number;
    mention.confidence = confidence.get<float>();
    return true;
  }

  ByteRange read_span(const Value& object) {
    const auto offset = [&](const char* key) {
      const Value& value = member(object, key);
      const double number = value.is_number() ? value.get<double>() : -1;
      if (number < 0 || number > offsets_->size() || number != static_cast<std::uint32_t>(number)) {
        fail(fmt::format("a mention's \"{}\" is {}, but must be a whole number from 0 to {}", key,
                         value.is_null() ? "missing" : quote(value.dump()), offsets_->size()),
             "count Unicode code points, with the end exclusive");
      }
      return offsets_->to_byte(static_cast<std::uint32_t>(number)).value_or(0);
    };
    const ByteRange span{offset("start"), offset("end")};
    if (span.end <= span.begin) {
      fail(fmt::format("the mention at {} does not end after its start",
                       member(object, "start").dump()),
           "the end is exclusive, and a zero spans its verb");
    }
    edges_.push_back(span);
    return span;
  }

  void read_mention(const Value& object) {
    const ByteRange whole = read_span(object);
    Spans& spans = spans_.emplace_back();
    if (member(object, "parts").is_null() || objects(object, "parts").empty()) {
      spans.parts = {whole};
      if (const std::string text = string(object, "text");
          !text.empty() && text != document_.slice(whole)) {
        fail(
            fmt::format("the mention at {} has the text {}, but its offsets give {}",
                        member(object, "start").dump(), quote(text), quote(document_.slice(whole))),
            "count Unicode code points, not bytes or UTF-16 units, with the end exclusive");
      }
    } else {
      for (const Value& part : member(object, "parts")) {
        spans.parts.push_back(read_span(part));
      }
    }
    if (const Value& group = member(object, "verb_group"); !group.is_null()) {
      spans.verb_group = read_span(group);
    }
    Mention& mention = document_.mentions.emplace_back();
    if (const std::string kind = string(object, "kind"); !kind.empty()) {
      mention.kind = parse_mention_kind(kind).value_or(MentionKind::unknown);
      if (mention.kind == MentionKind::unknown) {
        fail(fmt::format("{} is no kind of mention", quote(kind)),
             "write name, nominal, pronoun, zero or other");
      }
    }
    mention.residue =
        read_description(object, mention)
            ? unknown_members(object, {"start", "end", "text", "kind", "parts", "verb_group",
                                       "head", "gender", "number", "confidence"})
            : unknown_members(object, {"start", "end", "text", "kind", "parts", "verb_group"});
  }

  void read_entities(const Value& list) {
    offsets_.emplace(document_.text);
    std::map<std::string, std::uint32_t> indices;
    for (const Value& object : list) {
      const auto index = static_cast<std::uint32_t>(document_.entities.size());
      const Value& id = member(object, "id");
      indices.emplace(id.dump(), index);
      const bool has_name = member(object, "name").is_string() || member(object, "name").is_null();
      Entity entity{
          .id = id.is_string() ? string(object, "id") : id.dump(),
          .type = string(object, "type") == "unknown" ? "" : string(object, "type"),
          .residue = unknown_members(
              object, {"id", "mentions", "type", "split_antecedents", has_name ? "name" : "id"}),
          .name = has_name ? string(object, "name") : ""};
      if (id.is_null()) {
        entity.id = std::to_string(index);
      }
      for (const Value& mention : objects(object, "mentions")) {
        entity.mentions.push_back(static_cast<MentionId>(document_.mentions.size()));
        read_mention(mention);
      }
      document_.entities.push_back(std::move(entity));
    }
    for (std::size_t index = 0; index < list.size(); ++index) {
      for (const Value& id : member(list[index], "split_antecedents")) {
        const auto found = indices.find(id.dump());
        if (found == indices.end() || found->second == index) {
          fail(fmt::format("\"split_antecedents\" names {}, which is no other entity's id",
                           quote(id.dump())));
        }
        document_.entities[index].split_antecedents.push_back(found->second);
      }
    }
    anchor_mentions();
  }

  void anchor_mentions() {
    Overlap overlap("mentions", document_.source.file);
    for (const Spans& spans : spans_) {
      overlap.add(spans.parts, document_.source.line);
    }
    overlap.check();

    add_provisional_nodes(document_, edges_);
    for (std::size_t id = 0; id < spans_.size(); ++id) {
      Mention& mention = document_.mentions[id];
      for (const ByteRange part : spans_[id].parts) {
        const NodeRange nodes = nodes_within(document_, part);
        if (nodes.empty()) {
          fail(fmt::format("the mention at {} holds only white space",
                           offsets_->from_byte(part.begin)));
        }
        for (NodeId node = nodes.begin; node < nodes.end; ++node) {
          mention.nodes.push_back(node);
        }
      }
      std::ranges::sort(mention.nodes);
      mention.nodes.erase(std::ranges::unique(mention.nodes).begin(), mention.nodes.end());
      mention.verb_group = nodes_within(document_, spans_[id].verb_group);
      const NodeRange head = nodes_within(document_, spans_[id].head);
      if (!head.empty() && std::ranges::binary_search(mention.nodes, head.begin)) {
        mention.head = head.begin;
      }
    }
    document_.add_layer(layer::mentions);
    document_.add_layer(layer::entities);
    tidy_entities(document_);
  }

  Document document_;
  std::optional<TextOffsets> offsets_;
  std::vector<Spans> spans_;
  std::vector<ByteRange> edges_;
};

}  // namespace

std::string unknown_members(const Value& object, std::initializer_list<std::string_view> known) {
  std::string members;
  for (const auto& [key, value] : object.items()) {
    if (std::ranges::count(known, key) == 0) {
      members += fmt::format(", {}: {}", Value(key).dump(), value.dump());
    }
  }
  return members;
}

Document parse_document(std::string_view object, const Location& start, bool is_tolerant) {
  Parser parser(start);
  try {
    return parser.parse(parse_value(object, start), is_tolerant);
  } catch (const Error& error) {
    if (!is_tolerant) {
      throw;
    }
    return parser.failed(error);
  }
}

}  // namespace rimando::formats::json
