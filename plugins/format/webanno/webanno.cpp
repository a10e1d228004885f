#include "webanno.hpp"

#include <utility>

#include "common/formats/strings.hpp"

namespace rimando::formats::webanno {
namespace {

class WebAnno final : public Format {
 public:
  using Options = DestinationOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("WebAnno TSV 3, for INCEpTION: one document a file, with its chains");
    declare_destination_options(schema);
  }

  explicit WebAnno(Options options) : options_(std::move(options)) {}

  [[nodiscard]] int recognise(std::string_view opening) const override {
    return trim(opening).starts_with(format_mark) ? 100 : 0;
  }

  void read(Input& input, const DocumentSink& sink) const override { webanno::read(input, sink); }

  [[nodiscard]] std::unique_ptr<Writer> writer() const override { return make_writer(options_); }

 private:
  Options options_;
};

}  // namespace
}  // namespace rimando::formats::webanno

RIMANDO_LIBRARY(library) {
  library.add<rimando::formats::webanno::WebAnno>(rimando::formats::webanno::name);
}
