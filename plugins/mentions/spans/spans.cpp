#include "rimando/stage.hpp"

namespace rimando {
namespace {

/// Lists nothing, so a stage that needs the layer `mentions` is refused after it.
class Spans final : public MentionFactory {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Every span of a sentence, for an end-to-end encoder to choose from");
    schema.needs(layer::words).gives("spans");
  }

  void process(Document& /*document*/, const Workers& /*workers*/) const override {}
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) { library.add<rimando::Spans>("spans"); }
