#include "brat.hpp"

#include <utility>

#include "common/formats/strings.hpp"

namespace rimando::formats::brat {
namespace {

/// "T1 Person 0 4". Spaces for tabs count too, so that such a file is not taken for text.
bool looks_like_span(std::string_view line) {
  Fields fields;
  split_at_spaces(line, fields);
  return fields.size() >= 4 && fields[0].starts_with('T') && to_number(fields[0].substr(1)) &&
         to_number(fields[2]) && to_number(nth_field(fields[3], 0, ';'));
}

bool looks_like_other_annotation(std::string_view line) {
  const std::string_view id = line.substr(0, line.find_first_of("\t "));
  return id == "*" || (std::string_view("REAMN#").find(id.front()) != std::string_view::npos &&
                       to_number(id.substr(1)));
}

class Brat final : public Format {
 public:
  using Options = DestinationOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("brat stand-off: a .txt file, with its mentions and links in a .ann file");
    declare_destination_options(schema);
  }

  explicit Brat(Options options) : options_(std::move(options)) {}

  [[nodiscard]] int recognise(std::string_view opening) const override {
    if (opening.starts_with(document_mark)) {
      return 100;
    }
    std::size_t spans = 0;
    std::size_t others = 0;
    for (const std::string_view line : opening_lines(opening)) {
      if (looks_like_span(line)) {
        ++spans;
      } else if (!looks_like_other_annotation(line)) {
        ++others;
      }
    }
    return spans > others ? 80 : 0;
  }

  void read(Input& input, const DocumentSink& sink) const override { brat::read(input, sink); }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override { return make_writer(options_); }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::formats::brat

RIMANDO_LIBRARY(library) {
  library.add<rimando::formats::brat::Brat>(rimando::formats::brat::name);
}
