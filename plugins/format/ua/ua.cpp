#include "ua.hpp"

#include <utility>

#include "common/formats/strings.hpp"

namespace rimando::formats::ua {
namespace {

class Ua final : public Format {
 public:
  using Options = ColumnOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Universal Anaphora: CoNLL-U with a column of markables and split antecedents");
    declare_column_options(schema);
  }

  explicit Ua(Options options) : options_(std::move(options)) {}

  [[nodiscard]] int recognise(std::string_view opening) const override {
    for (const std::string_view line : opening_lines(opening)) {
      const auto has = [&](std::string_view mark) {
        return line.find(mark) != std::string_view::npos;
      };
      if (line.starts_with('#')) {
        if (has("global.columns") && has("IDENTITY")) {
          return 100;
        }
      } else if (line.front() < '0' || line.front() > '9') {
        return 0;
      } else if (has("EntityID=") && has("MarkableID=")) {
        return 100;
      }
    }
    return 0;
  }

  void read(Input& input, const DocumentSink& sink) const override { ua::read(input, sink); }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override { return make_writer(options_); }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::formats::ua

RIMANDO_LIBRARY(library) { library.add<rimando::formats::ua::Ua>(rimando::formats::ua::name); }
