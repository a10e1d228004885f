#include <unordered_map>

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
      complete(document, context_.language());
    }
  }

 private:
  /// Adds the heads, kinds and verbs that a corpus leaves unsaid.
  static void complete(Document& document, const Language& language) {
    const Tree tree(document);
    std::unordered_map<NodeId, ImplicitArgument> implicit;
    for (const ImplicitArgument& argument : language.explain_empty_nodes(tree)) {
      implicit.emplace(argument.node, argument);
    }
    for (Mention& mention : document.mentions) {
      if (mention.head == no_node) {
        mention.head = language.head(tree, mention);
      }
      if (const auto found = implicit.find(mention.head); found != implicit.end()) {
        mention.kind = found->second.kind;
        mention.anchor = found->second.anchor;
      }
      if (mention.kind == MentionKind::zero || mention.anchor != no_node) {
        mention.anchor = visible_word(document, mention);
        mention.verb_group = language.verb_group(tree, mention.anchor);
      }
      mention.kind = language.describe(tree, mention).kind;
    }
  }

  Context context_;
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) { library.add<rimando::GoldMentions>("gold-mentions"); }
