#include <rimando/language.hpp>
#include <rimando/stage.hpp>
#include <utility>

namespace {

class Example final : public rimando::MentionFactory {
 public:
  struct Options {
    bool pronouns = true;
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Every proper noun and pronoun, one word each");
    schema.needs(rimando::layer::tags)
        .needs(rimando::layer::dependencies)
        .gives(rimando::layer::mentions);
    schema.option("pronouns", &Options::pronouns, "Take pronouns too");
  }

  Example(Options options, rimando::Context context)
      : options_(options), context_(std::move(context)) {}

  /// Mentions must come in reading order.
  void process(rimando::Document& document, const rimando::Workers& /*workers*/) const override {
    for (rimando::NodeId word = 0; word < document.nodes.size(); ++word) {
      const rimando::Upos tag = document.nodes[word].upos;
      if (tag == rimando::Upos::propn || (options_.pronouns && tag == rimando::Upos::pron)) {
        document.mentions.push_back(rimando::make_mention({word, word + 1}));
      }
    }
    rimando::complete_mentions(document, context_.language());
  }

 private:
  Options options_;
  rimando::Context context_;
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Example>("example"); }
