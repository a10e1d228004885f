#include "json.hpp"

#include <memory>

#include "common/formats/json_records.hpp"
#include "common/formats/losses.hpp"
#include "common/formats/strings.hpp"

namespace rimando::formats::json {
namespace {

/// For a stream whose first line is a bad one.
bool is_mostly_records(std::string_view opening) {
  int balance = 0;
  bool has_record = false;
  while (!opening.empty()) {
    const std::string_view line = trim(take(opening, '\n'));
    const bool is_record = line.starts_with('{') && trim(line.substr(1)).starts_with('"') &&
                           line.find("\"text\"") != std::string_view::npos;
    has_record = has_record || is_record;
    balance += (is_record ? 2 : 0) - (line.empty() ? 0 : 1);
  }
  return has_record && balance >= 0;
}

class JsonWriter final : public Writer {
 public:
  explicit JsonWriter(bool with_edits) : with_edits_(with_edits) {}

  std::string write(const Document& document) override {
    const auto is_unseen = [&](const Mention& mention) {
      return extent(document, mention).size() == 0;
    };
    const std::size_t unseen = std::ranges::count_if(document.mentions, is_unseen);
    if (unseen == 0) {
      return write_document(document, with_edits_);
    }
    losses_.add(document, "mentions left out because their sentence has no word", unseen);
    Document seen = document;
    for (Entity& entity : seen.entities) {
      std::erase_if(entity.mentions,
                    [&](MentionId id) { return is_unseen(document.mentions[id]); });
    }
    tidy_entities(seen);
    return write_document(seen, with_edits_);
  }
  std::string finish() override {
    losses_.report();
    return {};
  }
  std::string write_failure(const Document& record) override { return json::write_failure(record); }

 private:
  bool with_edits_;
  Losses losses_{name};
};

class Json final : public Format {
 public:
  struct Options {
    bool edits = false;
  };

  static void declare(Schema<Options>& schema) {
    schema.summary("JSON lines: a text and its entities, with offsets in code points");
    schema.option("edits", &Options::edits, "Add the resolved text, and the edits that make it");
  }

  explicit Json(Options options) : options_(options) {}

  /// Prose may open with a brace or a bracket, but hardly with a quoted key and its colon too.
  [[nodiscard]] int recognise(std::string_view opening) const override {
    if (is_mostly_records(opening)) {
      return 95;
    }
    const auto skip = [&](char sign) {
      opening = trim(opening);
      const bool found = opening.starts_with(sign);
      opening.remove_prefix(found ? 1 : 0);
      return found;
    };
    while (is_wrapping(opening)) {
      opening = trim(opening);
      take(opening, '\n');
    }
    skip('[');
    if (!skip('{')) {
      return 0;
    }
    // What Python prints for a dictionary is meant as JSON, and should get an error.
    for (const char quote_mark : {'"', '\''}) {
      if (skip(quote_mark)) {
        take(opening, quote_mark);
        return skip(':') ? 95 : 0;
      }
    }
    return 0;
  }

  void read(Input& input, const DocumentSink& sink) const override {
    const auto parse = [&](std::string_view object, const Location& start) {
      return parse_document(object, start, input.tolerates_bad_records());
    };
    read_json_records(input, parse, sink);
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<JsonWriter>(options_.edits);
  }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::formats::json

RIMANDO_LIBRARY(library) {
  library.add<rimando::formats::json::Json>(rimando::formats::json::name);
}
