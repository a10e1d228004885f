#include "json.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <memory>

#include "common/formats/strings.hpp"

namespace rimando::formats::json {
namespace {

constexpr std::uint32_t block = 128;

/// For a stream whose first line is a bad one.
bool is_mostly_records(std::string_view opening) {
  int balance = 0;
  bool has_record = false;
  while (!opening.empty()) {
    const std::string_view line = trim(take(opening, '\n'));
    const bool is_record =
        line.starts_with("{\"") && line.find("\"text\"") != std::string_view::npos;
    has_record = has_record || is_record;
    balance += is_record ? 1 : line.empty() ? 0 : -1;
  }
  return has_record && balance >= 0;
}

class JsonWriter final : public Writer {
 public:
  explicit JsonWriter(bool with_edits) : with_edits_(with_edits) {}

  std::string write(const Document& document) override {
    return write_document(document, with_edits_);
  }
  std::string write_failure(const Document& record) override { return json::write_failure(record); }

 private:
  bool with_edits_;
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
    const bool is_tolerant = input.tolerates_bad_records();
    for_each_object(
        input,
        [&](std::string_view object, const Location& start) {
          sink(parse_document(object, start, is_tolerant));
        },
        [&](const Error& error, const Location& where) {
          if (!is_tolerant) {
            throw error;
          }
          sink({.id = to_string(Location{where.file, where.line}),
                .source = where,
                .error = error.what()});
        });
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<JsonWriter>(options_.edits);
  }

 private:
  Options options_;
};

std::uint32_t count_starts(std::string_view bytes) {
  return static_cast<std::uint32_t>(
      std::ranges::count_if(bytes, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

}  // namespace

bool is_wrapping(std::string_view line) {
  return trim(line).starts_with("//") || trim(line).starts_with("```");
}

Offsets::Offsets(std::string_view text) : text_(text), before_block_{0} {
  for (std::size_t start = 0; start < text.size(); start += block) {
    before_block_.push_back(before_block_.back() + count_starts(text.substr(start, block)));
  }
}

std::uint32_t Offsets::to_code_point(std::uint32_t byte) const {
  return before_block_[byte / block] +
         count_starts(text_.substr(byte - byte % block, byte % block));
}

std::uint32_t Offsets::to_byte(std::uint32_t code_point) const {
  if (code_point >= code_points()) {
    return static_cast<std::uint32_t>(text_.size());
  }
  const auto found = std::ranges::upper_bound(before_block_, code_point) - 1;
  auto byte = static_cast<std::uint32_t>(found - before_block_.begin()) * block;
  for (std::uint32_t seen = *found; U8_IS_TRAIL(text_[byte]) || seen++ < code_point;) {
    ++byte;
  }
  return byte;
}

}  // namespace rimando::formats::json

RIMANDO_LIBRARY(library) {
  library.add<rimando::formats::json::Json>(rimando::formats::json::name);
}
