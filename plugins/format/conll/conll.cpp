#include "conll.hpp"

#include <algorithm>
#include <utility>

namespace rimando::formats::conll {
namespace {

bool is_directive(std::string_view line, std::string_view word) {
  line = trim(line);
  if (!line.starts_with('#')) {
    return false;
  }
  line = trim(line.substr(1));
  if (!line.starts_with(word)) {
    return false;
  }
  line = trim(line.substr(word.size()));
  const std::string_view noun = "document";
  return line.starts_with(noun) &&
         (line == noun || is_space(line[noun.size()]) || line[noun.size()] == '(');
}

bool looks_like_row(std::string_view line) {
  Fields fields;
  split_at_spaces(line, fields);
  return fields.size() >= 5 && to_number(fields[1]) && to_number(fields[column::index]) &&
         (is_unfilled(fields.back()) || fields.back().starts_with('(') ||
          fields.back().ends_with(')'));
}

class Conll final : public Format {
 public:
  using Options = ColumnOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("CoNLL-2012: one word a line, with coreference in the last column");
    declare_column_options(schema);
  }

  explicit Conll(Options options) : options_(std::move(options)) {}

  /// Rows without their header count too, so that they get an error and are not taken for text.
  [[nodiscard]] int recognise(std::string_view opening) const override {
    std::size_t rows = 0;
    std::size_t others = 0;
    for (const std::string_view line : opening_lines(opening)) {
      if (is_header(line) && others == 0) {
        return 100;
      }
      if (looks_like_row(line) || is_footer(line)) {
        ++rows;
      } else if (!line.starts_with('#')) {
        ++others;
      }
    }
    return rows >= 2 && rows > others ? 60 : 0;
  }

  void read(Input& input, const DocumentSink& sink) const override { conll::read(input, sink); }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override { return make_writer(options_); }

 private:
  Options options_;
};

}  // namespace

std::string Layout::to_residue() const {
  std::string residue;
  for (const std::string* field : {&header, &footer, &no_brackets, &joiner, &after_last_sentence}) {
    residue += *field + residue_separator;
  }
  return residue;
}

Layout Layout::from_residue(std::string_view residue) {
  Layout layout;
  for (std::string* field : {&layout.header, &layout.footer, &layout.no_brackets, &layout.joiner,
                             &layout.after_last_sentence}) {
    *field = take(residue, residue_separator);
  }
  return layout;
}

bool is_header(std::string_view line) { return is_directive(line, "begin"); }
bool is_footer(std::string_view line) { return is_directive(line, "end"); }

void split_columns(std::string_view line, Fields& fields) {
  split(line, '\t', fields);
  if (fields.size() <= column::word) {
    split_at_spaces(line, fields);
  }
}

}  // namespace rimando::formats::conll

RIMANDO_LIBRARY(library) {
  library.add<rimando::formats::conll::Conll>(rimando::formats::conll::name);
}
