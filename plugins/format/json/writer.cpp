#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "common/formats/json_values.hpp"
#include "common/formats/nested_spans.hpp"
#include "common/formats/text_offsets.hpp"
#include "json.hpp"

namespace rimando::formats::json {
namespace {

bool has_bare_id(const Document& document) {
  return document.format == name && document.residue.starts_with(bare_id_mark);
}

std::string id_of(const Document& document) {
  return has_bare_id(document) ? document.id : to_json(document.id);
}

/// The keys that came with the document, less those that the writer sets itself.
std::string passed_through(const Document& document, std::initializer_list<const char*> replaced) {
  std::string members =
      document.format == name ? document.residue.substr(has_bare_id(document) ? 1 : 0) : "";
  const auto may_be_there = [&](const char* key) { return members.find(key) != std::string::npos; };
  if (std::ranges::none_of(replaced, may_be_there)) {
    return members;
  }
  auto object = nlohmann::ordered_json::parse('{' + members.substr(1) + '}');
  std::ranges::for_each(replaced, [&](const char* key) { object.erase(key); });
  return unknown_members(object, {});
}

/// Writes straight to a string, since a tree of a novel's mentions would take far more memory.
class DocumentWriter {
 public:
  explicit DocumentWriter(const Document& document)
      : document_(&document), offsets_(document.text) {}

  std::string write(bool with_edits) {
    out_ = fmt::format(R"({{"id": {}, "text": {}, "entities": [)", id_of(*document_),
                       to_json(document_->text));
    for (std::size_t index = 0; index < document_->entities.size(); ++index) {
      out_ += index == 0 ? "" : ", ";
      write_entity(index);
    }
    out_ += ']';
    write_string("genre", document_->genre);
    if (with_edits) {
      write_edits();
    }
    out_ += with_edits ? passed_through(*document_, {"resolved", "edits"})
                       : passed_through(*document_, {});
    out_ += "}\n";
    return std::move(out_);
  }

 private:
  void write_string(std::string_view key, std::string_view value) {
    if (!value.empty()) {
      out_ += fmt::format(R"(, "{}": {})", key, to_json(value));
    }
  }

  void close_object(std::string_view residue) {
    (out_ += document_->format == name ? residue : "") += '}';
  }

  [[nodiscard]] std::string span_members(ByteRange span) const {
    return fmt::format(R"("start": {}, "end": {})", offsets_.from_byte(span.begin),
                       offsets_.from_byte(span.end));
  }

  [[nodiscard]] std::string slice_members(ByteRange span) const {
    return fmt::format(R"({}, "text": {})", span_members(span), to_json(document_->slice(span)));
  }

  void write_edits() {
    out_ += fmt::format(R"(, "resolved": {}, "edits": [)", to_json(resolved_text(*document_)));
    std::string_view comma;
    for (const Edit& edit : document_->edits) {
      out_ += fmt::format(R"({}{{{}, "replacement": {}}})", std::exchange(comma, ", "),
                          slice_members(edit.range), to_json(edit.replacement));
    }
    out_ += ']';
  }

  void write_description(const Mention& mention, float confidence) {
    const NodeId head = visible_word(*document_, mention);
    out_ += fmt::format(R"(, "head": {{{}}}, "gender": "{}", "number": "{}", "confidence": {:.3f})",
                        slice_members(document_->nodes[head].span), to_string(mention.gender),
                        to_string(mention.number), confidence);
    if (document_->has(layer::words)) {
      out_ += fmt::format(R"(, "sentence": {})", document_->nodes[head].sentence);
    }
  }

  void write_entity(std::size_t index) {
    const Entity& entity = document_->entities[index];
    out_ += fmt::format(R"({{"id": {}, "mentions": [)", index);
    std::string_view comma;
    for (const MentionId mention : entity.mentions) {
      out_ += std::exchange(comma, ", ");
      write_mention(document_->mentions[mention]);
    }
    out_ += ']';
    const bool is_described =
        !entity.mentions.empty() && document_->mentions[entity.mentions.front()].confidence;
    write_string("name", entity.name);
    out_ += is_described && entity.name.empty() ? R"(, "name": null)" : "";
    write_string("type", is_described && entity.type.empty() ? "unknown" : entity.type);
    if (!entity.split_antecedents.empty()) {
      out_ +=
          fmt::format(R"(, "split_antecedents": [{}])", fmt::join(entity.split_antecedents, ", "));
    }
    close_object(entity.residue);
  }

  void write_mention(const Mention& mention) {
    out_ += '{' + slice_members(extent(*document_, mention));
    // Read back as "other", a kind that the corpus left open would no longer match any other.
    if (const MentionKind kind = shown_kind(*document_, mention);
        kind != MentionKind::unknown || mention.confidence) {
      out_ += fmt::format(R"(, "kind": "{}")", to_string(kind));
    }
    if (const std::vector<std::string> spans = part_members(mention); spans.size() > 1) {
      out_ += fmt::format(R"(, "parts": [{{{}}}])", fmt::join(spans, "}, {"));
    }
    if (!mention.verb_group.empty()) {
      out_ += fmt::format(R"(, "verb_group": {{{}}})",
                          span_members(extent(*document_, make_mention(mention.verb_group))));
    }
    if (mention.confidence) {
      write_description(mention, *mention.confidence);
    }
    close_object(mention.residue);
  }

  [[nodiscard]] std::vector<std::string> part_members(const Mention& mention) const {
    const std::vector<ByteRange> spans = written_parts(*document_, mention);
    std::vector<std::string> members(spans.size());
    std::ranges::transform(spans, members.begin(),
                           [&](ByteRange span) { return span_members(span); });
    return members;
  }

  const Document* document_;
  TextOffsets offsets_;
  std::string out_;
};

}  // namespace

std::string write_document(const Document& document, bool with_edits) {
  return DocumentWriter(document).write(with_edits);
}

std::string write_failure(const Document& record) {
  return fmt::format("{{\"id\": {}, \"error\": {}, \"line\": {}{}}}\n", id_of(record),
                     to_json(record.error), record.source.line,
                     passed_through(record, {"error", "line"}));
}

}  // namespace rimando::formats::json
