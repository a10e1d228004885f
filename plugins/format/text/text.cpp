#include <memory>
#include <utility>

#include "rimando/format.hpp"
#include "rimando/log.hpp"
#include "rimando/rewriter.hpp"

namespace rimando {
namespace {

/// Whether its first bar is as in "[Anna|anna]", and not as in a wiki's "[[Roma|città]]".
bool looks_labelled(std::string_view text) {
  constexpr std::string_view label =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-:|";
  const std::size_t bar = text.find('|');
  const std::size_t end = text.find_first_not_of(label, bar);
  return end != std::string_view::npos && end > bar + 1 && text[end] == ']' &&
         !text.substr(end).starts_with("]]");
}

class TextWriter final : public Writer {
 public:
  explicit TextWriter(bool is_resolved) : is_resolved_(is_resolved) {}

  std::string write(const Document& document) override {
    if (is_resolved_ && !document.has(edits_layer) && !std::exchange(has_warned_, true)) {
      log::warning(document.id +
                   ": the text is written as it is; only \"rimando resolve\" rewrites it, and "
                   "--edits keeps that in JSON");
    }
    const std::string gap = std::exchange(gap_, document.text.ends_with('\n') ? "\n" : "\n\n");
    // Text that was rebuilt from tokens has no last line end of its own.
    needs_line_end_ =
        document.format != "text" && !document.text.empty() && !document.text.ends_with('\n');
    return gap + (is_resolved_ ? resolved_text(document) : document.text);
  }

  std::string finish() override { return needs_line_end_ ? "\n" : ""; }

 private:
  bool is_resolved_;
  bool has_warned_ = false;
  std::string gap_;
  bool needs_line_end_ = false;
};

class Text final : public Format {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Plain text, one document a file");
  }

  /// The least that counts, so that any other format wins.
  [[nodiscard]] int recognise(std::string_view /*opening*/) const override { return 1; }

  void read(Input& input, const DocumentSink& sink) const override {
    const std::string name = input.location().file;
    std::string text = input.read_all();
    if (looks_labelled(text)) {
      log::warning(
          name + " is read as plain text. If its brackets are mentions, start it with \"#doc ID\"");
    }
    sink({.id = name, .text = std::move(text), .source = {.file = name}, .format = "text"});
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<TextWriter>(false);
  }
};

class Resolved final : public Format {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("The text with names in the place of pronouns and dropped subjects");
  }

  [[nodiscard]] int recognise(std::string_view /*opening*/) const override { return 0; }

  void read(Input& input, const DocumentSink& /*sink*/) const override {
    throw ConfigError(input.location(), "the format \"resolved\" is only written",
                      "read it as text");
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<TextWriter>(true);
  }
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) {
  library.add<rimando::Text>("text");
  library.add<rimando::Resolved>("resolved");
}
