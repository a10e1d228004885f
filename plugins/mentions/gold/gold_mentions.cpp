#include "rimando/language.hpp"
#include "rimando/log.hpp"
#include "rimando/stage.hpp"

namespace rimando {
namespace {

class GoldMentions final : public MentionFactory {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("The input's own mentions, without their chains");
    schema.needs(layer::words).gives(layer::mentions);
  }

  GoldMentions(Options /*options*/, Context context) : context_(std::move(context)) {}

  void process(Document& document, const Workers& /*workers*/) const override {
    document.mentions = document.gold ? document.gold->mentions : std::vector<Mention>();
    if (document.mentions.empty() && !document.nodes.empty()) {
      log::warning(document.id + ": gold-mentions finds no mention in the input");
    }
    if (context_.has_language() && document.has(layer::dependencies)) {
      complete_mentions(document, context_.language());
    }
  }

 private:
  Context context_;
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) { library.add<rimando::GoldMentions>("gold-mentions"); }
