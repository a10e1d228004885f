#include "conllu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace rimando::formats::conllu {
namespace {

bool looks_like_row(std::string_view line) {
  Fields fields;
  split_at_spaces(line, fields);
  return fields.size() >= 6 && fields[0].find_first_not_of("0123456789.-") == std::string::npos &&
         std::ranges::count(fields, "_") > 0;
}

bool is_telling_comment(std::string_view line) {
  return comment_value(line, "newdoc id") || comment_value(line, "sent_id") ||
         comment_value(line, "global.Entity") || comment_value(line, "global.columns");
}

class Conllu final : public Format {
 public:
  using Options = ColumnOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("CoNLL-U: Universal Dependencies, with or without CorefUD's entities");
    declare_column_options(schema);
  }

  explicit Conllu(Options options) : options_(std::move(options)) {}

  /// Rows with too few columns count too, so that they get an error and are not taken for text.
  [[nodiscard]] int recognise(std::string_view opening) const override {
    std::size_t rows = 0;
    std::size_t others = 0;
    for (const std::string_view line : opening_lines(opening)) {
      if (others == 0 && is_telling_comment(line)) {
        return 90;
      }
      const bool whole_row = to_number(nth_field(line, 0, '\t')) &&
                             std::cmp_equal(std::ranges::count(line, '\t') + 1, column_count) &&
                             to_number(nth_field(line, 6, '\t'));
      if (whole_row || looks_like_row(line)) {
        ++rows;
      } else if (!line.starts_with('#')) {
        ++others;
      }
    }
    return rows > others ? 50 : 0;
  }

  void read(Input& input, const DocumentSink& sink) const override { conllu::read(input, sink); }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override { return make_writer(options_); }

 private:
  Options options_;
};

}  // namespace

std::optional<std::string_view> find_comment(std::string_view lines, std::string_view key) {
  while (!lines.empty()) {
    if (const auto value = comment_value(take(lines, '\n'), key)) {
      return value;
    }
  }
  return std::nullopt;
}

std::optional<std::string_view> misc_value(std::string_view misc, std::string_view key) {
  while (misc.size() > key.size()) {
    if (std::string_view item = take(misc, '|'); take(item, '=') == key) {
      return item;
    }
  }
  return std::nullopt;
}

void add_to_misc(std::string& misc, std::string_view key, std::string_view value) {
  if (value.empty()) {
    return;
  }
  if (misc == "_") {
    misc = fmt::format("{}={}", key, value);
    return;
  }
  const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  for (std::string_view rest = misc; !rest.empty();) {
    const std::size_t offset = misc.size() - rest.size();
    if (std::ranges::lexicographical_compare(key, nth_field(take(rest, '|'), 0, '='), {}, lower,
                                             lower)) {
      misc.insert(offset, fmt::format("{}={}|", key, value));
      return;
    }
  }
  misc += fmt::format("|{}={}", key, value);
}

Upos read_upos(std::string_view tag) { return tag == "CONJ" ? Upos::cconj : parse_upos(tag); }

}  // namespace rimando::formats::conllu

RIMANDO_LIBRARY(library) {
  library.add<rimando::formats::conllu::Conllu>(rimando::formats::conllu::name);
}
