#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "common/formats/nested_spans.hpp"
#include "json.hpp"

namespace rimando::formats::json {
namespace {

/// An id is a file's name, which need not be UTF-8.
std::string to_json(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Writes straight to a string, since a tree of a novel's mentions would take far more memory.
class DocumentWriter {
 public:
  explicit DocumentWriter(const Document& document)
      : document_(&document), offsets_(document.text) {}

  std::string write() {
    out_ = fmt::format(R"({{"id": {}, "text": {}, "entities": [)", to_json(document_->id),
                       to_json(document_->text));
    for (std::size_t index = 0; index < document_->entities.size(); ++index) {
      out_ += index == 0 ? "" : ", ";
      write_entity(index);
    }
    out_ += ']';
    write_string("genre", document_->genre);
    close_object(document_->residue);
    out_ += '\n';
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
    return fmt::format(R"("start": {}, "end": {})", offsets_.to_code_point(span.begin),
                       offsets_.to_code_point(span.end));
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
    write_string("type", entity.type);
    if (!entity.split_antecedents.empty()) {
      out_ +=
          fmt::format(R"(, "split_antecedents": [{}])", fmt::join(entity.split_antecedents, ", "));
    }
    close_object(entity.residue);
  }

  void write_mention(const Mention& mention) {
    const ByteRange span = extent(*document_, mention);
    out_ +=
        fmt::format(R"({{{}, "text": {}, "kind": "{}")", span_members(span),
                    to_json(document_->slice(span)), to_string(shown_kind(*document_, mention)));
    if (const std::vector<std::string> spans = part_members(mention); spans.size() > 1) {
      out_ += fmt::format(R"(, "parts": [{{{}}}])", fmt::join(spans, "}, {"));
    }
    if (!mention.verb_group.empty()) {
      out_ += fmt::format(R"(, "verb_group": {{{}}})",
                          span_members(extent(*document_, make_mention(mention.verb_group))));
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
  Offsets offsets_;
  std::string out_;
};

}  // namespace

std::string write_document(const Document& document) { return DocumentWriter(document).write(); }

}  // namespace rimando::formats::json
