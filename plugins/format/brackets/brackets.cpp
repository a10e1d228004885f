#include "brackets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <memory>
#include <vector>

#include "common/formats/nested_spans.hpp"
#include "common/formats/strings.hpp"

namespace rimando::formats::brackets {
namespace {

class BracketsWriter final : public Writer {
 public:
  std::string write(const Document& document) override {
    std::string out = first_ ? "" : "\n";
    first_ = false;
    const std::string id = without_spaces(document.id, ' ');
    out += fmt::format("{} {}\n", document_mark, trim(id).empty() ? "document" : id);
    if (!document.genre.empty()) {
      out += fmt::format("{} {}\n", genre_mark, without_spaces(document.genre, ' '));
    }
    losses_.add_split_antecedents(document);
    std::uint32_t written = 0;
    typed_.assign(document.entities.size(), false);
    for (const SpanEdge& edge : nested_spans(document, losses_)) {
      append_escaped(document.slice({written, edge.offset}), out);
      written = edge.offset;
      out += edge.opens ? "[" : closing(document, edge);
    }
    append_escaped(std::string_view(document.text).substr(written), out);
    return out.ends_with('\n') ? out : out + '\n';
  }

  std::string finish() override {
    losses_.report();
    return {};
  }

 private:
  static void append_escaped(std::string_view text, std::string& out) {
    for (const char byte : text) {
      if (byte == '[' || byte == ']' || byte == '|' || byte == '\\' ||
          (byte == '#' && (out.ends_with('\n') || out.ends_with('\r')))) {
        out += '\\';
      }
      out += byte;
    }
  }

  std::string closing(const Document& document, const SpanEdge& edge) {
    const Entity& entity = document.entities[edge.entity];
    std::string label = document.format == name ? entity.id : "";
    if (label.empty() && entity.mentions.size() > 1) {
      label = fmt::format("e{}", edge.entity);
    }
    if (!entity.type.empty() && !typed_[edge.entity]) {
      typed_[edge.entity] = true;
      label += ':';
      std::ranges::replace_copy_if(entity.type, std::back_inserter(label),
                                   std::not_fn(is_label_character), '_');
    }
    if (edge.kind != MentionKind::unknown) {
      return fmt::format("|{}|{}]", label, to_string(edge.kind));
    }
    return label.empty() ? "]" : fmt::format("|{}]", label);
  }

  Losses losses_{name};
  bool first_ = true;
  /// By entity: whether its type has been written.
  std::vector<bool> typed_;
};

class Brackets final : public Format {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Text with its mentions in brackets, for labelling by hand");
  }

  [[nodiscard]] int recognise(std::string_view opening) const override {
    return has_mark(trim(opening), document_mark) ? 100 : 0;
  }

  void read(Input& input, const DocumentSink& sink) const override { brackets::read(input, sink); }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<BracketsWriter>();
  }
};

}  // namespace

bool is_label_character(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == '_' || byte == '-';
}

bool has_mark(std::string_view line, std::string_view mark) {
  return line.starts_with(mark) && (line.size() == mark.size() || is_space(line[mark.size()]));
}

}  // namespace rimando::formats::brackets

RIMANDO_LIBRARY(library) {
  library.add<rimando::formats::brackets::Brackets>(rimando::formats::brackets::name);
}
