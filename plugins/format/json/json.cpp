#include "json.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <memory>

#include "common/formats/strings.hpp"

namespace rimando::formats::json {
namespace {

constexpr std::uint32_t block = 128;

class JsonWriter final : public Writer {
 public:
  std::string write(const Document& document) override { return write_document(document); }
};

class Json final : public Format {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("JSON lines: a text and its entities, with offsets in code points");
  }

  /// Prose may open with a brace or a bracket, but hardly with a quoted key and its colon too.
  [[nodiscard]] int recognise(std::string_view opening) const override {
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
        return skip(':') ? 100 : 0;
      }
    }
    return 0;
  }

  void read(Input& input, const DocumentSink& sink) const override {
    for_each_object(input, [&](std::string_view object, const Location& start) {
      sink(parse_document(object, start));
    });
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override {
    return std::make_unique<JsonWriter>();
  }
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
