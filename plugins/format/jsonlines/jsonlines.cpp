#include "jsonlines.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/formats/json_records.hpp"
#include "common/formats/strings.hpp"

namespace rimando::formats::jsonlines {
namespace {

/// Calls `visit` with each key of the first object, and the first character of its value. The
/// opening of a file may end anywhere, so no parser can do this.
void for_each_key(std::string_view text, const auto& visit) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '{') {
      ++depth;
    } else if (text[at] == '}' && --depth == 0) {
      return;
    } else if (text[at] == '"') {
      const std::size_t begin = ++at;
      while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
      }
      const std::string_view after = trim(text.substr(std::min(at + 1, text.size())));
      if (depth == 1 && after.starts_with(':') && after.size() > 1) {
        visit(text.substr(begin, at - begin), trim(after.substr(1)).front());
      }
    }
  }
}

class JsonLines final : public Format {
 public:
  using Options = WriterOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("The jsonlines of e2e-coref, Maverick, coref-hoi and wl-coref");
    schema.option("dialect", &Options::dialect, "Whose keys and indices to write; any is read")
        .one_of({"e2e", "maverick", "coref-hoi", "wl-coref"});
    schema
        .option("zeros", &Options::zeros,
                "How to write a dropped subject: as the document has it, on its verb, or as an "
                "<EMPTY> token")
        .one_of({"keep", "verb", "token", "node"});
    schema.option("vocabulary", &Options::vocabulary,
                  "For coref-hoi, the vocab.txt of a cased BERT; with none, a word is one piece");
    schema.option("segment", &Options::segment, "For coref-hoi, the most pieces in a segment")
        .at_least(3);
  }

  explicit JsonLines(Options options) : options_(std::move(options)) {}

  [[nodiscard]] int recognise(std::string_view opening) const override {
    static constexpr std::array lists{"sentences", "cased_words", "clusters", "span_clusters",
                                      "predicted_clusters"};
    while (is_wrapping(opening)) {
      opening = trim(opening);
      take(opening, '\n');
    }
    opening.remove_prefix(std::min(opening.find_first_not_of("[ \t\r\n"), opening.size()));
    bool has_own_key = false;
    bool has_text = false;
    for_each_key(opening.starts_with('{') ? opening : "", [&](std::string_view key, char value) {
      has_own_key |= key == "doc_key" || (value == '[' && std::ranges::count(lists, key) > 0);
      has_text |= key == "text" && value == '"';
    });
    return has_own_key && !has_text ? 100 : 0;
  }

  void read(Input& input, const DocumentSink& sink) const override {
    read_json_records(input, parse_document, sink);
  }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override { return make_writer(options_); }

 private:
  Options options_;
};

}  // namespace

bool is_ontonotes_name(std::string_view id) {
  constexpr std::size_t digits = 4;
  return std::ranges::count(id, '/') == 3 && id.find('/') == 2 && id.size() > digits &&
         id[id.size() - digits - 1] == '_' && to_number(id.substr(id.size() - digits));
}

}  // namespace rimando::formats::jsonlines

RIMANDO_LIBRARY(library) {
  library.add<rimando::formats::jsonlines::JsonLines>(rimando::formats::jsonlines::name);
}
