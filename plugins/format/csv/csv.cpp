#include "csv.hpp"

#include <algorithm>
#include <utility>

#include "common/formats/strings.hpp"

namespace rimando::formats::csv {
namespace {

class Csv final : public Format {
 public:
  using Options = WriterOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("A table of mentions, one a row, for spreadsheets and data frames");
    schema
        .option("separator", &Options::separator,
                "What is written between cells; semicolons come with decimal commas")
        .one_of({"comma", "semicolon", "tab"});
    schema.option("bom", &Options::bom, "Start with the mark by which Excel knows UTF-8");
  }

  explicit Csv(Options options) : options_(std::move(options)) {}

  /// A title may stand above the header.
  [[nodiscard]] int recognise(std::string_view opening) const override {
    Fields lines = opening_lines(opening);
    lines.resize(std::min<std::size_t>(lines.size(), 8));
    const auto is_header = [](std::string_view line) { return parse_header(line).has_value(); };
    return std::ranges::any_of(lines, is_header) ? 70 : 0;
  }

  void read(Input& input, const DocumentSink& sink) const override { csv::read(input, sink); }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override { return make_writer(options_); }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::formats::csv

RIMANDO_LIBRARY(library) { library.add<rimando::formats::csv::Csv>(rimando::formats::csv::name); }
